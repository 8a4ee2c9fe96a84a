"""People, their groups, and the preview of a list."""
