"""Works out the advice shown after a challenge: the best turn total to hold at."""

from typing import NamedTuple

from pig_qt.game import State
from pig_qt.solo.challenges.catalogue import Challenge
from pig_qt.strategy import Odds

HABIT = 20
"""The turn total at which most people hold in classic Pig."""


class Lesson(NamedTuple):
    """The best turn total to hold at in a challenge, when the players have these scores."""

    scores: tuple[int, ...]
    hold_at: int
    rolls_on: bool
    """True if `hold_at` is above 20, or is more than is needed to reach the target."""


def best_hold(start: State, odds: Odds) -> int:
    """Return the lowest turn total at which holding is best, once any free rolls are used."""
    totals = start.goal - start.scores[0] + 4 * HABIT
    return odds.turn_plan(start, totals).index(True, 1)


def lesson_of(challenge: Challenge, odds: Odds) -> Lesson:
    start = State(challenge.rules, challenge.example or challenge.scores)
    hold_at = best_hold(start, odds)
    usual = min(HABIT, start.goal - start.scores[0])
    return Lesson(start.scores, hold_at, rolls_on=hold_at > usual)
