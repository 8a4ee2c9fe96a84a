"""The model of the Puzzles page, which tracks one player's progress through a set of puzzles."""

from collections.abc import Callable, Generator
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import partial

from PySide6.QtCore import QObject, Signal

from pig_qt.game import Player, Record, Rules
from pig_qt.game.people import FAMILY, Person
from pig_qt.game.players import COLOURS
from pig_qt.models.chunked_task import ChunkedTask
from pig_qt.models.odds_provider import OddsProvider
from pig_qt.models.session import Session
from pig_qt.models.wording.names import colour_name
from pig_qt.solo.puzzles import sets, today
from pig_qt.solo.puzzles.past import PlayerPast
from pig_qt.solo.puzzles.questions import Question, Search
from pig_qt.storage import answers
from pig_qt.storage.answers import Answer, Position
from pig_qt.storage.errors import HistoryError
from pig_qt.strategy import Odds


class Quiz(QObject):
    """Picks a set of puzzles once the solver's odds are ready, and stores each answer.

    Call `start_daily` first.
    """

    changed = Signal()

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._people, self._database = session.people, session.database
        self._write_queue = session.autosave.write_queue
        self.provider = OddsProvider(session.solvers, self)
        self.provider.changed.connect(self._deal_if_solved)
        self._task = ChunkedTask(self)
        self.day: date | None = None
        """The date of the five daily puzzles, or None during a set from More Puzzles."""
        self.length = sets.DAILY
        self.questions: list[Question] = []
        """The puzzles that have been chosen for this set so far."""
        self.results: list[bool] = []
        """Whether each answer so far was right."""
        self.number = 0
        """The index of the puzzle in view."""

    @property
    def question(self) -> Question | None:
        """The current puzzle, or None while it is being chosen or once the set is finished."""
        return self.questions[self.number] if self.number < len(self.questions) else None

    @property
    def answered(self) -> bool:
        return len(self.results) > self.number

    @property
    def over(self) -> bool:
        return self.number == self.length

    @property
    def missed(self) -> list[Question]:
        return [q for q, right in zip(self.questions, self.results, strict=False) if not right]

    def family_today(self) -> list[tuple[Person, list[bool]]]:
        """Return a (person, results) pair for each family member who has begun today's puzzles.

        The results have one item for each puzzle answered, which is True if the answer was right.
        """
        results: dict[int, list[bool]] = {}
        with suppress(HistoryError):
            results = answers.of_the_day(self._database, today.today())
        found = ((self._people.get(person), own[: sets.DAILY]) for person, own in results.items())
        return [(person, own) for person, own in found if person and person.group == FAMILY]

    def start_daily(self, person: Person) -> None:
        """Start today's five puzzles, at the first one that this player has not answered."""
        self.person, self.day = person, today.today()
        results = next((own for who, own in self.family_today() if who.id == person.id), [])
        self._begin(partial(sets.daily_five, self.day), sets.DAILY, Rules(), results)

    def start_more(self) -> None:
        self.day = None
        past = PlayerPast(self._database, self.person.id, today.today())
        self._begin(partial(sets.ten_more, past), sets.MORE, past.rules, [])

    def answer(self, hold: bool) -> None:
        if (asked := self.question) and not self.answered:
            self.results.append(right := hold == asked.hold)
            answer = Answer(Position.of(asked.record), self._began, right, str(self.day or ""))
            if not self._people.is_kept(self.person.id):
                self._people.keep([self.person])
            self._write_queue.add(partial(answers.note, self._database, self.person.id, answer))
            self.changed.emit()

    def go_on(self) -> None:
        if self.answered:
            self.number += 1
            self.changed.emit()

    def stop(self) -> None:
        self.blockSignals(True)
        self.provider.release()

    def _begin(
        self, search: Callable[[Odds], Search], length: int, rules: Rules, results: list[bool]
    ) -> None:
        self._search, self.length, self._began = search, length, today.now().timestamp()
        self.questions, self.results, self.number = [], results, len(results)
        self.provider.ask(rules)
        self._deal_if_solved()

    def _deal_if_solved(self) -> None:
        self._task.stop()
        if self.provider.odds and not self.provider.solving:
            self.questions = []
            self._task.start(self._dealing(self.provider.odds), self._on_dealt)
        self.changed.emit()

    def _dealing(self, odds: Odds) -> Generator[float, None, int]:
        for found in self._search(odds):
            if found:
                self.questions.append(found._replace(record=_seated(found.record, self.person)))
                if len(self.questions) == min(self.number + 1, self.length):
                    self.changed.emit()
            yield len(self.questions) / self.length
        return len(self.questions)

    def _on_dealt(self, count: int) -> None:
        if not count and self.provider.rules != Rules():
            # This game has no fair puzzles left, but classic Pig always has.
            self.provider.ask(Rules())
        elif count < self.length:
            self.length = count
            self.changed.emit()


def _seated(record: Record, person: Person) -> Record:
    """Return a copy of `record` in which `person` is the player whose turn it is.

    The opponents are renamed after their colours.
    """
    count, mover = record.rules.players, record.state.current
    others = [Player(colour_name(n), colour=n) for n in range(len(COLOURS)) if n != person.colour]
    others.sort(key=lambda each: each.name == person.name or each.portrait == person.picture)
    players = [
        replace([person.seated(), *others][(seat - mover) % count], head_start=each.head_start)
        for seat, each in enumerate(record.players)
    ]
    return replace(record, players=tuple(players), marks=frozenset(), helped=frozenset())
