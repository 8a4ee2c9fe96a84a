"""What the party game and the class game share: a tile for each player."""
