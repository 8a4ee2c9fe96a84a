"""Setting up and playing a class game."""
