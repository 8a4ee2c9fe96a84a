"""Models the turn in which a player reaches the target, for the estimate of win chances.

It approximates how far below the target the player starts that turn, and how far above the target
they end it.
"""

import numpy as np

from pig_qt.game import Variant
from pig_qt.game.usual_turn import gains, opening, rolling_until, total_reached
from pig_qt.strategy.maths.turn import Floats, Indices

_STEPS = 14
"""Distances from the target are rounded to at most this many different values.

The values are closest together near the target.
"""
_RARE = 0.003
"""The model ignores turn totals that a turn reaches with a smaller chance than this."""


class Finishes:
    def __init__(self, dice: Variant, target: int) -> None:
        furthest, usual = total_reached(dice, _RARE), total_reached(dice, 3 / 8)
        self._distances = 1 + _spaced(min(furthest, target) - 1, usual)
        leads = _spaced(furthest, usual)
        landings = [_landings(dice, int(distance), leads) for distance in self._distances]
        self.landings: Floats = np.array([*landings, np.zeros_like(landings[0])])
        """The chance that a turn passes the leader and ends in a hold.

        The array is indexed by [distance, old lead, new lead]. The *distance* is how far below the
        target the player starts the turn. A *lead* is how far above the target the best score is,
        before or after the turn.

        Each index stands for a rounded number of points, with two exceptions. Lead 0 means that
        nobody has reached the target yet. The last distance means that the target is too far away
        to reach in one turn.
        """

    def distances(self, before: Floats, after: Floats) -> Floats:
        """Return the chance that a player starts a turn at each distance from the target.

        The result is indexed by [score, round, distance]. `before` is the chance that the player is
        still below the target before that round's turn, and `after` is the same chance after the
        turn. Both are indexed by [score, round].

        The method uses an approximation. Getting to within 10 points of the target, for example, is
        taken to be as hard as reaching the target with a score that is 10 points higher.
        """
        scores = np.arange(len(before))
        further = scores - scores[:, None] + 1
        exactly = -np.diff(before, axis=0, append=0)
        shares = shared_between(self._distances, np.arange(len(before) + 1))
        shares[0] = 0
        near = np.stack([share[further.clip(0)] @ exactly for share in shares.T], axis=-1).clip(0)
        # `near` has only the right proportions. Scale it to match the chance of finishing in this
        # turn, which is known more accurately.
        finishing = near @ self.landings[:-1, 0].sum(axis=-1)
        near *= ((before - after).clip(0) / finishing.clip(1e-100))[..., None]
        return np.dstack([near, before - near.sum(axis=-1)])


def shared_between(steps: Indices, values: Indices | list[int]) -> Floats:
    """Return the weights that linearly interpolate each value between its two nearest `steps`.

    The result is indexed by [value, step]. For example, with steps 10 and 20, the value 12 has the
    weights 0.8 and 0.2.
    """
    places = np.interp(values, steps, np.arange(len(steps)))
    shares: Floats = (1 - np.abs(places[:, None] - np.arange(len(steps)))).clip(0)
    return shares


def _spaced(highest: int, usual: int) -> Indices:
    spaced = np.geomspace(usual / 2, usual / 2 + highest, _STEPS) - usual / 2
    # `np.unique` would need `numpy.ma`, which the installed app leaves out.
    return np.array(sorted(set(spaced.round().tolist())), np.intp)


def _landings(dice: Variant, distance: int, leads: Indices) -> Floats:
    """Return the chance that a player overtakes the leader in one turn, by [old lead, new lead].

    The player starts `distance` points below the target. A lead is the number of points by which
    the best score exceeds the target, and `leads` lists the values to use.
    """
    (added, doubled), first = gains(dice), opening(dice)
    enough = distance + np.append(0, leads + 1)
    totals = np.arange(enough[-1])
    visits = np.array(rolling_until(dice, len(totals)))
    lands = np.zeros((len(visits), 1 + len(leads)))
    lands[distance:, 1:] = shared_between(leads, np.arange(len(visits) - distance))
    # What each further roll changes, summed over the totals at which the turn rolls on.
    changes = doubled * lands[2 * totals] - lands[totals]
    for points, chance in added.items():
        changes += chance * lands[points : points + len(totals)]
    opened = np.array([*first.values()]) @ lands[[*first]]
    landings: Floats = opened + (changes * visits[totals, None]).cumsum(axis=0)[enough - 1]
    return landings.clip(0)
