"""Finds the best play of one turn when a roll's points depend on the earlier rolls.

That is the case for dice with free rolls or doubling. The *mover* is the player whose turn it is,
and a *bust* is a roll that loses the turn.

Arrays here are indexed by [turn total, value, position]. The middle axis holds these *values*, all
of which assume best play:

- first, the mover's win chance, minus the win chance that they would have after a bust;
- then, for each other player, the chance that the mover holds and that player wins;
- last, the chance that the turn ends in a hold.

The values are defined like this so that all of them are 0 after a bust.
"""

from functools import lru_cache

import numpy as np
from numpy.typing import DTypeLike, NDArray

from pig_qt.game import Variant
from pig_qt.game.usual_turn import gains, opening, rolling_until, steps
from pig_qt.strategy.maths.turn import Ending, Floats, Indices, Made, TurnSolver

_TIE = 1e-13


def turn_solver(variant: Variant, dtype: DTypeLike = np.float64) -> TurnSolver:
    return (TurnsByTotal if variant.depends_on_turn else TurnSolver)(variant, dtype)


class TurnsByTotal(TurnSolver):
    def __init__(self, variant: Variant, dtype: DTypeLike = np.float64) -> None:
        super().__init__(variant, dtype)
        self._added, self._doubled = gains(variant)
        self._block = min(self._added, default=self.reach)
        self._band = np.zeros((self._block, self.reach + self._block), dtype)
        for points, chance in self._added.items():
            self._band[range(self._block), range(points, points + self._block)] = chance

    def play(
        self, after: Floats, start: Indices, bust: Floats, margins: bool = True, made: Made = (0, 0)
    ) -> Ending:
        scores = start - made[0]
        hold = self._by_total(after, scores, len(after[0]) - int(scores.min()))
        hold[:, 0] -= bust
        roll, best = self._choose(hold, lowest=made[0] + 1)
        value, margin = self._roll_from(made, hold, best)
        if margins:
            gaps = np.abs(roll[1:, 0] - hold[1 : len(roll), 0])
            margin = np.minimum(margin, gaps.min(axis=0, initial=1))
        value[0] += bust * value[-1]
        return Ending(value[:-1], 1 - value[-1], margin * margins)

    def roll_values(self, hold: Floats, bust: Floats, scores: Indices) -> Floats:
        own = self._by_total(hold[None], scores, len(hold) - int(scores.min()))[:, :1] - bust
        roll, best = self._choose(own, lowest=1)
        roll[0] = self._roll_from((0, 0), own, best)[0]
        totals = (np.arange(len(hold) - self.reach)[:, None] - scores).clip(0, len(roll) - 1)
        return np.take_along_axis(roll[:, 0], totals, axis=0) + bust

    def chase(self, holding: Floats, leads: range, score: Indices, further: int) -> Floats:
        """Return, for each player, the chance that this turn passes the leader and they win.

        This is for the last round. `TurnSolver.chase` describes the arguments and the result. The
        current player must roll until they are ahead. So the result for each score of the leader is
        built on the result for a score one point lower.
        """
        cases = np.broadcast_shapes(holding.shape[2:], score.shape)
        scores = np.broadcast_to(score, cases).ravel()
        after = np.broadcast_to(holding, (*holding.shape[:2], *cases))
        after = after.reshape(*holding.shape[:2], -1).copy()
        after[:, 0] = 0
        rows = leads.start + len(after[0]) - int(scores.min())
        hold = self._by_total(after, scores - leads.start, rows)[:, :-1]
        needed = np.array(leads)[:, None] + 1 - scores
        best = self._choose(hold, lowest=int(needed[0].min()))[1] if further else hold
        best = best * (np.arange(rows)[:, None] >= needed[0])[:, None]
        first, last = opening(self.variant), int(needed.max())
        totals = np.arange(last)
        forced = self._doubled * best.take(2 * totals, axis=0, mode="clip") - best[:last]
        for points, chance in self._added.items():
            forced += chance * best.take(totals + points, axis=0, mode="clip")
        forced *= np.array(rolling_until(self.variant, last)[:last])[:, None, None]
        opened = np.tensordot([*first.values()], best.take([*first], axis=0, mode="clip"), 1)
        passed = (opened + forced.cumsum(axis=0)).swapaxes(0, 1)
        banked: Floats = np.take_along_axis(passed, needed[None] - 1, axis=1).clip(0, 1)
        return banked.reshape(len(holding), len(leads), *cases)

    def stopping(self, holds: NDArray[np.bool_]) -> Floats:
        """Return the chance that a turn ends by holding at each total, as in `TurnSolver.stopping`.

        The player takes every free roll, whatever `holds` says.
        """
        first = opening(self.variant)
        chances = np.zeros((max(*first, 2 * len(holds) + self.reach) + 1, holds.shape[1]))
        chances[[*first]] = np.array([*first.values()])[:, None]
        for total in range(1, len(holds)):
            going = chances[total] * ~holds[total]
            chances[total] -= going
            chances[total : total + self.reach + 1] += self._band[0, : self.reach + 1, None] * going
            chances[2 * total] += self._doubled * going
        return chances

    def _by_total(self, after: Floats, scores: Indices, rows: int) -> Floats:
        """Rearrange `after`, which is indexed by score, into [turn total, value, position].

        For a score outside the range of `after`, the nearest score in that range is used.
        """
        places = (np.arange(rows)[:, None] + scores).clip(0, len(after[0]) - 1)
        places *= len(scores)
        places += np.arange(len(scores))
        hold = np.ones((rows, len(after) + 1, len(scores)), after.dtype)
        for player, chances in enumerate(after):
            hold[:, player] = chances.take(places)
        return hold

    def _choose(self, hold: Floats, lowest: int) -> tuple[Floats, Floats]:
        """Work out whether to roll or hold at each turn total.

        `hold` has the values (see the module's docstring) of holding at each total. Return two
        arrays of the same kind. The first is for making an ordinary roll, not a free one. The
        second is for making whichever move is better.

        Only turn totals from `lowest` up are computed. The player is assumed to hold in the last
        `self.reach` rows of `hold`.
        """
        best, top = hold.copy(), max(1, len(hold) - self.reach)
        roll = np.zeros((top, *hold.shape[1:]), hold.dtype)
        flat, rolled, beyond = best.reshape(len(best), -1), roll.reshape(top, -1), len(best) / 2
        last = self._doubled * flat[-1]
        while top > lowest:
            # No row may depend on another of its block, by adding or by doubling.
            low = max(lowest, top - self._block, (top + 1) // 2)
            size, here = top - low, rolled[low:top]
            self._band[:size, size : size + self.reach].dot(flat[top : top + self.reach], here)
            if self._doubled and low >= beyond:
                here += last
            elif self._doubled:
                here += self._doubled * flat.take(range(2 * low, 2 * top, 2), axis=0, mode="clip")
            np.copyto(best[low:top], roll[low:top], where=roll[low:top, :1] >= best[low:top, :1])
            top = low
        return roll, best

    def _roll_from(self, made: Made, hold: Floats, best: Floats) -> tuple[Floats, Floats]:
        """Evaluate rolling once, and then playing any free rolls that remain.

        `made` is the turn total so far and the number of free rolls used. For each turn total,
        `hold` has the values of holding, and `best` has the values of the better move.

        Return a pair: the values of rolling, indexed by [value, position], and the `Ending.margin`.
        """
        *earlier, (totals, chances) = _layers(self.variant, made)
        value = np.tensordot(chances, best.take(totals, axis=0, mode="clip"), 1)
        margin = np.ones(hold.shape[2])
        for totals, chances in reversed(earlier):
            holding = hold.take(totals, axis=0, mode="clip")
            gaps = value[:, :1] - holding[:, :1]
            value = np.tensordot(chances, np.where(gaps < -_TIE, holding, value), 1)
            # If holding wins, a free roll is equally good whatever a bust is worth, so such ties do
            # not limit the margin.
            margin = np.minimum(margin, np.where(abs(gaps) > _TIE, abs(gaps), 1).min(axis=0)[0])
        return value[0].astype(hold.dtype), margin.astype(hold.dtype)


@lru_cache(64)
def _layers(variant: Variant, made: Made) -> list[tuple[Indices, Floats]]:
    """Return the turn totals that each of the next rolls can lead to, and their chances.

    The list has an item for each remaining free roll. If none remain, it has one item for an
    ordinary roll. Each item holds the possible totals, and a matrix of chances indexed by [total
    before the roll, total after it].
    """
    totals, layers, free = [made[0]], [], variant.free_rolls - made[1]
    for _ in range(max(1, free)):
        ways = [steps(variant, total, free > 0) for total in totals]
        totals = sorted({total for way in ways for total in way})
        layers.append((np.array(totals), np.array([[w.get(t, 0) for t in totals] for w in ways])))
    return layers
