"""Roll or Hold? Ten positions, each answered at once."""

from __future__ import annotations

import random
import time
from collections.abc import Generator, Iterator
from dataclasses import replace
from enum import Enum, auto
from functools import partial
from itertools import chain, islice
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from pig_qt.game import Player, Record, Rules
from pig_qt.game.people import Person
from pig_qt.game.players import COLOURS
from pig_qt.models.chunked_task import ChunkedTask
from pig_qt.models.people import People
from pig_qt.models.records.drill_notes import DrillNotes
from pig_qt.models.study.odds_provider import OddsProvider, SolverPool
from pig_qt.models.write_queue import WriteQueue
from pig_qt.storage import answers
from pig_qt.storage.answers import Answer, Position
from pig_qt.storage.seats import player_key
from pig_qt.strategy.odds import Odds
from pig_qt.strategy.teaching import questions
from pig_qt.wording.names import colour_name

LENGTH = 10

MOST_TURNS = 120
"""Slips are looked for in so many of the player's turns: about twelve classic games."""


class Reason(Enum):
    """Why a position is asked."""

    MISSED = auto()
    OWN_SLIP = auto()
    MADE_UP = auto()


class Question(NamedTuple):
    record: Record
    hold: bool
    reason: Reason


class Drill(QObject):
    """Deals the questions once the game is solved, and stores each answer."""

    changed = Signal()

    def __init__(
        self, people: People, write_queue: WriteQueue, solvers: SolverPool, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._people, self._database, self._write_queue = people, people.database, write_queue
        self.provider = OddsProvider(solvers, self)
        self.provider.changed.connect(self._deal)
        self._task = ChunkedTask(self)
        self.questions: list[Question] = []
        self.results: list[bool] = []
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
        return len(self.results) > self.number

    @property
    def missed(self) -> list[bool]:
        """For each wrong answer, whether the right one was to hold."""
        return [q.hold for q, right in zip(self.questions, self.results, strict=False) if not right]

    @property
    def over(self) -> bool:
        return 0 < len(self.questions) == self.number

    def start(self, person: Person) -> None:
        self._person, self._began = person, time.time()
        self._notes = notes = DrillNotes(self._database, person.id, self._began)
        self.questions, self.results, self.number = [], [], 0
        self.earlier = [sum(each) for each in answers.results(notes.answers) if len(each) == LENGTH]
        self.provider.ask(notes.rules)
        self._deal()

    def stop(self) -> None:
        self.blockSignals(True)
        self.provider.release()

    def answer(self, hold: bool) -> None:
        if self.question and not self.answered:
            self.results.append(hold == self.question.hold)
            answer = Answer(Position.of(self.question.record), self._began, self.results[-1])
            if not self._people.is_kept(self._person.id):
                self._people.keep([self._person])
            self._write_queue.add(partial(answers.note, self._database, self._person.id, answer))
            self.changed.emit()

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

    def _on_dealt(self, dealt: list[Question]) -> None:
        if len(dealt) == LENGTH or self.provider.rules == Rules():
            self.questions = dealt
            self.changed.emit()
        else:
            self.provider.ask(Rules())

    def _dealing(self, odds: Odds) -> Generator[float, None, list[Question]]:
        # Seeded by the last answer, so that each drill brings other positions.
        latest = [answer.position.turns for answer in self._notes.answers[-1:]]
        chance = random.Random(f"{self._person.name} {latest}")
        holds = chance.randint(LENGTH // 2 - 1, LENGTH // 2 + 1)
        hand, dealt = questions.Hand(odds, holds, LENGTH - holds), []
        for reason, record in self._candidates(odds, chance):
            if record and (hold := hand.take(record.state)) is not None:
                dealt.append(Question(_seated(record, self._person), hold, reason))
            if hand.full:
                break
            yield len(dealt) / LENGTH
        chance.shuffle(dealt)
        return dealt

    def _candidates(
        self, odds: Odds, chance: random.Random
    ) -> Iterator[tuple[Reason, Record | None]]:
        notes, throws = self._notes, list(odds.rules.dice.throws)
        due = (position.record() for position in notes.due if position.rules == odds.rules)
        yield from ((Reason.MISSED, record) for record in islice(due, 3 * LENGTH))
        slips = chain.from_iterable(
            questions.slips_in(record, _seats_of(record, notes.key), odds)
            for record in notes.games(odds.rules)
        )
        made_up = questions.made_up(odds, lambda: chance.choice(throws), chance.randint)
        for reason, records in (
            (Reason.OWN_SLIP, islice(slips, MOST_TURNS)),
            (Reason.MADE_UP, made_up),
        ):
            for record in records:
                yield reason, record if record and notes.is_new(record) else None


def _seats_of(record: Record, key: int) -> list[int]:
    return [seat for seat, player in enumerate(record.players) if player_key(player) == key]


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
