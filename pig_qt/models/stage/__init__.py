"""What is in view, and when."""
