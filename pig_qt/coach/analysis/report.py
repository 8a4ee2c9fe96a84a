"""Collects one player's grade, recurring mistake and key choice from a review."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from pig_qt.coach.analysis.grading import Grade, grade
from pig_qt.coach.analysis.situation import Situation, situation
from pig_qt.game import HOLD
from pig_qt.strategy.judging import Judgement, Review
from pig_qt.strategy.odds import Odds

VISIBLE = 0.001
"""The smallest loss of win chance that shows in a percentage with one decimal place."""


class Habit(NamedTuple):
    """The pattern that most of a player's mistakes share."""

    too_early: bool
    """True if the player held too early, and False if the player rolled too long."""
    when: Situation | None
    """The situation in which the mistakes happened, or None if they share no situation."""
    times: int
    slips: int


class Report(NamedTuple):
    seat: int
    grade: Grade
    habit: Habit | None
    lesson: int | None
    """The move number of the costliest choice, or of the closest one if none cost anything."""


def report(review: Review, seat: int, odds: Odds) -> Report:
    graded = grade(review, seat, odds)
    choices = {number: review.moves[number - 1] for number in graded.choices}
    lesson = max(choices, key=lambda number: choices[number].lost, default=None)
    if lesson and choices[lesson].lost < VISIBLE:
        lesson = _closest_right(choices, odds)
    return Report(seat, graded, _habit([move for move in choices.values() if move.grade]), lesson)


def _closest_right(choices: dict[int, Judgement], odds: Odds) -> int | None:
    """Return the move number of the closest choice whose two win chances visibly differ."""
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
