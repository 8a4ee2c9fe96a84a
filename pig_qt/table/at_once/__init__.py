"""Code shared by party games and class games, in which each roll counts for every player."""
