"""Rates how well a player chose, on the scale of the computer levels. See docs/solver.md."""

from __future__ import annotations

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from pig_qt.coach.analysis.situation import is_obvious
from pig_qt.game import HOLD, Kind
from pig_qt.game.characters import GRADES
from pig_qt.strategy.judging import Judgement, Review
from pig_qt.strategy.levels import holds
from pig_qt.strategy.odds import Odds

FEWEST = 8
"""A player gets a grade only if at least this many of their moves count (see `is_real`)."""
ROUNDING = 1e-7
"""A choice that loses less win chance than this counts as the best choice."""
_RUNGS = ((1, -0.4), (0.25, 0), (0.085, 0.5), (0.0045, 1.5), (0.0001, 2.4), (0.00001, 2.49))
"""Points on the curve that turns an error rate into a `Grade.height`, as (rate, height) pairs.

The error rate is `Errors.lost` divided by `Errors.stake`. Rates between two points are interpolated
logarithmically.
"""


class Errors(NamedTuple):
    """How much win chance a player lost through mistakes, and how much bad rolls could have cost.

    Each value is a sum over the moves that count for the player's grade (see `is_real`).
    """

    lost: float = 0
    stake: float = 0
    steady: float = 0
    """The win chance that the Steady level would have lost in the same positions."""


class Grade(NamedTuple):
    choices: tuple[int, ...]
    """The numbers of the moves that were real choices (see `is_real`), counting from 1."""
    mistakes: int
    """How many of the real choices were costly enough for the review to mark them as mistakes."""
    height: float | None
    """The player's skill, from 0 (Beginner) to 3 (Perfect), or None with too few choices."""
    errors: Errors = Errors()

    @property
    def level(self) -> Kind | None:
        return None if self.height is None else level_at(self.height)


def level_at(height: float) -> Kind:
    return GRADES[math.floor(height + 0.5)]


def is_real(move: Judgement) -> bool:
    """Return whether a move is a "real choice", which means that it counts for the grade.

    Every mistake counts. A correct move counts only if it was neither forced nor obvious.
    """
    return move.lost > ROUNDING or not is_obvious(move.step.before, move.step.move is HOLD)


def grade(review: Review, seat: int, odds: Odds) -> Grade:
    real = {n: m for n, m in enumerate(review.moves, 1) if m.step.seat == seat and is_real(m)}
    moves = list(real.values())
    mistakes = sum(move.grade > 0 for move in moves)
    errors = Errors(
        math.fsum(move.lost for move in moves if move.lost > ROUNDING),
        math.fsum(_stake(move, odds) for move in moves),
        math.fsum(_cost(Kind.STEADY, move, odds) for move in moves),
    )
    height = height_of(moves, errors, odds) if len(moves) >= FEWEST else None
    return Grade(tuple(real), mistakes, height, errors)


def height_of(moves: list[Judgement], errors: Errors, odds: Odds) -> float:
    """Rate a player's skill in `moves`, from about 0 (Beginner) to 3 (Perfect).

    Unlike `grade`, this gives a rating even if there are very few moves.
    """
    if not errors.lost:
        return len(GRADES) - 1
    height = height_of_rate(errors.lost / max(errors.lost, errors.stake), _RUNGS)
    sharp = math.fsum(_cost(Kind.SHARP, move, odds) for move in moves)
    for level, cost in ((Kind.STEADY, errors.steady), (Kind.SHARP, sharp)):
        # Some games are hard. A player who did as well as a level would have done earns that level.
        if errors.lost <= cost + ROUNDING:
            height = max(height, GRADES.index(level) - 0.25)
    return height


def _stake(move: Judgement, odds: Odds) -> float:
    """Return how far the player's win chance would fall if they lost the turn total now."""
    state, seat = move.step.before, move.step.seat
    return move.before[seat] - odds.win_chances(state.end_turn(state.scores[seat]))[seat]


def _cost(level: Kind, move: Judgement, odds: Odds) -> float:
    """Return how much win chance a computer of this level would lose by its choice here."""
    state = move.step.before
    holding = holds(level, state)
    if holding == (move.step.move is HOLD):
        return move.lost
    return move.before[move.step.seat] - (odds.if_hold(state) if holding else odds.if_roll(state))


def height_of_rate(rate: float, rungs: Sequence[tuple[float, float]]) -> float:
    for (worse, low), (better, high) in pairwise(rungs):
        if rate >= better:
            return low + (high - low) * math.log(worse / rate) / math.log(worse / better)
    return rungs[-1][1]
