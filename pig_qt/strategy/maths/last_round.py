"""Exact chances once somebody has banked the target."""

from collections.abc import Sequence

import numpy as np

from pig_qt.strategy.maths.turn import Floats, TurnSolver


def last_round(turns: TurnSolver, leads: range, waiting: Sequence[int]) -> Floats:
    """[player, lead]: the chances of the leader, and then of each score that has a turn to come."""
    if not waiting:
        return np.ones((1, len(leads)))
    within_reach = range(leads.start, min(leads.stop, max(waiting) + turns.longest))
    if len(within_reach) < len(leads):
        chances = np.zeros((1 + len(waiting), len(leads)))
        chances[0] = 1
        if within_reach:
            chances[:, : len(within_reach)] = last_round(turns, within_reach, waiting)
        return chances
    score, later = waiting[0], waiting[1:]
    rows = leads.stop + turns.overshoot(len(later)) + turns.reach
    rest = last_round(turns, range(leads.start, rows), later)
    beats = np.arange(leads.start, rows)[:, None] > np.array(leads)
    after = np.zeros((len(waiting), rows, len(leads)))
    after[:, leads.start :] = rest[:, :, None] * beats
    banked, bust, _ = turns.play(after, np.full(len(leads), score), np.zeros(len(leads)))
    still_leads = rest[:, : len(leads)] * bust
    return np.vstack([still_leads[:1], banked[:1], banked[1:] + still_leads[1:]])
