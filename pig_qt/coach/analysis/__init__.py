"""Calculates grades, luck and rules of thumb from the odds, without using Qt."""
