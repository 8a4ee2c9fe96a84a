"""The strategy lab's experiments and its league."""
