"""The wins over a run of games."""

from __future__ import annotations

from typing import NamedTuple

from pig_qt.game.players import COLOURS, Player
from pig_qt.game.record import Mark, Record
from pig_qt.game.ways import Game

MATCHES = (2, 3, 5)
"""The numbers of wins that a match can be played to."""


class Tally(NamedTuple):
    to_win: int = 0
    """The wins that end the match. With 0 there is no match, and only rematches are counted."""
    wins: tuple[int, ...] = (0,) * len(COLOURS)
    """By colour, which stays with a player from game to game."""

    @property
    def decided(self) -> bool:
        return 0 < self.to_win <= max(self.wins)

    @property
    def is_open_match(self) -> bool:
        return self.to_win > 0 and not self.decided

    def after(self, record: Game) -> Tally:
        """With this game's result, if it is a real one of a game in turns."""
        if not (isinstance(record, Record) and record.over) or Mark.PRACTICE in record.marks:
            return self
        return self.won_by(record.mover)

    def won_by(self, winner: Player) -> Tally:
        """A seat that a computer has had for a time wins for nobody."""
        colour = None if winner.shared else winner.colour
        return self._replace(wins=tuple(n + (each == colour) for each, n in enumerate(self.wins)))
