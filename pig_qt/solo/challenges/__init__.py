"""Challenges: short games with fixed rules and starting scores, which earn crowns and stars."""
