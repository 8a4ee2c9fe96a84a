"""The layout of a solved game."""

from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pig_qt.game import Rules
from pig_qt.strategy.maths.turn import Floats, Indices
from pig_qt.strategy.sizes import bytes_a_chance


class Solution:
    """Everybody's chances after each way to end a turn, seen from the player who ends it.

    `after[player, score, column]` counts players from the mover, and leaves out the last, who has
    what remains. It has the scores below the target. A column is the other players' scores in
    their order of play, and the mover's seat if the round is to be finished. Each seat's columns
    are sorted by the sum of those scores, so the positions with one sum of all scores, a level,
    are one run of columns for each seat.
    """

    def __init__(self, rules: Rules, after: NDArray[Any] | None = None) -> None:
        self.rules = rules
        seats = rules.players if rules.finish_round else 1
        shape = (seats, *[rules.target] * (rules.players - 1))
        keys = np.indices(shape, np.int16).reshape(rules.players, -1)
        sums = keys[1:].sum(axis=0, dtype=np.int16)
        order = np.lexsort((sums, keys[0]))
        self.columns: Indices = np.argsort(order).reshape(shape)
        """By seat, and by each other player's score."""
        self.seats, self.others, self.sums = keys[0, order], keys[1:, order], sums[order]
        shape = (rules.players - 1, rules.target, len(order))
        self.after: NDArray[Any] = np.zeros(shape, storage_type(rules)) if after is None else after
        if (self.after.shape, self.after.dtype) != (shape, storage_type(rules)):
            raise ValueError(f"this is not the layout of a solution for {rules}")
        self.unit = 1 / np.iinfo(np.uint16).max if self.after.dtype == np.uint16 else 1.0
        """The chance that a stored 1 stands for."""

    def stored(self, chances: Floats) -> Floats:
        """`chances`, ready to be put into `after`."""
        return chances if self.unit == 1 else np.rint(chances.clip(0, 1) / self.unit)

    def level(self, total: int) -> tuple[Indices, Indices]:
        """The columns and the mover's scores of the positions whose scores add up to `total`."""
        each = self.columns[0].size
        run = np.arange(
            *np.searchsorted(self.sums[:each], (total - self.rules.target + 1, total + 1))
        )
        columns = np.add.outer(np.arange(0, len(self.sums), each), run).ravel()
        return columns, total - self.sums[columns].astype(np.intp)

    def following(self, columns: Indices, scores: Indices) -> Indices:
        """The next player's columns, when the mover ends the turn with `scores`."""
        return self.columns.take(self._next_start.take(columns) + scores)

    @cached_property
    def _next_start(self) -> Indices:
        """For each column, where in `columns` the next player's are, from a score of 0 up."""
        seats = (self.seats + 1) % len(self.columns)
        keys = (seats, *self.others[1:], np.zeros_like(seats))
        return np.asarray(np.ravel_multi_index(keys, self.columns.shape))

    def after_turn(self, seat: int, others: tuple[int, ...]) -> Floats:
        """[player, score] for one column."""
        column = self.columns[(seat % len(self.columns), *others)]
        return with_last(self.after[:, :, column].astype(np.float64) * self.unit).clip(0, 1)


def storage_type(rules: Rules) -> np.dtype[Any]:
    """Single precision is far finer than a game of three needs, and so is 16 bits."""
    return np.dtype({8: np.float64, 4: np.float32, 2: np.uint16}[bytes_a_chance(rules)])


def with_last(chances: Floats, total: Floats | float = 1) -> Floats:
    """`chances` with a row for the last player, so that each column adds up to `total`."""
    return np.concatenate([chances, total - chances.sum(axis=0, keepdims=True)])
