"""All that a review has to tell one player."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from pig_qt.coach.analysis.grading import Grade, grade
from pig_qt.coach.analysis.situation import Situation, situation
from pig_qt.game import HOLD
from pig_qt.strategy.judging import Judgement, Review
from pig_qt.strategy.odds import Odds

VISIBLE = 0.001
"""A choice that gives away less does not show in chances with one decimal."""


class Habit(NamedTuple):
    """What most of a player's slips have in common."""

    too_early: bool
    """Whether they held too early, or else rolled too long."""
    when: Situation | None
    """None if it is in no situation in particular."""
    times: int
    slips: int


class Report(NamedTuple):
    seat: int
    grade: Grade
    habit: Habit | None
    lesson: int | None
    """The number of the costliest choice, or if none cost anything, of the closest real one."""


def report(review: Review, seat: int, odds: Odds) -> Report:
    graded = grade(review, seat, odds)
    choices = {number: review.moves[number - 1] for number in graded.choices}
    lesson = max(choices, key=lambda number: choices[number].lost, default=None)
    if lesson and choices[lesson].lost < VISIBLE:
        lesson = _closest_right(choices, odds)
    return Report(seat, graded, _habit([move for move in choices.values() if move.grade]), lesson)


def _closest_right(choices: dict[int, Judgement], odds: Odds) -> int | None:
    """Of those whose two chances can be told apart."""
    margins = {}
    for number, move in choices.items():
        state = move.step.before
        if (margin := abs(odds.if_hold(state) - odds.if_roll(state))) >= 2 * VISIBLE:
            margins[number] = margin
    return min(margins, key=margins.__getitem__, default=None)


def _habit(slips: list[Judgement]) -> Habit | None:
    kinds = [(slip.step.move is HOLD, situation(slip.step.before)) for slip in slips]
    exactly: list[tuple[bool, Situation | None]] = [k for k in kinds if k[1] is not Situation.LEVEL]
    for counted in (exactly, [(too_early, None) for too_early, _ in kinds]):
        for (too_early, when), times in Counter(counted).most_common(1):
            if times >= 2 and 2 * times > len(slips):
                return Habit(too_early, when, times, len(slips))
    return None
