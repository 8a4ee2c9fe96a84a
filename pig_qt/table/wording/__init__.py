"""What the table says about a game."""
