"""Solves games in a background thread and process, and caches the slow solutions."""
