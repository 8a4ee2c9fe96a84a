"""Counts each player's wins over a series of games."""

from __future__ import annotations

from typing import NamedTuple

from pig_qt.game.players import COLOURS, Player
from pig_qt.game.record import Mark, Record
from pig_qt.game.ways import Game

MATCHES = (2, 3, 5)
"""The numbers of wins that a match can be played to."""


class Tally(NamedTuple):
    to_win: int = 0
    """The number of wins that ends the match. 0 means a series of rematches with no end."""
    wins: tuple[int, ...] = (0,) * len(COLOURS)
    """The wins of each colour. A player keeps their colour from game to game."""

    @property
    def decided(self) -> bool:
        return 0 < self.to_win <= max(self.wins)

    @property
    def is_open_match(self) -> bool:
        return self.to_win > 0 and not self.decided

    def after(self, record: Game) -> Tally:
        """Return the tally with this game's winner counted.

        The tally is unchanged by an unfinished game, a practice game, or a class or party game.
        """
        if not (isinstance(record, Record) and record.over) or Mark.PRACTICE in record.marks:
            return self
        return self.won_by(record.mover)

    def won_by(self, winner: Player) -> Tally:
        """Return the tally with one more win for `winner`.

        If a computer played part of the game in the winner's place, the tally is unchanged.
        """
        colour = None if winner.shared else winner.colour
        return self._replace(wins=tuple(n + (each == colour) for each, n in enumerate(self.wins)))
