"""The History and Statistics windows."""
