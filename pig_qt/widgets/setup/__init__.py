"""The setup dialog."""
