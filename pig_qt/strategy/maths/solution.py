"""Stores a solved game's win chances in one array, and finds each position in it."""

from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pig_qt.game import Rules
from pig_qt.strategy.maths.turn import Floats, Indices
from pig_qt.strategy.sizes import bytes_a_chance


class Solution:
    """Every player's win chance after each possible end of a turn.

    In `after[player, score, column]`, players are counted from the mover, who has just ended the
    turn. The last player is omitted, because the chances add up to 1. `score` is the mover's score,
    below the target. A column stands for the other players' scores in order of play, and also for
    the mover's seat if the rules finish the round.

    A *level* is the set of positions whose scores have the same sum. Each seat's columns are sorted
    by the sum of the other scores, so a level is one contiguous range of columns for each seat.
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
            raise ValueError(f"this is not the layout of a solution for {rules}")
        self.unit = 1 / np.iinfo(np.uint16).max if self.after.dtype == np.uint16 else 1.0
        """The chance that a stored 1 stands for."""

    def stored(self, chances: Floats) -> Floats:
        """Convert `chances` to the unit in which `after` stores them."""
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
        """Return the same positions as the next player sees them, as column numbers in `after`.

        The mover, whose positions are in `columns`, ends the turn with `scores`.
        """
        return self.columns.take(self._next_start.take(columns) + scores)

    @cached_property
    def _next_start(self) -> Indices:
        """For each column, the flat index in `columns` of the next player's column.

        It assumes that the mover ends on 0. Add the mover's score to get the index for any other
        score.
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
    """Return the type in which chances are stored.

    With three or more players, single precision or even 16 bits is far more precise than needed.
    """
    return np.dtype({8: np.float64, 4: np.float32, 2: np.uint16}[bytes_a_chance(rules)])


def with_last(chances: Floats, total: Floats | float = 1) -> Floats:
    """Return `chances` with a row added for the last player, so each column sums to `total`."""
    return np.concatenate([chances, total - chances.sum(axis=0, keepdims=True)])
