"""Splits the result of a game into luck and choices."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

from pig_qt.game import HOLD, Record, Step
from pig_qt.strategy.odds import Chances, Odds

GRADES = (0.005, 0.02, 0.05)
"""A choice that gives away this much gets a mark of grade 1, 2 or 3."""
TURNING_POINT = 0.1
"""The least swing that makes a roll a turning point."""


class Judgement(NamedTuple):
    """One move: everybody's chances before it, once it was chosen, and once the dice had landed."""

    step: Step
    before: Chances
    chosen: Chances
    after: Chances

    @property
    def luck(self) -> float:
        """What the dice added to the mover's chance: below 0 if they took from it, 0 for a hold."""
        return self.after[self.step.seat] - self.chosen[self.step.seat]

    @property
    def lost(self) -> float:
        """What the choice gave away, next to the best one. It is never negative."""
        return self.before[self.step.seat] - self.chosen[self.step.seat]

    @property
    def grade(self) -> int:
        """0 for a sound choice."""
        return sum(self.lost >= least for least in GRADES)


class Verdict(NamedTuple):
    """One player's luck and choices over a game."""

    luck: float
    """What this player's rolls added to their win chance, summed."""
    lost: float
    """What their choices gave away, summed; never negative."""
    decisions: int
    """How often they could either roll or hold."""


class Review(NamedTuple):
    """A game with each move judged, and a verdict on each seat."""

    record: Record
    exact: bool
    opening: Chances
    moves: tuple[Judgement, ...]
    players: tuple[Verdict, ...]
    turning_points: tuple[int, ...]
    """The numbers, from 1, of the few rolls that changed the game most."""

    @classmethod
    def of(cls, record: Record, odds: Odds, moves: Sequence[Judgement]) -> Review:
        """Sum up `moves`, which are the judgements of all of the record's moves in order."""
        verdicts = []
        for seat in range(record.rules.players):
            own = [move for move in moves if move.step.seat == seat]
            luck, lost = math.fsum(m.luck for m in own), math.fsum(m.lost for m in own)
            verdicts.append(Verdict(luck, lost, sum(m.step.before.turn_total > 0 for m in own)))
        swings = sorted(((abs(m.luck), n) for n, m in enumerate(moves, 1)), reverse=True)
        turning = sorted(number for swing, number in swings[:3] if swing >= TURNING_POINT)
        opening = odds.win_chances(record.opening)
        return cls(record, odds.exact, opening, tuple(moves), tuple(verdicts), tuple(turning))

    @property
    def mistakes(self) -> list[int]:
        """The numbers, from 1, of the choices that get a mark."""
        return [number for number, move in enumerate(self.moves, 1) if move.grade]

    def chances(self, moves: int) -> Chances:
        """Everybody's chances after so many moves."""
        return self.moves[moves - 1].after if moves else self.opening


def judge(step: Step, odds: Odds) -> Judgement:
    """Weigh one move. Raises `ValueError` if the odds are for other rules."""
    chosen = odds.after_hold(step.before) if step.move is HOLD else odds.after_roll(step.before)
    return Judgement(step, odds.win_chances(step.before), chosen, odds.win_chances(step.after))


def review(record: Record, odds: Odds) -> Review:
    """Judge every move of a game, finished or not. Raises `ValueError` for others' odds."""
    return Review.of(record, odds, [judge(step, odds) for step in record.steps])
