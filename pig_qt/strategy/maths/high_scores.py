"""Computes win chances in the last round when scores are too high to handle point by point.

The chance that a turn reaches a given total is still exact. Two other things are approximate: the
best total to hold at, and the win chances when two or more players still have a turn. Both change
only slowly with the score. They are therefore computed on a grid of totals that are 2% apart, and
interpolated in between.
"""

from functools import lru_cache

import numpy as np

from pig_qt.game import Effect, Variant
from pig_qt.game.usual_turn import gains, opening
from pig_qt.game.variants import MOST_DOUBLED
from pig_qt.strategy.maths.finishes import shared_between
from pig_qt.strategy.maths.turn import Floats, Made

# `np.unique` would need `numpy.ma`, which the installed app leaves out.
_TOTALS = np.array(sorted({round(2 ** (step / 32)) for step in range(28 * 32)}), np.intp)
_NEGLIGIBLE = 1e-15

Waiting = tuple[int, ...]
"""The scores of the players who still have a turn, in their order."""


class HighScores:
    def __init__(self, dice: Variant) -> None:
        self._dice = dice
        added, doubled = gains(dice)
        self._roll = doubled * shared_between(_TOTALS, _TOTALS + _TOTALS.clip(max=MOST_DOUBLED))
        """The chance that one roll leads from one total to another, by [total, next total]."""
        for points, chance in added.items():
            self._roll += chance * shared_between(_TOTALS, _TOTALS + points)
        first = opening(dice)
        self._opening = np.array([*first.values()]) @ shared_between(_TOTALS, [*first])
        self._visits = np.linalg.solve(np.eye(len(_TOTALS)) - self._roll.T, self._opening)
        self._by_lead = lru_cache(32)(self._work_out_by_lead)

    def chances(self, lead: int, waiting: Waiting) -> Floats:
        """Return an array of win chances: first the leader's, then those of the waiting players.

        The waiting players are those who still get a turn. `waiting` has their scores, and `lead`
        is the leader's score.
        """
        if len(waiting) != 1:
            return _at(self._by_lead(waiting), [lead]).ravel()
        first = opening(self._dice)
        passes = chances_to_reach(self._dice, lead + 1 - waiting[0], [*first]) @ [*first.values()]
        return np.array([1 - passes, passes])

    def enough(self, score: int, goal: int, waiting: Waiting, if_bust: float) -> int:
        """Return the lowest turn total at which the current player should hold in the last round.

        `score` is the player's score, and `goal` is the lowest score that can win. The result is at
        least the difference between them. `waiting` has the scores of the players who still get a
        turn. `if_bust` is the current player's win chance if they lose the turn.
        """
        hold, needed = self._holding(score, waiting)[:, :1] - if_bust, goal - score
        holding = (self._best(hold, 0) == hold)[:, 0] & (needed <= _TOTALS)
        first = int(holding.argmax())
        return int(_TOTALS[first]) if first and needed <= _TOTALS[first - 1] else needed

    def roll(self, score: int, made: Made, enough: int, waiting: Waiting) -> Floats:
        """Return, for each player, the chance that this turn ends in a hold and that player wins.

        The current player comes first in the result. They roll at least once, and hold when the
        turn total reaches `enough`. `score` is their score. `made` is their turn total so far and
        the number of free rolls used. `waiting` has the scores of the players who still get a turn.
        """
        banked, after = np.zeros(1 + len(waiting)), opening(self._dice, *made)
        for total in (total for total in after if total >= enough):
            banked += after[total] * self.chances(score + total, waiting)
        if short := [total for total in after if total < enough]:
            reaching = chances_to_reach(self._dice, enough, short) * [after[each] for each in short]
            # The approximate totals are used only to share out the wins after reaching `enough`.
            shares = _at(self._best(self._holding(score, waiting), enough), short).clip(1e-300)
            banked += reaching @ (shares / shares.sum(axis=1, keepdims=True))
        return banked

    def _holding(self, score: int, waiting: Waiting) -> Floats:
        return _at(self._by_lead(waiting), (score + _TOTALS).tolist())

    def _best(self, hold: Floats, enough: int) -> Floats:
        """Return the win chances at each turn total, indexed by [total, player].

        The current player rolls until the total is `enough`, and then makes the best choices.
        `hold` has the win chances if they hold at each total.
        """
        best = hold.copy()
        for row in reversed(range(len(best) - 1)):
            roll = self._roll[row, row + 1 :] @ best[row + 1 :] / (1 - self._roll[row, row])
            if _TOTALS[row] < enough or roll[0] > best[row, 0]:
                best[row] = roll
        return best

    def _work_out_by_lead(self, waiting: Waiting) -> Floats:
        """Return a table of win chances in the last round, indexed by [leader's score, player].

        There is a row for each score on this module's grid of totals. Player 0 is the leader. The
        others are the players who still get a turn, and `waiting` has their scores.
        """
        if not waiting:
            return np.ones((len(_TOTALS), 1))
        score, later = waiting[0], waiting[1:]
        best = self._best(self._holding(score, later), 0)
        # What each further roll changes, summed over the totals that do not pass the lead.
        changes = (self._roll @ best - best) * self._visits[:, None]
        passed = self._opening @ best + changes.cumsum(axis=0) - changes / 2
        banked = _at(passed, (_TOTALS + 0.5 - score).tolist()).clip(0)
        still_leads = self._by_lead(later) * (1 - banked.sum(axis=1, keepdims=True))
        return np.hstack([still_leads[:, :1], banked[:, :1], banked[:, 1:] + still_leads[:, 1:]])


def chances_to_reach(dice: Variant, enough: int, totals: list[int]) -> Floats:
    """Return the chance that a player who keeps rolling reaches the turn total `enough`.

    The result has one chance for each starting total in `totals`. No free rolls may be left.

    Any series of rolls has a lowest starting total from which it would reach `enough`. The method
    finds the distribution of that total by working backwards from `enough`. It undoes a run of
    added points, then a doubling, and repeats. The distribution stays narrow, so even very high
    totals are quick to compute.
    """
    doubled, adding = gains(dice)[1], _adding(dice)[::-1]
    reached = np.zeros(len(totals))
    highest, chances = enough, np.array([1 - dice.chance(Effect.SCORE)])
    while chances.sum() > _NEGLIGIBLE:
        chances = np.convolve(chances, adding)
        chances = chances[int((chances.cumsum() > _NEGLIGIBLE / 100).argmax()) :]
        lowest = highest - len(chances) + 1
        at_most = np.append(0, chances.cumsum())
        reached += at_most[[min(max(0, total - lowest + 1), len(chances)) for total in totals]]
        if lowest > 2 * MOST_DOUBLED:
            highest, chances = highest - MOST_DOUBLED, doubled * chances
        else:
            totals_after = np.arange(lowest, highest + 1)
            undone = np.maximum((totals_after + 1) // 2, totals_after - MOST_DOUBLED).clip(1)
            highest, chances = int(undone[-1]), np.bincount(undone - undone[0], doubled * chances)
    return reached.clip(0, 1)


@lru_cache(8)
def _adding(dice: Variant) -> Floats:
    """Return an array whose item n is the chance that a series of rolls adds exactly n points.

    Only series in which every roll adds points count, so none of the rolls may lose or double.
    """
    added = gains(dice)[0]
    chances, reach = [1.0], max(added, default=1)
    while max(chances[-reach:]) > _NEGLIGIBLE / 100:
        fitting = (points for points in added if points <= len(chances))
        chances.append(sum(added[points] * chances[-points] for points in fitting))
    return np.array(chances)


def _at(table: Floats, totals: list[int]) -> Floats:
    return np.stack([np.interp(np.array(totals, float), _TOTALS, each) for each in table.T], axis=1)
