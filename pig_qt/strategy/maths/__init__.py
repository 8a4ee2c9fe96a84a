"""The solver and the estimate, in NumPy."""
