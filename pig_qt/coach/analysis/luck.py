"""Measures how lucky or unlucky a player's rolls were. docs/solver.md gives the method."""

import math
from bisect import bisect
from statistics import NormalDist
from typing import NamedTuple

from pig_qt.game import HOLD
from pig_qt.strategy.judging import Review

SPREAD = 1 / 3
"""The typical size of a player's luck in one game, as a standard deviation.

Luck is the total change in a player's win chance that their own rolls caused.
"""
_LEVELS = (0.1, 0.35, 0.65, 0.9)
"""The values of `Luck.share` at which `Luck.level` changes."""


class Luck(NamedTuple):
    share: float | None
    """How good the rolls were, from 0 to 1, where 0.5 is average. None if there were no rolls."""

    @property
    def level(self) -> int:
        """The luck from -2, which is very unlucky, to 2, which is very lucky."""
        return 0 if self.share is None else bisect(_LEVELS, self.share) - 2


def luck_of(review: Review, seat: int) -> Luck:
    """Measure a player's luck by how much their own rolls changed their chance to win."""
    rolled = any(step.seat == seat and step.move is not HOLD for step in review.record.steps)
    return Luck(NormalDist(0, SPREAD).cdf(review.players[seat].luck) if rolled else None)


def dice_share(review: Review, seat: int) -> float:
    """Return how much all the players' rolls changed the win chance of the player in `seat`.

    With fair dice, this is 0 on average.
    """
    return math.fsum(move.after[seat] - move.chosen[seat] for move in review.moves)
