"""Computes the best play of one turn, for many positions at once.

The rest of this package is built on this module. In its arrays, a row is the mover's score plus the
turn total, and a column is one position. A *bust* is a throw that loses the turn.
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
    """The chances that a turn ends in a hold or in a losing throw, if it is played best."""

    banked: Floats
    """The chance that the mover holds and a player then wins, indexed by [player, column]."""
    bust: Floats
    """For each column, the chance that the turn ends with a losing throw."""
    margin: Floats
    """For each column, how much the win chance after a bust can change without altering a choice.
    """


class TurnSolver:
    """Solves one turn for dice whose points do not depend on the turn so far.

    Rows are computed in blocks. A block has as many rows as the lowest throw has points, so no row
    depends on another in the same block.
    """

    def __init__(self, variant: Variant, dtype: DTypeLike = np.float64) -> None:
        self.variant = variant
        points = [o.points for o in variant.throws.values() if o.effect is Effect.SCORE]
        self.block, self.reach = min(points), max(points)
        self.wipe_share = variant.wipe_share
        """The fraction of the losing throws that also wipe out the whole score."""
        chances = np.bincount(points) / len(variant.throws)
        self.gains = chances
        """The chance that a throw scores each number of points."""
        self._passing: Floats = np.zeros((self.reach, 0))
        band = np.zeros((self.block, self.block + self.reach), dtype)
        for row in range(self.block):
            band[row, row : row + self.reach + 1] = chances
        self._ahead = band[:, self.block :].copy()
        self._behind = band[::-1, ::-1].copy()
        self._behind[:, self.reach :] = np.eye(self.block)

    def passing(self, needed: Indices) -> Floats:
        """Return the chance that rolling until `needed` points ends exactly n points past them.

        The first axis is n, and the remaining axes are those of `needed`.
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
        """Return the chance that a turn ends by holding at each total, by [total, column].

        `holds` says at which totals the player holds. The player always rolls at 0, and always
        holds past the last row.
        """
        rolls = np.zeros((len(holds) + -len(holds) % self.block, holds.shape[1]))
        rolls[: len(holds)] = ~holds
        return self._forward(rolls, np.zeros(holds.shape[1], np.intp))

    def after_bust(self, kept: Floats, wiped: Floats) -> Floats:
        """Return the chances after a bust, given the chances if the score is kept or wiped out."""
        return kept + self.wipe_share * (wiped - kept)

    def roll_values(self, hold: Floats, bust: Floats, scores: Indices) -> Floats:
        """Return the mover's win chance for each row if they roll there and then play best.

        `hold` is their chance if they hold, and `bust` is their chance if they lose the turn. The
        turn must stop in the last `reach` rows of `hold`, which are left out of the result.
        `scores` are the rows in which the turns begin.
        """
        roll, _ = self._backward(hold, bust)
        roll += bust
        return roll[len(roll) + self.reach - len(hold) :]

    def play(
        self, after: Floats, start: Indices, bust: Floats, margins: bool = True, made: Made = (0, 0)
    ) -> Ending:
        """Return how the turn ends if the mover rolls in row `start` and then plays best.

        `after[player, row, column]` is a player's win chance if the mover, player 0, holds in that
        row. `made` describes the turn so far. If `margins` is false, every margin is returned as 0.
        """
        rows, holds, margin = self.where_it_holds(after[0], start, bust, margins)
        return Ending(weighted(after[:, rows], holds), 1 - holds.sum(axis=0), margin)

    def chase(self, holding: Floats, leads: range, score: Indices, further: int) -> Floats:
        """Return the chance that the mover banks a new lead, and that each player then wins.

        This is for the last round. The mover has `score`, and `leads` are the leader's possible
        scores. The result is indexed by [player, lead, ...]. `holding` has the chances after a
        hold, starting at the first of `leads`. Once the mover is ahead, their choices do not depend
        on the lead or on their score. They may roll on for up to `further` points.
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
        """Return where a turn that is played best ends with a hold. A row is a score after holding.

        The result is the slice of rows in which the mover may hold, the chance of holding in each,
        and how much `bust` could change without altering a choice. The arguments are like those of
        `play`, but `hold` has only the mover's chances.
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
        """Return the value of rolling and the value of the better choice, for each row.

        Rows are added at the start to fill a whole block. `bust` is subtracted from both values,
        which makes a bust worth 0 and a roll a plain weighted sum.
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
        """Return the chance of holding in each row, if the mover rolls wherever `rolls` is 1."""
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
    """Return the chance that the mover holds and each player then wins, by [player, column].

    `after` has the win chances after holding at each score, and `holds` the chance of holding
    there.
    """
    chances: Floats = np.einsum("prc,rc->pc", after, holds)
    return chances


def _windows(array: Floats, height: int, step: int) -> Floats:
    """Return overlapping views of `height` rows each.

    NumPy's `sliding_window_view` takes longer than solving a small turn.
    """
    shape = ((len(array) - height) // step + 1, height, array.shape[1])
    row = array.shape[1] * array.itemsize
    return np.ndarray(shape, array.dtype, array, 0, (step * row, row, array.itemsize))
