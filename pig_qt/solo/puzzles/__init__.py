"""Roll or hold? The daily five puzzles, and more on request."""
