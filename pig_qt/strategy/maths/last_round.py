"""Exact chances once somebody has banked the target.

A chaser must roll until they pass the leader. From there on, their choices do not depend on the
leader, or on where they began. So a turn is two small parts: the passing, and what follows it.
"""

from collections.abc import Sequence

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import ArrayLike

from pig_qt.strategy.maths.turn import Floats, Indices, TurnSolver


def last_round(turns: TurnSolver, leads: range, waiting: Sequence[ArrayLike]) -> Floats:
    """[player, lead]: the chances of the leader, and then of each score that has a turn to come.

    The scores may be arrays that broadcast together. Their axes then follow these two.
    """
    axes = max(map(np.ndim, waiting), default=0)
    return _chances(turns, leads, [np.array(each, ndmin=axes) for each in waiting], axes)


def _chances(turns: TurnSolver, leads: range, waiting: Sequence[Indices], axes: int) -> Floats:
    cases = (1,) * axes
    if not waiting or not leads:
        return np.ones((1 + len(waiting), len(leads), *cases))
    score, later = waiting[0], waiting[1:]
    further = turns.overshoot(len(later)) + turns.reach if later else 0
    rest = _chances(turns, range(leads.start, leads.stop + turns.reach + further), later, axes)
    ahead = _once_ahead(turns, rest, further)
    passing = turns.passing(np.reshape(leads, (-1, *cases)) + 1 - score)
    banked = sum(
        passing[over] * ahead[:, 1 + over : 1 + over + len(leads)] for over in range(turns.reach)
    )
    assert isinstance(banked, np.ndarray)
    still_leads = rest[:, : len(leads)] * (1 - banked.sum(axis=0))
    return np.concatenate([still_leads[:1], banked[:1], banked[1:] + still_leads[1:]])


def _once_ahead(turns: TurnSolver, holding: Floats, further: int) -> Floats:
    """[player, score]: the chance that a mover who is ahead holds, and that this player wins.

    `holding` has the chances after a hold. Rolling on is followed for `further` points.
    """
    if not further:
        return holding
    windows = np.moveaxis(sliding_window_view(holding, further + 1, axis=1), -1, 1)
    after = windows.reshape(len(holding), further + 1, -1)
    start = np.zeros(after.shape[2], np.intp)
    rolling = turns.play(after, start, np.zeros(len(start)), margins=False).banked
    best = np.where(after[0, 0] >= rolling[0], after[:, 0], rolling)
    return best.reshape(windows[:, 0].shape)
