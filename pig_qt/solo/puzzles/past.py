"""Reads a player's earlier answers and games, which are used to choose puzzles for them."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from datetime import date

from pig_qt.game import Record, Rules
from pig_qt.solo.ranks import stored
from pig_qt.storage import answers, history, listing
from pig_qt.storage.answers import Position
from pig_qt.storage.database import Database
from pig_qt.storage.errors import HistoryError
from pig_qt.storage.seats import player_key
from pig_qt.strategy import solvable

LATEST_GAMES = 12
"""How many of the player's games are searched for mistakes."""


class PlayerPast:
    """One player's answers and latest games. Both are empty if the history cannot be read."""

    def __init__(self, database: Database, person: int, today: date) -> None:
        self._database, self._person = database, person
        given: list[answers.Answer] = []
        self._games: dict[int, Rules] = {}
        with suppress(HistoryError):
            given = answers.given_by(database, person)
            self._games = self._latest_games()
        self.seed = f"{today} {given[-1].position.turns if given else ''}"
        """The random seed for the next set of puzzles. It depends on the date and last answer."""
        latest = {answer.position: answer for answer in given}
        self._asked = set(latest)
        missed = sorted((a for a in latest.values() if not a.correct), key=lambda a: a.began)
        self.due = [a.position for a in missed if date.fromtimestamp(a.began) < today]
        """The puzzles to ask again, oldest first.

        The player got each of them wrong on an earlier day, and has not got it right since.
        """
        recent = (a.position.record() for a in missed if date.fromtimestamp(a.began) >= today)
        self._missed_today = {record.state for record in recent if record}

    @property
    def rules(self) -> Rules:
        """The game rules for the player's next set of puzzles.

        If a wrongly answered puzzle is due to be asked again, its rules are used. Otherwise, the
        most common rules among the player's recent games are used. Rules that cannot be solved
        exactly are skipped, and the fallback is classic Pig.
        """
        played = Counter(self._games.values()).most_common()
        wanted = [position.rules for position in self.due] + [rules for rules, _ in played]
        return next(filter(solvable, wanted), Rules())

    def is_new(self, record: Record) -> bool:
        """Whether the position in `record` can be offered as a new puzzle.

        Return False if the player has answered that puzzle before, or got the same position wrong
        today.
        """
        return Position.of(record) not in self._asked and record.state not in self._missed_today

    def games(self, rules: Rules) -> Iterator[Record]:
        """Yield the player's latest finished games with these rules."""
        for game in (game for game, its in self._games.items() if its == rules):
            with suppress(HistoryError):
                if isinstance(record := history.load(self._database, game).record, Record):
                    yield record

    def seats_in(self, game: Record) -> list[int]:
        return [seat for seat, each in enumerate(game.players) if player_key(each) == self._person]

    def _latest_games(self) -> dict[int, Rules]:
        if not self._database.exists:
            return {}
        games = stored.latest_games(self._database, self._person, LATEST_GAMES)
        found = listing.summaries(self._database, games)
        return {
            game.id: game.rules
            for game in map(found.get, games)
            if game and isinstance(game.rules, Rules)
        }
