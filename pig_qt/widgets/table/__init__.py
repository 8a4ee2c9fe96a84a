"""The table, for both ways to play: the scoreboard, the stage, the buttons and the result."""
