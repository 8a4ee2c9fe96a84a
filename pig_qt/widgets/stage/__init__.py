"""Draws a scene: the scoreboard, the dice and the turn log."""
