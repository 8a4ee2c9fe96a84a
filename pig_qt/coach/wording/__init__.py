"""The text of hints, reviews and the strategy map."""
