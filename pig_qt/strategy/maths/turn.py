"""Computes the best play of one turn, for many positions at once.

The rest of this package is built on this module. The *mover* is the player whose turn it is, and a
*bust* is a roll that loses the turn. In the arrays, the row is the mover's score plus the turn
total, and each column is one position.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import DTypeLike, NDArray

from pig_qt.game import Effect, Variant

Floats = NDArray[np.floating[Any]]
Indices = NDArray[np.intp]
Made = tuple[int, int]
"""The state of a turn so far: its turn total, and the number of free rolls used."""


class Ending(NamedTuple):
    """The chances that a turn ends in a hold or in a losing roll, assuming best play."""

    banked: Floats
    """For each player, the chance that the turn ends in a hold and that player goes on to win.

    It is indexed by [player, column], where each column is one position.
    """
    bust: Floats
    """For each column, the chance that the turn ends with a losing roll."""
    margin: Floats
    """How far the win chance after a lost turn can change before any best choice changes.

    There is one value for each position.
    """


class TurnSolver:
    """Finds the best play of one turn, for dice without free rolls or doubling.

    For speed, several rows of an array are computed together as a block. A block has as many rows
    as the smallest number of points that a roll can score, so its rows do not depend on each other.
    """

    def __init__(self, variant: Variant, dtype: DTypeLike = np.float64) -> None:
        self.variant = variant
        points = [o.points for o in variant.throws.values() if o.effect is Effect.SCORE]
        self.block, self.reach = min(points), max(points)
        self.wipe_share = variant.wipe_share
        """The fraction of the losing rolls that also wipe out the whole score."""
        chances = np.bincount(points) / len(variant.throws)
        self.gains = chances
        """The chance that a roll scores each number of points."""
        self._passing: Floats = np.zeros((self.reach, 0))
        band = np.zeros((self.block, self.block + self.reach), dtype)
        for row in range(self.block):
            band[row, row : row + self.reach + 1] = chances
        self._ahead = band[:, self.block :].copy()
        self._behind = band[::-1, ::-1].copy()
        self._behind[:, self.reach :] = np.eye(self.block)

    def passing(self, needed: Indices) -> Floats:
        """Return the chance of overshooting the turn total `needed` by n points, for each n.

        The player rolls until their turn total is at least `needed`. The first axis of the result
        is n, and the remaining axes are those of `needed`.
        """
        if needed.max() >= self._passing.shape[1]:
            self._passing = self._passing_up_to(2 * int(needed.max()) + 1)
        return self._passing[:, needed.clip(0)]

    def _passing_up_to(self, size: int) -> Floats:
        # Column `reach + n` is for n points still needed. In earlier columns the goal is passed.
        passing = np.zeros((self.reach, self.reach + size))
        passing[np.arange(self.reach), self.reach - np.arange(self.reach)] = 1
        for column in range(self.reach + 1, self.reach + size):
            passing[:, column] = passing[:, column - self.reach : column] @ self.gains[:0:-1]
        return passing[:, self.reach :]

    def stopping(self, holds: NDArray[np.bool_]) -> Floats:
        """Return the chance that a turn ends with a hold at each total, by [total, position].

        `holds` has the same axes, and is true where the player holds. The player always rolls at a
        total of 0, and always holds at totals that are too high to be in `holds`.
        """
        rolls = np.zeros((len(holds) + -len(holds) % self.block, holds.shape[1]))
        rolls[: len(holds)] = ~holds
        return self._forward(rolls, np.zeros(holds.shape[1], np.intp))

    def after_bust(self, kept: Floats, wiped: Floats) -> Floats:
        """Return the win chances after a losing roll.

        Such a roll may lose only the turn total, or it may wipe out the player's score too. `kept`
        has the win chances in the first case, and `wiped` in the second. The result is their
        average, weighted by how likely each case is.
        """
        return kept + self.wipe_share * (wiped - kept)

    def roll_values(self, hold: Floats, bust: Floats, scores: Indices) -> Floats:
        """Return the current player's win chance if they roll now and play best afterwards.

        The result has a row for each value of their score plus the turn total. The arguments are:

        - `hold`: their win chance if they hold, with the same rows;
        - `bust`: their win chance if they lose the turn;
        - `scores`: their score at the start of the turn, in each position.

        The player is assumed to hold in the last `self.reach` rows of `hold`. Those rows are left
        out of the result.
        """
        roll, _ = self._backward(hold, bust)
        roll += bust
        return roll[len(roll) + self.reach - len(hold) :]

    def play(
        self, after: Floats, start: Indices, bust: Floats, margins: bool = True, made: Made = (0, 0)
    ) -> Ending:
        """Return how the turn is likely to end, if the player rolls now and plays best afterwards.

        Each row stands for one value of the current player's score plus the turn total. Each column
        is one position. The arguments are:

        - `after`: the win chances after a hold, by [player, row, column]. The current player is
          player 0.
        - `start`: the row that the current player is in now.
        - `bust`: their win chance if they lose the turn.
        - `margins`: whether to compute `Ending.margin`. If this is false, the margin is 0.
        - `made`: the turn total so far, and the number of free rolls used.
        """
        rows, holds, margin = self.where_it_holds(after[0], start, bust, margins)
        return Ending(weighted(after[:, rows], holds), 1 - holds.sum(axis=0), margin)

    def chase(self, holding: Floats, leads: range, score: Indices, further: int) -> Floats:
        """Return, for each player, the chance that this turn passes the leader and they win.

        This is for the last round. The result is indexed by [player, leader's score, ...]. The
        arguments are:

        - `holding`: the win chances after the current player holds, by [player, score, ...]. Its
          scores start at the first score in `leads`.
        - `leads`: the leader's possible scores.
        - `score`: the current player's score.
        - `further`: how many more points the current player may roll for once they are ahead.
        """
        ahead = self._once_ahead(holding, further)
        passing = self.passing(np.reshape(leads, (-1, *[1] * score.ndim)) + 1 - score)
        banked = sum(
            passing[over] * ahead[:, 1 + over : 1 + over + len(leads)] for over in range(self.reach)
        )
        assert isinstance(banked, np.ndarray)
        return banked

    def _once_ahead(self, holding: Floats, further: int) -> Floats:
        if not further:
            return holding
        windows = np.moveaxis(sliding_window_view(holding, further + 1, axis=1), -1, 1)
        after = windows.reshape(len(holding), further + 1, -1)
        start = np.zeros(after.shape[2], np.intp)
        rolling = self.play(after, start, np.zeros(len(start)), margins=False).banked
        best = np.where(after[0, 0] >= rolling[0], after[:, 0], rolling)
        return best.reshape(windows[:, 0].shape)

    def where_it_holds(
        self, hold: Floats, start: Indices, bust: Floats, margins: bool
    ) -> tuple[slice, Floats, Floats]:
        """Work out at which scores the player ends up holding, if they play best.

        The arguments are like those of `play`, but `hold` has only the current player's win
        chances. Return three items:

        - a slice that covers the rows (scores) in which the player may hold;
        - the chance of holding in each of those rows;
        - how much `bust` could change without altering a choice.
        """
        first = int(start.min())
        hold = hold[first:]
        roll, best = self._backward(hold, bust)
        padding = len(roll) + self.reach - len(hold)
        margin = np.zeros_like(bust)
        if margins:
            gap = np.subtract(hold[: -self.reach], bust)
            gap -= roll[padding:]
            margin = np.abs(gap, out=gap).min(axis=0)
        rolls = np.greater_equal(roll, best[: len(roll)], out=roll)
        holds = self._forward(rolls, start - first + padding)[padding:]
        # Searching for the used rows pays off only with many columns that start in similar rows.
        wide = holds.shape[1] > 4 * len(holds)
        top, bottom = np.flatnonzero(holds.max(axis=1))[[0, -1]] if wide else (0, len(holds) - 1)
        return slice(first + top, first + bottom + 1), holds[top : bottom + 1], margin

    def _backward(self, hold: Floats, bust: Floats) -> tuple[Floats, Floats]:
        """Return two arrays of win chances by row: one for rolling, and one for the better move.

        `hold` is the win chance after holding in each row, and `bust` is the win chance after
        losing the turn. `bust` is subtracted from both results, so that the value of a roll is a
        plain weighted sum of later rows. Extra rows are added at the start of both arrays to make a
        whole number of blocks.
        """
        block, reach, columns = self.block, self.reach, hold.shape[1]
        padding = (reach - len(hold)) % block
        best = np.empty((padding + len(hold), columns), hold.dtype)
        best[:padding] = 0
        np.subtract(hold, bust, out=best[padding:])
        roll = np.empty((len(best) - reach, columns), hold.dtype)
        steps = zip(
            _windows(best[block:], reach, block)[::-1],
            roll.reshape(-1, block, columns)[::-1],
            best[:-reach].reshape(-1, block, columns)[::-1],
            strict=True,
        )
        weigh, maximum = self._ahead.dot, np.maximum
        for ahead, rolled, chosen in steps:
            maximum(weigh(ahead, rolled), chosen, out=chosen)
        return roll, best

    def _forward(self, rolls: Floats, start: Indices) -> Floats:
        """Return the chance that the turn ends with a hold in each row.

        The turn begins in row `start`, and the player rolls in every row where `rolls` is 1.
        """
        block, reach, columns = self.block, self.reach, rolls.shape[1]
        rows = len(rolls) + reach
        going = np.zeros((reach + rows + -rows % block, columns), rolls.dtype)
        arriving = np.empty_like(going[reach:])
        everywhere = np.arange(columns)
        going[reach + start, everywhere] = rolls[start, everywhere] = 1
        windows = _windows(going, reach + block, block)
        loader = arriving.reshape(-1, block, columns)
        choices = rolls.reshape(-1, block, columns)
        onward = going[reach:].reshape(-1, block, columns)
        weigh, multiply = self._behind.dot, np.multiply
        for behind, arrived, choice, gone in zip(windows, loader, choices, onward, strict=False):
            multiply(weigh(behind, arrived), choice, gone)
        np.matmul(self._behind, windows[len(choices) :], out=loader[len(choices) :])
        arriving -= going[reach:]
        return arriving[:rows]


def weighted(after: Floats, holds: Floats) -> Floats:
    """Return, for each player, the chance that the turn ends in a hold and that player then wins.

    `after` has the win chances after holding at each score, and `holds` has the chance of holding
    at that score. The last axis of each array lists separate positions, which are computed at once.
    """
    chances: Floats = np.einsum("prc,rc->pc", after, holds)
    return chances


def _windows(array: Floats, height: int, step: int) -> Floats:
    """Return overlapping views of `height` rows each, starting every `step` rows.

    This replaces NumPy's `sliding_window_view`, whose overhead is too high for small arrays.
    """
    shape = ((len(array) - height) // step + 1, height, array.shape[1])
    row = array.shape[1] * array.itemsize
    return np.ndarray(shape, array.dtype, array, 0, (step * row, row, array.itemsize))
