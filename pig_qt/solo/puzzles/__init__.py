"""Today's five and the drill."""
