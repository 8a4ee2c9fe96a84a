"""The stage: the green area of the game screen with the pig, the dice and the turn total."""
