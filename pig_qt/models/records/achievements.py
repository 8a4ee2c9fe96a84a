"""What a game means for its players: personal bests, a trophy, and their ranks."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from pig_qt.game import Kind, Mark, Record
from pig_qt.game.ways import Game
from pig_qt.models.records.grades import Grades, ranks_of
from pig_qt.models.study.odds_provider import SolverPool
from pig_qt.storage import ladder, statistics
from pig_qt.storage.database import Database
from pig_qt.storage.errors import HistoryError
from pig_qt.storage.rules_data import category_of
from pig_qt.storage.seats import player_key
from pig_qt.strategy.levels import LEVELS, next_to_beat
from pig_qt.strategy.teaching.rank import moves_rank
from pig_qt.wording import results
from pig_qt.wording.ladder import RankChange

SHORTEST_STREAK = 2


def broken_bests(database: Database, record: Game, game: int | None) -> list[str]:
    """A sentence for each, the winner's first. `game` is the record's id in the history."""
    if game is not None and Mark.PRACTICE not in record.marks:
        with suppress(HistoryError):
            return list(_broken(database, record, game))
    return []


def _broken(database: Database, record: Game, game: int) -> Iterator[str]:
    category = category_of(record.rules)
    for seat in record.standings:
        player = record.players[seat]
        if player.shared or not player.is_person:
            continue
        key = player_key(player)
        best = max(record.gains(seat), default=0)
        # A first game breaks nothing.
        before = statistics.best_turn_before(database, category, key, game)
        if before and best > before:
            yield results.best_turn(player, best, before)
        if seat in record.winners:
            streak = statistics.record_streak(database, category, key)
            if streak >= SHORTEST_STREAK:
                yield results.best_streak(player, streak)


class Climb(NamedTuple):
    """A person's first win over a level."""

    beaten: Kind
    following: Kind | None
    """The level to beat next, unless they are at the top."""


def climb_in(database: Database, record: Record, game: int | None) -> Climb | None:
    """`game` is the id in the history of the record, which is over."""
    with suppress(HistoryError):
        won = ladder.trophies(database, record.mover.person)
        if new := [level for level in LEVELS if game and won.get(level) == game]:
            return Climb(new[-1], next_to_beat(won))
    return None


def missed_trophy(database: Database, record: Record) -> bool:
    """Whether the winner has beaten a level for which they still have none."""
    levels = {player.kind for player in record.players if not player.seats_person}
    with suppress(HistoryError):
        won = ladder.trophies(database, record.mover.person)
        return record.mover.is_person and not levels <= won.keys()
    return False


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
                self._games[person] = ladder.ranked_games(database, person)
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
