"""The layout of a solved game."""

import numpy as np

from pig_qt.game import Rules
from pig_qt.strategy.maths.turn import Floats, Indices, TurnSolver


class Solution:
    """Everybody's chances after each way to end a turn, seen from the player who ends it.

    `after[player, score, column]` counts players from the mover, and leaves out the last, who has
    what remains. A column is the other players' scores in their order of play, and the mover's
    seat if the round is to be finished. Columns are sorted by the sum of those scores, so the
    positions with one sum of all scores, a level, are one run of columns.
    """

    def __init__(self, rules: Rules, after: Floats | None = None) -> None:
        self.rules = rules
        seats = rules.players if rules.finish_round else 1
        self._shape = (seats, *[rules.target] * (rules.players - 1))
        keys = np.indices(self._shape).reshape(rules.players, -1)
        order = np.argsort(keys[1:].sum(axis=0), kind="stable")
        self._columns = np.argsort(order).reshape(self._shape)
        self.seats: Indices = keys[0, order]
        self.others: Indices = keys[1:, order]
        self.sums: Indices = self.others.sum(axis=0)
        shape = (rules.players - 1, rules.target + TurnSolver(rules.dice).beyond(rules), len(order))
        # Single precision halves the large solutions, and is far finer than their tolerance.
        dtype = np.float64 if rules.players == 2 else np.float32
        self.after: Floats = np.zeros(shape, dtype) if after is None else after
        if self.after.shape != shape:
            raise ValueError(
                f"a solution for {rules} has the shape {shape}, not {self.after.shape}"
            )

    def level(self, total: int) -> tuple[Indices, Indices]:
        """The columns and the mover's scores of the positions whose scores add up to `total`."""
        columns = np.arange(*np.searchsorted(self.sums, (total - self.rules.target + 1, total + 1)))
        return columns, total - self.sums[columns]

    def following(self, columns: Indices, scores: Indices) -> Indices:
        """The next player's columns, when the mover ends the turn with `scores`."""
        seats = (self.seats[columns] + 1) % self._shape[0]
        found: Indices = self._columns[(seats, *self.others[1:, columns], scores)]
        return found

    def after_turn(self, seat: int, others: tuple[int, ...]) -> Floats:
        """[player, score] for one column, and each score below the target."""
        column = self._columns[(seat % self._shape[0], *others)]
        return with_last(self.after[:, : self.rules.target, column].astype(np.float64)).clip(0, 1)


def with_last(chances: Floats, total: Floats | float = 1) -> Floats:
    """`chances` with a row for the last player, so that each column adds up to `total`."""
    return np.concatenate([chances, total - chances.sum(axis=0, keepdims=True)])
