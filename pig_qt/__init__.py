"""Pig, the dice game, for the desktop."""

import logging

from pig_qt import old_names

__version__ = "1.1.0"

# A program that uses this package decides where its log goes.
logging.getLogger(__name__).addHandler(logging.NullHandler())
old_names.install()
