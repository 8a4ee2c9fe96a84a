"""The review and the strategy map."""
