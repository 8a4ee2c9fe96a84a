"""The Classroom's Simulate tab."""
