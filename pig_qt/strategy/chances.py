"""The alias that the odds and the judging share."""

Chances = tuple[float, ...]
"""A chance to win for each seat."""
