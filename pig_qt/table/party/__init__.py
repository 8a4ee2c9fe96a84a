"""The party game, in which each roll counts for all the players who have not yet held."""
