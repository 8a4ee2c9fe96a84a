"""The Strategies part of the Classroom, which compares the numbers that a class chose."""
