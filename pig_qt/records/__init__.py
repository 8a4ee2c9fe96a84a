"""The History and Statistics pages."""
