"""Roll or Hold? Ten positions, of one theme or of all, and a person's own slips first."""

import time
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice, repeat

from pig_qt.game import Record, Rules, State
from pig_qt.game.draws import Draws
from pig_qt.game.people import Person
from pig_qt.solo.puzzles import questions
from pig_qt.solo.puzzles.drill_notes import DrillNotes
from pig_qt.solo.puzzles.questions import CHOICE, PuzzleTheme, Question, Reason
from pig_qt.solo.puzzles.quiz import Dealing, Quiz
from pig_qt.storage import answers
from pig_qt.storage.seats import player_key
from pig_qt.strategy import Odds, solvable

LENGTH = 10
MOST_OWN = 4
"""Of a person's slips and misses. More would let the opposite of their habit do well."""
MOST_TURNS = 120
"""Slips are looked for in so many of the player's turns: about twelve classic games."""
MASTERY = 9
"""Right answers, among the latest ten of a theme."""


class Drill(Quiz):
    length = LENGTH

    def start(self, person: Person, theme: PuzzleTheme | None = None) -> None:
        self.theme, self._notes = theme, DrillNotes(self._database, person.id, time.time())
        drills = answers.results(self._notes.answers)
        self.earlier = [sum(each) for each in drills if len(each) == LENGTH]
        """The right answers in each of the player's earlier drills that were finished."""
        rules = self._for_theme(self._notes.rules)
        self._begin(person, rules if solvable(rules) else self._for_theme(Rules()), [])

    @property
    def mastered(self) -> list[PuzzleTheme]:
        results = defaultdict[str, list[bool]](list)
        for answer in self._notes.answers:
            results[answer.theme].append(answer.correct)
        for asked, right in zip(self.questions, self.results, strict=False):
            results[asked.theme].append(right)
        return [theme for theme in PuzzleTheme if sum(results[theme][-LENGTH:]) >= MASTERY]

    def _for_theme(self, rules: Rules) -> Rules:
        lacking = self.theme is PuzzleTheme.LAST_TURN and not rules.has_last_round
        return replace(rules, last_turn=True) if lacking else rules

    def _on_dealt(self, dealt: list[Question]) -> None:
        """A game that has too few such positions gives way to classic Pig."""
        if dealt or self.provider.rules == self._for_theme(Rules()):
            super()._on_dealt(dealt)
        else:
            self.provider.ask(self._for_theme(Rules()))

    def _dealing(self, odds: Odds) -> Dealing:
        # Seeded by the last answer, so that each drill brings other positions.
        latest = [answer.position.turns for answer in self._notes.answers[-1:]]
        draws = Draws(f"{self._person.name} {self.theme} {latest}")
        mixed = [
            t for t in PuzzleTheme if t is not PuzzleTheme.LAST_TURN or odds.rules.has_last_round
        ]
        themes = [self.theme] if self.theme else mixed
        own, pools = dict[State, Question](), {theme: list[Question]() for theme in themes}
        for asked in self._own(odds):
            if asked and asked.theme in pools and len(own) < MOST_OWN:
                own[asked.record.state] = asked
            yield 0
        for asked in questions.made_up(odds, draws):
            if asked and asked.theme in pools and self._notes.is_new(asked.record):
                pools[asked.theme].append(asked)
            if min(map(len, pools.values())) >= (2 * CHOICE if self.theme else CHOICE):
                break
            yield 0
        plenty = [pool for pool in pools.values() if len(pool) >= CHOICE / 2]
        if len(plenty) < (len(pools) + 1) // 2:
            return []
        # A place for each theme, and the rest for whatever evens the set out.
        free = chain(plenty[: LENGTH - len(own) - 3], repeat([*chain(*plenty)]))
        places = [*([each] for each in own.values()), *islice(free, LENGTH - len(own))]
        return questions.balanced(places, draws, thumbs=1 if self.theme else None)

    def _own(self, odds: Odds) -> Iterator[Question | None]:
        notes = self._notes
        due = (position.record() for position in notes.due if position.rules == odds.rules)
        for record in filter(None, islice(due, 3 * LENGTH)):
            yield questions.question(record, odds, Reason.MISSED)
        slips = chain.from_iterable(
            questions.slips_in(record, _seats_of(record, notes.key), odds)
            for record in notes.games(odds.rules)
        )
        for slip in islice(slips, MOST_TURNS):
            yield slip if slip and notes.is_new(slip.record) else None


def _seats_of(record: Record, key: int) -> list[int]:
    return [seat for seat, player in enumerate(record.players) if player_key(player) == key]
