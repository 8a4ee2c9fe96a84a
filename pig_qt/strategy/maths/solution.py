"""Stores a solved game's win chances in one array, and maps positions to indices in it."""

from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pig_qt.game import Rules
from pig_qt.strategy.maths.turn import Floats, Indices
from pig_qt.strategy.sizes import bytes_a_chance


class Solution:
    """Every player's win chance in every position between two turns.

    The chances are in the array `after`, which is indexed by [player, score, column]:

    - Player 0 is the *mover*, who has just ended a turn. The others follow in order of play. The
      last player is omitted, because the chances add up to 1.
    - The score is the mover's score, and is below the target.
    - The column stands for one combination of the other players' scores. If `rules.finish_round` is
      set, each seat that the mover can have gets its own columns.

    A *level* is the set of positions whose scores have the same sum. Each seat's columns are sorted
    by the sum of the other players' scores, so its columns for one level are next to each other.
    """

    def __init__(self, rules: Rules, after: NDArray[Any] | None = None) -> None:
        self.rules = rules
        seats = rules.players if rules.finish_round else 1
        shape = (seats, *[rules.target] * (rules.players - 1))
        keys = np.indices(shape, np.int16).reshape(rules.players, -1)
        sums = keys[1:].sum(axis=0, dtype=np.int16)
        order = np.lexsort((sums, keys[0]))
        self.columns: Indices = np.argsort(order).reshape(shape)
        """The number of each column, indexed by the seat and then by each other player's score."""
        self.seats, self.others, self.sums = keys[0, order], keys[1:, order], sums[order]
        shape = (rules.players - 1, rules.target, len(order))
        self.after: NDArray[Any] = np.zeros(shape, storage_type(rules)) if after is None else after
        if (self.after.shape, self.after.dtype) != (shape, storage_type(rules)):
            raise ValueError(f"the array has the wrong shape or type for {rules}")
        self.unit = 1 / np.iinfo(np.uint16).max if self.after.dtype == np.uint16 else 1.0
        """Multiply a stored value by this to get a chance. It is 1 unless integers are stored."""

    def stored(self, chances: Floats) -> Floats:
        """Scale `chances` for storing in `after`, which may hold them as 16-bit integers."""
        return chances if self.unit == 1 else np.rint(chances.clip(0, 1) / self.unit)

    def level(self, total: int) -> tuple[Indices, Indices]:
        """Return all the positions in which the players' scores add up to `total`.

        They come as two parallel arrays: each position's column in `after`, and the mover's score.
        """
        each = self.columns[0].size
        run = np.arange(
            *np.searchsorted(self.sums[:each], (total - self.rules.target + 1, total + 1))
        )
        columns = np.add.outer(np.arange(0, len(self.sums), each), run).ravel()
        return columns, total - self.sums[columns].astype(np.intp)

    def following(self, columns: Indices, scores: Indices) -> Indices:
        """Return the column in `after` that each position has once the next player loses a turn.

        The scores are then unchanged, but the next player has become the one who has just moved.
        `columns` and `scores` give the positions before that turn, as indices into `after`.
        """
        return self.columns.take(self._next_start.take(columns) + scores)

    @cached_property
    def _next_start(self) -> Indices:
        """A look-up table that speeds up `following`. It has one entry for each column.

        Take a column's entry, and add the score of the player who has just moved. The sum is an
        index into the flattened `self.columns`, where the result of `following` is found.
        """
        seats = (self.seats + 1) % len(self.columns)
        keys = (seats, *self.others[1:], np.zeros_like(seats))
        return np.asarray(np.ravel_multi_index(keys, self.columns.shape))

    def after_turn(self, seat: int, others: tuple[int, ...]) -> Floats:
        """Return the exact win chances after `seat` ends a turn, by [player, score of `seat`].

        See `BetweenTurns.after_turn`.
        """
        column = self.columns[(seat % len(self.columns), *others)]
        return with_last(self.after[:, :, column].astype(np.float64) * self.unit).clip(0, 1)


def storage_type(rules: Rules) -> np.dtype[Any]:
    """Return the NumPy type in which the win chances for these rules are stored.

    Games of three or more players use 32 or 16 bits to save memory, which is still precise enough.
    """
    return np.dtype({8: np.float64, 4: np.float32, 2: np.uint16}[bytes_a_chance(rules)])


def with_last(chances: Floats, total: Floats | float = 1) -> Floats:
    """Return `chances` with a row added for the last player, so each column sums to `total`."""
    return np.concatenate([chances, total - chances.sum(axis=0, keepdims=True)])
