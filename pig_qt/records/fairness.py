"""Tests whether the counts of the six faces look like those of a fair die."""

import math
from collections.abc import Sequence
from enum import Enum, auto

FEWEST = 60
"""The fewest rolls needed to call dice fair. With fewer, even a loaded die usually passes."""
ENOUGH = 600
"""The number of rolls needed to say "fair" instead of "fair so far".

With this many, the test nearly always catches a face that comes up twice as often as the others.
"""
UNEVEN = 0.05
UNUSUAL = 0.01
LOADED = 0.0001


class Finding(Enum):
    TOO_FEW = auto()
    FAIR_SO_FAR = auto()
    FAIR = auto()
    UNEVEN = auto()
    UNUSUAL = auto()
    LOADED = auto()


def chance_if_fair(counts: Sequence[int]) -> float:
    """Return the chance that a fair die gives counts at least this uneven (Pearson's
    chi-squared).
    """
    expected = sum(counts) / len(counts)
    if not expected:
        return 1.0
    x = sum((count - expected) ** 2 / expected for count in counts)
    # The closed form of the distribution's tail for five degrees of freedom.
    return math.erfc(math.sqrt(x / 2)) + math.sqrt(2 * x / math.pi) * math.exp(-x / 2) * (1 + x / 3)


def finding(counts: Sequence[int]) -> Finding:
    rolls = sum(counts)
    if rolls < FEWEST:
        # Chi-squared is inaccurate for so few rolls. Use an upper bound on the chance that any face
        # comes up this often.
        chance = len(counts) * sum(_binomial(n, rolls) for n in range(max(counts), rolls + 1))
        return Finding.LOADED if chance < LOADED else Finding.TOO_FEW
    chance, (low, high) = chance_if_fair(counts), fair_range(rolls)
    if chance < UNUSUAL:
        return Finding.LOADED if chance < LOADED else Finding.UNUSUAL
    if chance < UNEVEN or min(counts) < low or max(counts) > high:
        return Finding.UNEVEN
    return Finding.FAIR if rolls >= ENOUGH else Finding.FAIR_SO_FAR


def fair_range(rolls: int) -> tuple[int, int]:
    """Return the usual range for how often one face comes up in `rolls` rolls, as (low, high).

    With a fair die, the count is within this range at least 99% of the time.
    """
    spread = 6 * math.sqrt(rolls * 5 / 36) + 3
    counts = range(max(0, int(rolls / 6 - spread)), min(rolls, int(rolls / 6 + spread)) + 1)
    inside, below = [], 0.0
    for count in counts:
        chance = _binomial(count, rolls)
        if below + chance > UNUSUAL / 2 and below < 1 - UNUSUAL / 2:
            inside.append(count)
        below += chance
    return inside[0], inside[-1]


def _binomial(count: int, rolls: int) -> float:
    """Return the chance that one face of a fair die comes up exactly `count` times."""
    ways = math.lgamma(rolls + 1) - math.lgamma(count + 1) - math.lgamma(rolls - count + 1)
    return math.exp(ways + (rolls - count) * math.log(5) - rolls * math.log(6))
