"""The Simulate part of the Classroom."""
