"""The game screen, which the code calls the table.

It has the stage (the green area with the pig and the dice), the buttons and the winner dialog. Each
kind of game (in turns, party or class) has a presenter, which decides what these show.
"""
