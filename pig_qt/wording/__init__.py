"""The game in words. It needs no window."""
