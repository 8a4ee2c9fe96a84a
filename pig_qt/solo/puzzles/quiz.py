"""Positions that are each answered at once, with Roll or Hold. Today's five are such a quiz."""

import time
from collections.abc import Generator
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import partial

from PySide6.QtCore import QObject, Signal

from pig_qt.game import Player, Record, Rules
from pig_qt.game.people import Person
from pig_qt.game.players import COLOURS
from pig_qt.models.chunked_task import ChunkedTask
from pig_qt.models.odds_provider import OddsProvider, SolverPool
from pig_qt.models.people import People
from pig_qt.models.wording.names import colour_name
from pig_qt.models.write_queue import WriteQueue
from pig_qt.solo.puzzles.questions import DAILY, Question, of_the_day
from pig_qt.storage import answers
from pig_qt.storage.answers import Answer, Position
from pig_qt.storage.errors import HistoryError
from pig_qt.strategy import Odds

Dealing = Generator[float, None, list[Question]]


class Quiz(QObject):
    """Deals the questions once the game is solved, and stores each answer."""

    changed = Signal()
    length: int

    def __init__(
        self, people: People, write_queue: WriteQueue, solvers: SolverPool, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._people, self._database, self._write_queue = people, people.database, write_queue
        self.provider = OddsProvider(solvers, self)
        self.provider.changed.connect(self._deal)
        self._task = ChunkedTask(self)
        self.day: date | None = None
        self.questions: list[Question] = []
        self.results: list[bool] = []
        """Whether each answer so far was right."""
        self.number = 0
        """Of the question in view, from 0."""

    @property
    def question(self) -> Question | None:
        """None while the game is being solved, and at the end."""
        return self.questions[self.number] if self.number < len(self.questions) else None

    @property
    def answered(self) -> bool:
        return len(self.results) > self.number

    @property
    def missed(self) -> list[bool]:
        """For each wrong answer, whether the right one was to hold."""
        return [q.hold for q, right in zip(self.questions, self.results, strict=False) if not right]

    @property
    def over(self) -> bool:
        return 0 < len(self.questions) == self.number

    def stop(self) -> None:
        self.blockSignals(True)
        self.provider.release()

    def go_on(self) -> None:
        if self.answered:
            self.number += 1
            self.changed.emit()

    def _deal(self) -> None:
        self._task.stop()
        odds = self.provider.odds
        if odds and not (self.provider.solving or self.questions):
            self._task.start(self._dealing(odds), self._on_dealt)
        self.changed.emit()

    def answer(self, hold: bool) -> None:
        if (asked := self.question) and not self.answered:
            self.results.append(right := hold == asked.hold)
            day = str(self.day or "")
            answer = Answer(Position.of(asked.record), self._began, right, asked.theme, day)
            if not self._people.is_kept(self._person.id):
                self._people.keep([self._person])
            self._write_queue.add(partial(answers.note, self._database, self._person.id, answer))
            self.changed.emit()

    def _begin(self, person: Person, rules: Rules, results: list[bool]) -> None:
        self._person, self._began = person, time.time()
        self.questions, self.results, self.number = [], results, len(results)
        self.provider.ask(rules)
        self._deal()

    def _dealing(self, odds: Odds) -> Dealing:
        raise NotImplementedError

    def _on_dealt(self, dealt: list[Question]) -> None:
        self.questions = [q._replace(record=_seated(q.record, self._person)) for q in dealt]
        self.changed.emit()


class Daily(Quiz):
    """Each person answers a day's five once. They go on where they stopped."""

    length = DAILY

    def start(self, person: Person) -> None:
        self.day, results, self.days = date.today(), list[bool](), 0
        with suppress(HistoryError):
            results, self.days = answers.of_the_day(self._database, person.id, self.day)
        self.days += not results
        self._begin(person, Rules(), results[:DAILY])

    def _dealing(self, odds: Odds) -> Dealing:
        return of_the_day(self.day or date.today(), odds)


def _seated(record: Record, person: Person) -> Record:
    """With this person to move, against people who are named by their colours."""
    count, mover = record.rules.players, record.state.current
    others = [Player(colour_name(n), colour=n) for n in range(len(COLOURS)) if n != person.colour]
    others.sort(key=lambda each: each.name == person.name or each.portrait == person.picture)
    players = [
        replace([person.seated(), *others][(seat - mover) % count], head_start=each.head_start)
        for seat, each in enumerate(record.players)
    ]
    return replace(record, players=tuple(players), marks=frozenset(), helped=frozenset())
