"""Pig, the dice game, for the desktop."""

import logging

__version__ = "3.0.0"

# A program that uses this package decides where its log goes.
logging.getLogger(__name__).addHandler(logging.NullHandler())
