"""Simulations and the league."""
