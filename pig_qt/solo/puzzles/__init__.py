"""Puzzles that ask whether to roll or hold: five each day, and more on request."""
