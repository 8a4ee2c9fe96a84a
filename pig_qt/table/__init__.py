"""The screen on which a game is played, called the table.

It has the stage (the painted pig and dice), the buttons and the winner dialog. Each way to play (in
turns, as a party or as a class) has a presenter, which decides what they show.
"""
