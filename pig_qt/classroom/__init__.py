"""The Classroom feature: lists of pupils, the game that a whole class plays, and maths lessons."""
