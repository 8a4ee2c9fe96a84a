"""The game in turns: its scoreboard and its turn log."""
