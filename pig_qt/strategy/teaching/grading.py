"""Grades a player's choices against the levels. docs/solver.md gives the method."""

from __future__ import annotations

import math
from itertools import pairwise
from typing import NamedTuple

from pig_qt.game import HOLD, Kind
from pig_qt.strategy.judging import Judgement, Review
from pig_qt.strategy.levels import LEVELS, holds
from pig_qt.strategy.odds import Odds
from pig_qt.strategy.teaching.situation import is_obvious

FEWEST = 8
"""With fewer real choices there is no grade."""
ROUNDING = 1e-7
"""A choice that gives away less was the best."""
_RUNGS = ((1, -0.4), (0.25, 0), (0.085, 0.5), (0.0045, 1.5), (0.0001, 2.4), (0.00001, 2.49))
"""Error rates, and the height of each on the ladder. Between them it goes by the logarithm."""


class Grade(NamedTuple):
    choices: tuple[int, ...]
    """The numbers, from 1, of the moves that were real choices."""
    best: int
    """How many of them were the best."""
    height: float | None
    """On the ladder, where Beginner is 0 and Perfect is 3. None with too few choices."""

    @property
    def level(self) -> Kind | None:
        return None if self.height is None else level_at(self.height)


def level_at(height: float) -> Kind:
    return LEVELS[math.floor(height + 0.5)]


def is_real(move: Judgement) -> bool:
    """A forced or obvious choice counts only if it was made wrongly."""
    return move.lost > ROUNDING or not is_obvious(move.step.before, move.step.move is HOLD)


def grade(review: Review, seat: int, odds: Odds) -> Grade:
    real = {n: m for n, m in enumerate(review.moves, 1) if m.step.seat == seat and is_real(m)}
    moves = list(real.values())
    best = sum(move.lost <= ROUNDING for move in moves)
    return Grade(tuple(real), best, _height(moves, odds) if len(moves) >= FEWEST else None)


def _height(moves: list[Judgement], odds: Odds) -> float:
    if all(move.lost <= ROUNDING for move in moves):
        return len(LEVELS) - 1
    lost = math.fsum(move.lost for move in moves)
    height = _height_of_rate(lost / max(lost, math.fsum(_stake(move, odds) for move in moves)))
    for level in (Kind.STEADY, Kind.SHARP):
        # Some games are hard. Whoever did as well there as a level would has earned its name.
        if lost <= math.fsum(_cost(level, move, odds) for move in moves) + ROUNDING:
            height = max(height, LEVELS.index(level) - 0.25)
    return height


def _stake(move: Judgement, odds: Odds) -> float:
    """The chance that losing the turn total would take away."""
    state, seat = move.step.before, move.step.seat
    return move.before[seat] - odds.win_chances(state.end_turn(state.scores[seat]))[seat]


def _cost(level: Kind, move: Judgement, odds: Odds) -> float:
    """What this level would have given away in the same position."""
    state = move.step.before
    holding = holds(level, state)
    if holding == (move.step.move is HOLD):
        return move.lost
    return move.before[move.step.seat] - (odds.if_hold(state) if holding else odds.if_roll(state))


def _height_of_rate(rate: float) -> float:
    for (worse, low), (better, high) in pairwise(_RUNGS):
        if rate >= better:
            return low + (high - low) * math.log(worse / rate) / math.log(worse / better)
    return _RUNGS[-1][1]
