"""Saving, and the history and statistics as models."""
