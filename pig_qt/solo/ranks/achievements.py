"""Works out what a finished game changes: new trophies, and the players' ranks."""

from contextlib import suppress
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from pig_qt.game import Kind, Record
from pig_qt.models.odds_provider import SolverPool
from pig_qt.solo.ranks import stored
from pig_qt.solo.ranks.grades import Grades, ranks_of
from pig_qt.solo.ranks.rank import moves_rank
from pig_qt.solo.ranks.trophies import next_to_beat, trophies_of
from pig_qt.solo.ranks.wording import RankChange
from pig_qt.storage.database import Database
from pig_qt.storage.errors import HistoryError
from pig_qt.storage.seats import player_key
from pig_qt.strategy.levels import LEVELS


class Climb(NamedTuple):
    """A person's first win over a level."""

    beaten: Kind
    following: Kind | None
    """The next character to beat, or None if the player has beaten the strongest."""


def climb_in(database: Database, record: Record, game: int | None) -> Climb | None:
    """Return the trophy that a finished game earned, if any. `game` is its id in the database."""
    with suppress(HistoryError):
        won = trophies_of(database, record.mover.person)
        if new := [level for level in LEVELS if game and won.get(level) == game]:
            return Climb(new[-1], next_to_beat(won))
    return None


def next_opponent(database: Database, person: int | None) -> Kind:
    """Return the level above the highest that the player has beaten, or else the top level."""
    beaten: dict[Kind, int] = {}
    with suppress(HistoryError):
        beaten = trophies_of(database, person)
    return next_to_beat(beaten) or LEVELS[-1]


class RankNews(QObject):
    """How a finished game has moved its people's ranks, once it has been reviewed."""

    changed = Signal()

    def __init__(
        self, database: Database, solvers: SolverPool, record: Record, game: int | None
    ) -> None:
        super().__init__()
        self._record, self._game = record, game or 0
        self._games: dict[int, dict[int, bool]] = {}
        self.grades = Grades(database, solvers, self)
        self.players = [
            record.players[n] for n in record.standings if game and moves_rank(record, n)
        ]
        with suppress(HistoryError):
            for person in map(player_key, self.players):
                self._games[person] = stored.ranked_games(database, person)
            self.grades.ask(self._games)
        self.grades.changed.connect(self.changed)

    @property
    def changes(self) -> list[RankChange]:
        found = []
        for player in () if self.grades.left else self.players:
            person = player_key(player)
            games = self.grades.of(person, self._games.get(person, ()))
            if (this := games.pop(self._game, None)) and this.exact:
                *_, before, after = ranks_of(games | {self._game: this}, self._games[person])
                unlucky = this.dice < 0 and player != self._record.mover
                found.append(
                    RankChange(
                        player,
                        before,
                        after,
                        this.real_choices,
                        this.height,
                        unlucky,
                        self._record.real_dice,
                    )
                )
        return found
