"""Charts, painted from the palette. Shape or pattern repeats whatever colour says."""
