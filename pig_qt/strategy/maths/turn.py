"""One turn, played as well as it can be, for many positions at once.

Everything else in this package is built on it. In its arrays a row is the mover's score with the
turn total added, and a column is one position.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import DTypeLike, NDArray

from pig_qt.game import Effect, Variant

Floats = NDArray[np.floating[Any]]
Indices = NDArray[np.intp]
Made = tuple[int, int]
"""A turn total, and how many of the free rolls it took."""


class Ending(NamedTuple):
    """How turns end under best play."""

    banked: Floats
    """[player, column]: the chance that the mover holds and that this player goes on to win."""
    bust: Floats
    """[column]: the chance that the dice end the turn."""
    margin: Floats
    """[column]: how far the chance after a bust can move before any choice could change."""


class TurnSolver:
    """Plays one turn of dice whose throws score the same wherever they come.

    Rows are worked in blocks as high as the smallest throw, so none depends on its own block.
    """

    def __init__(self, variant: Variant, dtype: DTypeLike = np.float64) -> None:
        self.variant = variant
        points = [o.points for o in variant.throws.values() if o.effect is Effect.SCORE]
        self.block, self.reach = min(points), max(points)
        self.wipe_share = variant.wipe_share
        """Of the throws that end a turn, the part that takes the score too."""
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
        """[over, ...]: the chance that rolling for `needed` points gets just so many more."""
        if needed.max() >= self._passing.shape[1]:
            self._passing = self._passing_up_to(2 * int(needed.max()) + 1)
        return self._passing[:, needed.clip(0)]

    def _passing_up_to(self, size: int) -> Floats:
        # Column `reach + n` is for n points needed. Those before it have passed already.
        passing = np.zeros((self.reach, self.reach + size))
        passing[np.arange(self.reach), self.reach - np.arange(self.reach)] = 1
        for column in range(self.reach + 1, self.reach + size):
            passing[:, column] = passing[:, column - self.reach : column] @ self.gains[:0:-1]
        return passing[:, self.reach :]

    def stopping(self, holds: NDArray[np.bool_]) -> Floats:
        """[total, column]: the chance that a turn ends by holding there.

        `holds` says where it would. It rolls at 0, and holds at any total past the last row.
        """
        rolls = np.zeros((len(holds) + -len(holds) % self.block, holds.shape[1]))
        rolls[: len(holds)] = ~holds
        return self._forward(rolls, np.zeros(holds.shape[1], np.intp))

    def after_bust(self, kept: Floats, wiped: Floats) -> Floats:
        """The chances after a bust, from those with the score kept and those with it lost."""
        return kept + self.wipe_share * (wiped - kept)

    def roll_values(self, hold: Floats, bust: Floats, scores: Indices) -> Floats:
        """The mover's chance by rolling in each row, and choosing best from then on.

        `hold` is their chance by holding, and `bust` their chance if the dice end the turn.
        The last `reach` rows of `hold` are where a turn must stop, and are left out of the result.
        `scores` are the rows in which the turns begin.
        """
        roll, _ = self._backward(hold, bust)
        roll += bust
        return roll[len(roll) + self.reach - len(hold) :]

    def play(
        self, after: Floats, start: Indices, bust: Floats, margins: bool = True, made: Made = (0, 0)
    ) -> Ending:
        """Roll from row `start`, which a turn has `made` its way to, and then choose best.

        `after[player, row, column]` is a player's chance if the mover, player 0, holds there.
        Without `margins`, each is given as 0.
        """
        rows, holds, margin = self.where_it_holds(after[0], start, bust, margins)
        return Ending(weighted(after[:, rows], holds), 1 - holds.sum(axis=0), margin)

    def chase(self, holding: Floats, leads: range, score: Indices, further: int) -> Floats:
        """[player, lead, ...]: the chance that a mover on `score` passes it, and this player wins.

        `holding` has the chances after a hold, from the first of `leads` on. Once ahead, the
        mover's choices do not depend on the lead or on their score. Rolling on is followed for
        `further` points.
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
        """As `play`: the rows in which any column holds, the chance of each, and the margin."""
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
        # Only many columns side by side, each with a like start, repay the search.
        wide = holds.shape[1] > 4 * len(holds)
        top, bottom = np.flatnonzero(holds.max(axis=1))[[0, -1]] if wide else (0, len(holds) - 1)
        return slice(first + top, first + bottom + 1), holds[top : bottom + 1], margin

    def _backward(self, hold: Floats, bust: Floats) -> tuple[Floats, Floats]:
        """The worth of rolling and of the better choice, padded at the top to whole blocks.

        Both count from `bust`. That makes a bust worth 0, and a roll a plain weighted sum.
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
        """The chance of holding in each row, if the mover rolls wherever `rolls` is 1."""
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
    """[player, column]: the chances after a hold, each row by the chance of holding there."""
    chances: Floats = np.einsum("prc,rc->pc", after, holds)
    return chances


def _windows(array: Floats, height: int, step: int) -> Floats:
    """Overlapping views of `height` rows. NumPy's own helper takes longer than a small turn."""
    shape = ((len(array) - height) // step + 1, height, array.shape[1])
    row = array.shape[1] * array.itemsize
    return np.ndarray(shape, array.dtype, array, 0, (step * row, row, array.itemsize))
