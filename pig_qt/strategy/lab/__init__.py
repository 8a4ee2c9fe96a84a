"""Fixed strategies: what a turn scores by each, and who wins between two, exactly."""
