"""Sums up one player's game: their grade, their worst habit and their biggest mistake."""

from __future__ import annotations

from typing import NamedTuple

from pig_qt.coach.analysis.grading import Grade, grade, height_of
from pig_qt.coach.analysis.situation import Situation, situation
from pig_qt.game import HOLD, characters
from pig_qt.strategy.judging import GRADES, Judgement, Review
from pig_qt.strategy.odds import Odds

MATTERS = GRADES[1]
"""A choice is a key moment only if it cost at least this much win chance."""
FEWEST_FOR_BAR = 3
"""The review fills its Choices bar only if at least this many moves count (see `is_real`)."""


class Habit(NamedTuple):
    """The kind of a player's biggest mistake, such as holding too early."""

    too_early: bool
    """True if the player held too early, and False if the player rolled too long."""
    when: Situation | None
    """The situation, such as being behind, in which the player made every mistake of this kind.

    It is None if the situations differed, or if the scores were about level each time.
    """
    times: int


class Report(NamedTuple):
    seat: int
    grade: Grade
    skill: float | None
    """How good the choices were, from 0 to 1, or None if there were too few to judge."""
    habit: Habit | None
    moment: int | None
    """The move number of the costliest choice, or None if no choice mattered much."""


def report(review: Review, seat: int, odds: Odds) -> Report:
    graded = grade(review, seat, odds)
    choices = {number: review.moves[number - 1] for number in graded.choices}
    moves, skill = list(choices.values()), None
    if len(moves) >= FEWEST_FOR_BAR:
        # Beginner's range starts at -0.5, and Perfect is the full bar.
        skill = (height_of(moves, graded.errors, odds) + 0.5) / (len(characters.GRADES) - 0.5)
    costly = [number for number, move in choices.items() if move.lost >= MATTERS]
    moment = max(costly, key=lambda number: choices[number].lost, default=None)
    return Report(seat, graded, skill, _habit([move for move in moves if move.grade]), moment)


def _habit(mistakes: list[Judgement]) -> Habit | None:
    if not mistakes:
        return None
    biggest = max(mistakes, key=lambda move: move.lost)
    too_early = biggest.step.move is HOLD
    alike = [move for move in mistakes if (move.step.move is HOLD) == too_early]
    when, *others = {situation(move.step.before) for move in alike}
    shared = not others and when is not Situation.LEVEL
    return Habit(too_early, when if shared else None, len(alike))
