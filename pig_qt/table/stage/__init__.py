"""The painted stage: the pig, the dice and the points at risk."""
