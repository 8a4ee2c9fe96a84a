"""New Game, the player editor and the rules editor."""
