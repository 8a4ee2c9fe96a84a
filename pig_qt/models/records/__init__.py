"""The history, the statistics and the drill as models."""
