"""The scoreboard, turn log and presenter for games in which the players take turns."""
