"""Ranks and trophies."""
