"""Shared widgets, painting, printing and themes."""
