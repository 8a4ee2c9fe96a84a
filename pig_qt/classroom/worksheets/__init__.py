"""The three lessons' worksheets, with their answers, and the blank score sheet."""
