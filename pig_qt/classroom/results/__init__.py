"""A class game's results, as figures and charts."""
