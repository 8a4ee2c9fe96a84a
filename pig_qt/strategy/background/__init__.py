"""Computes win chances in the background, and caches those that were slow to compute."""
