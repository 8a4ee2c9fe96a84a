"""History and Statistics."""
