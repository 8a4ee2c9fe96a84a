"""What the players have chosen, and what is remembered of it."""
