"""The party game, in which everybody plays each roll at once."""
