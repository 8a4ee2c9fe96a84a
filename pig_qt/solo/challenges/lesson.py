"""Works out the advice shown after a challenge: when to hold, and the win chances behind it."""

from dataclasses import replace
from typing import NamedTuple

from pig_qt.game import State
from pig_qt.solo.challenges.catalogue import Challenge
from pig_qt.strategy import Odds

HABIT = 20
"""The turn total at which most people hold in classic Pig."""


class Lesson(NamedTuple):
    """The best turn total to hold at in a challenge, with an example to show why.

    `position` is the example. In it, the common habit of holding at 20, or at the target, gives the
    wrong move. `if_roll` and `if_hold` are the win chances of the two moves in that position.
    """

    hold_at: int
    position: State
    if_roll: float
    if_hold: float

    @property
    def rolls_on(self) -> bool:
        return self.hold_at > self.position.turn_total


def best_hold(start: State, odds: Odds) -> int:
    """Return the lowest turn total at which holding is best, once any free rolls are used."""
    totals = start.goal - start.scores[0] + 4 * HABIT
    return odds.turn_plan(start, totals).index(True, 1)


def lesson_of(challenge: Challenge, odds: Odds) -> Lesson:
    start = State(challenge.rules, challenge.example or challenge.scores)
    hold_at = best_hold(start, odds)
    usual = min(HABIT, start.goal - start.scores[0])
    position = replace(start, turn_total=usual if hold_at > usual else usual - 1)
    return Lesson(hold_at, position, odds.if_roll(position), odds.if_hold(position))
