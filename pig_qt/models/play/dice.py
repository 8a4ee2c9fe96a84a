"""The only source of rolls."""

import random
from collections.abc import Callable

from pig_qt.game import FACES

Dice = Callable[[], int]
"""Throws one die."""


def fair_dice(seed: int | None = None) -> Dice:
    """Without a seed, each face comes from the operating system at the moment of the throw."""
    source = random.SystemRandom() if seed is None else random.Random(seed)
    return lambda: source.choice(FACES)
