"""The NumPy code that computes win chances, both exactly and as a quick estimate."""
