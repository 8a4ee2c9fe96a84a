"""Computes the exact win chances in the last round, after somebody has reached the target."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from pig_qt.strategy import sizes
from pig_qt.strategy.maths.turn import Floats, Indices, TurnSolver


def last_round(turns: TurnSolver, leads: range, waiting: Sequence[ArrayLike]) -> Floats:
    """Return the win chances in the last round, indexed by [player, leader's score].

    `leads` is the range of the leader's scores to cover. Player 0 is the leader. The others are the
    players who still get a turn, and `waiting` has their scores.

    To compute many cases at once, pass arrays of scores in `waiting`. The arrays are broadcast
    together, and their axes are added at the end of the result.
    """
    axes = max(map(np.ndim, waiting), default=0)
    return _chances(turns, leads, [np.array(each, ndmin=axes) for each in waiting], axes)


def _chances(turns: TurnSolver, leads: range, waiting: Sequence[Indices], axes: int) -> Floats:
    cases = (1,) * axes
    if not waiting or not leads:
        return np.ones((1 + len(waiting), len(leads), *cases))
    score, later = waiting[0], waiting[1:]
    further = sizes.further(turns.variant, len(later))
    rest = _chances(turns, range(leads.start, leads.stop + turns.reach + further), later, axes)
    banked = turns.chase(rest, leads, score, further)
    still_leads = rest[:, : len(leads)] * (1 - banked.sum(axis=0))
    return np.concatenate([still_leads[:1], banked[:1], banked[1:] + still_leads[1:]])
