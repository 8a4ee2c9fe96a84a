"""Challenges: short games from set positions, which earn crowns and stars."""
