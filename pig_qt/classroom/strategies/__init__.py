"""The Strategies part of the Classroom."""
