"""Counts each player's wins over a series of rematches or a match."""

from typing import NamedTuple

from PySide6.QtCore import QObject

from pig_qt.game import Mark
from pig_qt.game.tally import Tally
from pig_qt.game.ways import Game
from pig_qt.models.game_model import GameModel, Origin


class OpenMatch(NamedTuple):
    record: Game
    """Any game with the players and the rules of the match."""
    tally: Tally


class Series(QObject):
    """Keeps the count of each player's wins. Games that are viewed or practised do not count."""

    def __init__(self, game: GameModel, parent: QObject) -> None:
        super().__init__(parent)
        self._game = game
        self._before = self._now = Tally()
        self._expected: Tally | None = None
        self._record: Game | None = None
        """The latest game that had the players and the rules of this series."""
        self._applies = False
        """Whether the tally belongs to the current game's players."""
        game.started.connect(self._on_started)
        game.committed.connect(self._count)
        game.jumped.connect(self._count)

    @property
    def before(self) -> Tally:
        """Each player's wins before the current game.

        The tally is empty if the current game's players are not the players of this series.
        """
        return self._before if self._applies else Tally()

    @property
    def tally(self) -> Tally:
        """Each player's wins, including the current game.

        In a game with real dice, undoing the winning move removes that win again.
        """
        return self._now if self._applies else Tally()

    @property
    def open_match(self) -> OpenMatch | None:
        """The undecided match, or None. It stays open while the players view another game."""
        return (
            OpenMatch(self._record, self._now) if self._record and self._now.is_open_match else None
        )

    def expect(self, tally: Tally) -> None:
        """Set how many wins each player has when the next game starts."""
        self._expected = tally

    def _on_started(self) -> None:
        game, expected, self._expected = self._game, self._expected, None
        self._applies = _company(self._record) == _company(game.record)
        if expected is not None:
            self._now = expected
        elif game.origin is Origin.REMATCH:
            self._now = Tally(self.tally.to_win) if self.tally.decided else self.tally
        elif not game.is_copy or (self._now.decided and game.origin is not Origin.REVIEW):
            self._now = Tally()
        self._applies |= expected is not None or not game.is_copy
        self._before = self._now
        self._count()

    def _count(self) -> None:
        record = self._game.record
        if self._applies:
            # Somebody may have been renamed.
            self._record = record
        if record is None or self._game.is_copy or Mark.PRACTICE in record.marks:
            self._before = self._now
        else:
            self._now = self._before.after(record)


def _company(record: Game | None) -> object:
    """Return a value that is equal for games with the same players and rules."""
    if record is None:
        return None
    return record.rules, {(player.colour, player.name) for player in record.players}
