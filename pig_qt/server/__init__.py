"""The phones' side of HTTP. It knows no Qt, no dice and no storage: it passes messages on."""
