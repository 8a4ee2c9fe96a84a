"""The class game and the strategy lab. A plain game loads none of this."""
