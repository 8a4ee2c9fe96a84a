"""Who makes each seat's moves, and where their throws come from."""
