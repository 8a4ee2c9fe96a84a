"""Starts attempts at challenges, and stores what they earn."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Signal

from pig_qt.game import Record
from pig_qt.game.people import Person
from pig_qt.game.ways import Game
from pig_qt.models.odds_provider import OddsProvider
from pig_qt.models.people import People
from pig_qt.models.session import Session
from pig_qt.models.setup import SeatSetup, players_for
from pig_qt.solo.challenges.catalogue import BY_KEY, Challenge
from pig_qt.solo.challenges.lesson import Lesson, lesson_of
from pig_qt.solo.challenges.scoring import SEAT, Outcome, outcome_of
from pig_qt.storage import challenges as stored
from pig_qt.storage.challenges import Award
from pig_qt.storage.errors import HistoryError


def attempt_at(challenge: Challenge, person: Person, people: People) -> Record:
    """Return a new game of this challenge for this player."""
    # `held` keeps this player, even if somebody else has the same name.
    own = SeatSetup.of(person)._replace(held=True)
    others = (SeatSetup(kind=kind, colour=n) for n, kind in enumerate(challenge.opponents, 1))
    players = zip(players_for([own, *others], people), challenge.scores, strict=True)
    seated = tuple(replace(player, head_start=score) for player, score in players)
    return Record(challenge.rules, seated, challenge=challenge.key)


def challenge_in(game: Game | None) -> Challenge | None:
    """Return the challenge that is being played in this game, or None for an ordinary game."""
    challenge = BY_KEY.get(game.challenge) if isinstance(game, Record) else None
    # A damaged history, or a seat that a guest has left, can give a game another position.
    same = challenge and isinstance(game, Record) and game.opening == challenge.opening
    return challenge if same else None


def awards_in(session: Session, person: Person) -> dict[str, Award]:
    """Return the crowns and stars that a player has earned in each challenge.

    The result is empty if the history cannot be read.
    """
    with suppress(HistoryError):
        return stored.awards_of(session.database, person.id)
    return {}


class Referee(QObject):
    """Watches the challenge being played, and stores the crown and stars when the game ends.

    It asks the solver for the odds when the game starts, so that they are ready at the end.
    """

    changed = Signal()

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._session, self._game = session, session.game
        self.outcome: Outcome | None = None
        """What the current attempt has earned, or None until it is over."""
        self._provider = OddsProvider(session.solvers, self)
        self._provider.changed.connect(self._judge)
        self._game.started.connect(self._on_started)
        self._game.committed.connect(self._judge)
        session.closing.connect(self._provider.release)
        self._on_started()

    @property
    def lesson(self) -> Lesson | None:
        """Advice on when to hold in the current challenge, or None until exact odds are ready."""
        challenge, odds = challenge_in(self._game.record), self._provider.odds
        return lesson_of(challenge, odds) if challenge and odds and odds.exact else None

    def _on_started(self) -> None:
        challenge = challenge_in(self._game.record)
        self._provider.ask(challenge.rules if challenge else None)
        self._judge()

    def _judge(self) -> None:
        record, before = self._game.record, self.outcome
        self.outcome = None
        if isinstance(record, Record) and record.over and challenge_in(record):
            self.outcome = outcome_of(record, self._provider.odds)
            if self.outcome != before and any(award := self.outcome.award):
                database, person = self._session.database, record.players[SEAT].person
                keep = partial(stored.keep, database, person, record.challenge, award)
                self._session.autosave.write_queue.add(keep)
            self.changed.emit()
