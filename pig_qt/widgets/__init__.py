"""The window and its parts: they draw the models, and emit signals."""
