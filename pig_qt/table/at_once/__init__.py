"""What the party game and the class game share, since everybody plays them at once."""
