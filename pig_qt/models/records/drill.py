"""Roll or Hold? Ten positions, each answered at once."""

from __future__ import annotations

import random
import time
from collections.abc import Iterator
from dataclasses import replace
from enum import Enum, auto
from functools import partial
from itertools import chain, islice
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, Signal

from pig_qt.game import Kind, Player, Record, Rules, distinct_names
from pig_qt.models.records.backlog import Backlog
from pig_qt.models.records.drill_notes import DrillNotes
from pig_qt.models.study.oracle import Oracle, Workshop
from pig_qt.storage import answers
from pig_qt.storage.answers import Answer, Position
from pig_qt.storage.database import Database
from pig_qt.storage.history import player_key
from pig_qt.strategy.teaching import questions
from pig_qt.wording.names import default_name

if TYPE_CHECKING:
    from pig_qt.strategy.odds import Odds

LENGTH = 10


class Source(Enum):
    MISSED = auto()
    OWN_SLIP = auto()
    MADE_UP = auto()


class Question(NamedTuple):
    record: Record
    hold: bool
    source: Source


class Drill(QObject):
    """Deals the questions once the game is solved, and stores each answer."""

    changed = Signal()

    def __init__(
        self, database: Database, backlog: Backlog, workshop: Workshop, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._database, self._backlog = database, backlog
        self.oracle = Oracle(workshop, self)
        self.oracle.changed.connect(self._deal)
        self.questions: list[Question] = []
        self.marks: list[bool] = []
        """Whether each answer so far was right."""
        self.number = 0
        """Of the question in view, from 0."""
        self.earlier: list[int] = []
        """The right answers in each of the player's earlier drills that were finished."""

    @property
    def question(self) -> Question | None:
        """None while the game is being solved, and at the end."""
        return self.questions[self.number] if self.number < len(self.questions) else None

    @property
    def answered(self) -> bool:
        return len(self.marks) > self.number

    @property
    def over(self) -> bool:
        return 0 < len(self.questions) == self.number

    def start(self, name: str) -> None:
        self._name, self._began = name, time.time()
        self._notes = notes = DrillNotes(self._database, name, self._began)
        self.questions, self.marks, self.number = [], [], 0
        self.earlier = [sum(each) for each in answers.results(notes.answers) if len(each) == LENGTH]
        self.oracle.ask(notes.rules)
        self._deal()

    def answer(self, hold: bool) -> None:
        if self.question and not self.answered:
            self.marks.append(hold == self.question.hold)
            answer = Answer(Position.of(self.question.record), self._began, self.marks[-1])
            self._backlog.add(partial(answers.note, self._database, self._name, answer))
            self.changed.emit()

    def go_on(self) -> None:
        if self.answered:
            self.number += 1
            self.changed.emit()

    def _deal(self) -> None:
        odds = self.oracle.odds
        if odds and not (self.oracle.solving or self.questions):
            dealt = self._questions(odds)
            if len(dealt) == LENGTH or odds.rules == Rules():
                self.questions = dealt
            else:
                self.oracle.ask(Rules())
        self.changed.emit()

    def _questions(self, odds: Odds) -> list[Question]:
        # Seeded by the last drill, so that each answer given brings other positions.
        latest = [answer.drill for answer in self._notes.answers[-1:]]
        chance = random.Random(f"{self._notes.key} {latest}")
        sources: dict[Record, Source] = {}

        def offered() -> Iterator[Record]:
            for source, record in self._candidates(odds, chance):
                sources.setdefault(record, source)
                yield record

        holds = chance.randint(LENGTH // 2 - 1, LENGTH // 2 + 1)
        records = questions.deal(offered(), odds, holds, LENGTH - holds)
        chance.shuffle(records)
        return [
            Question(_seated(r, self._name), bool(questions.answer(r.state, odds)), sources[r])
            for r in records
        ]

    def _candidates(self, odds: Odds, chance: random.Random) -> Iterator[tuple[Source, Record]]:
        notes, throws = self._notes, list(odds.rules.dice.throws)
        due = (position.record() for position in notes.due if position.rules == odds.rules)
        yield from ((Source.MISSED, record) for record in islice(filter(None, due), 3 * LENGTH))
        slips = chain.from_iterable(
            questions.slips_in(record, _seats_of(record, notes.key), odds)
            for record in notes.games(odds.rules)
        )
        made_up = questions.made_up(odds, lambda: chance.choice(throws), chance.randint)
        for source, records in ((Source.OWN_SLIP, slips), (Source.MADE_UP, made_up)):
            yield from ((source, r) for r in records if Position.of(r) not in notes.asked)


def _seats_of(record: Record, key: str) -> list[int]:
    return [seat for seat, player in enumerate(record.players) if player_key(player) == key]


def _seated(record: Record, name: str) -> Record:
    """With this person to move, in the first colour, against people who are named by theirs."""
    count, mover = record.rules.players, record.state.current
    names = distinct_names([name, *(default_name(c, Kind.HUMAN) for c in range(1, count))])
    players = [
        Player(names[(seat - mover) % count], Kind.HUMAN, (seat - mover) % count, each.head_start)
        for seat, each in enumerate(record.players)
    ]
    return replace(record, players=tuple(players), marks=frozenset())
