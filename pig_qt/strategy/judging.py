"""Measures how much luck and how much the players' choices changed each player's win chance."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

from pig_qt.game import HOLD, Record, Step
from pig_qt.strategy.odds import Chances, Odds

GRADES = (0.005, 0.02, 0.05)
"""How much win chance a choice must lose to be a mistake of grade 1, 2 or 3, the worst."""
TURNING_POINT = 0.1
"""The smallest change in win chance that makes a roll a turning point."""


class Judgement(NamedTuple):
    """One move, with everybody's win chances at three moments.

    `before` is before the move, `chosen` is after the player has chosen to roll or hold but before
    the dice land, and `after` is after the move.
    """

    step: Step
    before: Chances
    chosen: Chances
    after: Chances

    @property
    def luck(self) -> float:
        """The change in the player's win chance caused by the dice. It is 0 for a hold."""
        return self.after[self.step.seat] - self.chosen[self.step.seat]

    @property
    def lost(self) -> float:
        """How much win chance the player gave up by not making the best choice. It is 0 or more."""
        return self.before[self.step.seat] - self.chosen[self.step.seat]

    @property
    def grade(self) -> int:
        """How serious the mistake was, from 1 to 3 (the worst), or 0 if there was none.

        `GRADES` has the thresholds.
        """
        return sum(self.lost >= least for least in GRADES)


class Verdict(NamedTuple):
    """How much one player's win chance changed through luck and through mistakes in a game."""

    luck: float
    """What this player's rolls added to their win chance, summed."""
    lost: float
    """The total win chance that this player gave up through mistakes. It is never negative."""
    decisions: int
    """The number of times that this player could choose between rolling and holding."""


class Review(NamedTuple):
    """The analysis of a game: the luck and the cost of each move, and each player's totals."""

    record: Record
    exact: bool
    opening: Chances
    moves: tuple[Judgement, ...]
    players: tuple[Verdict, ...]
    turning_points: tuple[int, ...]
    """The move numbers, counted from 1, of up to three rolls that changed the game most."""

    @classmethod
    def of(cls, record: Record, odds: Odds, moves: Sequence[Judgement]) -> Review:
        """Build the review of `record` from `moves`, the judgements of all its moves in order."""
        verdicts = []
        for seat in range(record.rules.players):
            own = [move for move in moves if move.step.seat == seat]
            luck, lost = math.fsum(m.luck for m in own), math.fsum(m.lost for m in own)
            decisions = sum(m.step.before.offers_hold or m.step.move is HOLD for m in own)
            verdicts.append(Verdict(luck, lost, decisions))
        swings = sorted(((abs(m.luck), n) for n, m in enumerate(moves, 1)), reverse=True)
        turning = sorted(number for swing, number in swings[:3] if swing >= TURNING_POINT)
        opening = odds.win_chances(record.opening)
        return cls(record, odds.exact, opening, tuple(moves), tuple(verdicts), tuple(turning))

    @property
    def mistakes(self) -> list[int]:
        """The move numbers, counted from 1, of the moves that were mistakes."""
        return [number for number, move in enumerate(self.moves, 1) if move.grade]

    def chances(self, moves: int) -> Chances:
        """Return every seat's win chance after the given number of moves."""
        return self.moves[moves - 1].after if moves else self.opening


def judge(step: Step, odds: Odds) -> Judgement:
    """Measure how the player's choice and the dice changed the win chances in one move.

    Raises `ValueError` if `odds` was computed for different rules.
    """
    before = odds.win_chances(step.before)
    if step.move is HOLD:
        chosen = odds.after_hold(step.before)
    elif step.before.offers_hold:
        chosen = odds.after_roll(step.before)
    else:
        # The player had no choice, so this roll cannot be a mistake.
        chosen = before
    return Judgement(step, before, chosen, odds.win_chances(step.after))


def review(record: Record, odds: Odds) -> Review:
    """Measure the luck and the mistakes in every move of a game, finished or not.

    Raises `ValueError` if `odds` was computed for different rules.
    """
    return Review.of(record, odds, [judge(step, odds) for step in record.steps])
