"""One dialog a file. Each is imported when first opened, which keeps the launch short."""
