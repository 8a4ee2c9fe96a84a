"""The table: the stage, the buttons, the winner dialog, and a presenter for each way to play."""
