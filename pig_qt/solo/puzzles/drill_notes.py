"""What the history knows of one person that a drill can use."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date

from pig_qt.game import Record, Rules
from pig_qt.game.people import FAMILY, Person
from pig_qt.models.people import People
from pig_qt.solo.ranks import stored
from pig_qt.storage import answers, history, listing
from pig_qt.storage.answers import Position
from pig_qt.storage.database import Database
from pig_qt.storage.errors import HistoryError
from pig_qt.strategy import solvable

LATEST = 12
"""Slips are looked for in so many games."""


def who_drills(people: People, seated: Sequence[int | None]) -> list[Person]:
    """Those at the table come first. Then it goes by who played last."""
    family = people.members(FAMILY, unnamed=True) or [people.last_to_play]
    return sorted(family, key=lambda each: (each.id not in seated, -each.played))


class DrillNotes:
    """If the history cannot be read they are empty, and the drill goes on without them."""

    def __init__(self, database: Database, person: int, now: float) -> None:
        self._database, self.key = database, person
        self.answers: list[answers.Answer] = []
        self._games: dict[int, Rules] = {}
        with suppress(HistoryError):
            self.answers = answers.given_by(database, person)
            self._games = self._latest_games()
        latest = {answer.position: answer for answer in self.answers}
        self._asked = set(latest)
        today = (
            a for a in latest.values() if date.fromtimestamp(a.drill) == date.fromtimestamp(now)
        )
        missed = (answer.position.record() for answer in today if not answer.correct)
        self._missed_today = {record.state for record in missed if record}
        self.due: list[Position] = [
            answer.position
            for answer in sorted(latest.values(), key=lambda answer: answer.drill)
            if not answer.correct and date.fromtimestamp(answer.drill) < date.fromtimestamp(now)
        ]
        """Missed on an earlier day, and not yet put right. Oldest first."""

    @property
    def rules(self) -> Rules:
        """One drill is of one game: that of a missed position, or else the one most played."""
        played = Counter(rules for rules in self._games.values() if solvable(rules))
        wanted = [position.rules for position in self.due if solvable(position.rules)]
        return next(iter(wanted or [rules for rules, _ in played.most_common()]), Rules())

    def is_new(self, record: Record) -> bool:
        """Other moves can lead to a position that was missed today, which waits for its day."""
        return Position.of(record) not in self._asked and record.state not in self._missed_today

    def games(self, rules: Rules) -> Iterator[Record]:
        """Only finished ones, so that a drill is no help in any game."""
        for game in (game for game, its in self._games.items() if its == rules):
            with suppress(HistoryError):
                if isinstance(record := history.load(self._database, game).record, Record):
                    yield record

    def _latest_games(self) -> dict[int, Rules]:
        if not self._database.exists:
            return {}
        games = stored.latest_games(self._database, self.key, LATEST)
        found = listing.summaries(self._database, games)
        return {
            game.id: game.rules
            for game in map(found.get, games)
            if game and isinstance(game.rules, Rules)
        }
