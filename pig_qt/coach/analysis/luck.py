"""Measures how lucky or unlucky a player's rolls were. docs/solver.md gives the method."""

import math
from bisect import bisect
from functools import lru_cache
from statistics import NormalDist
from typing import NamedTuple

from pig_qt.game import HOLD, Effect, Record, Rules, Step, Variant
from pig_qt.strategy.judging import Review

FEWEST = 5
"""The fewest rolls that a player needs before their luck is judged from their points."""
SPREAD = 1 / 3
"""The standard deviation of how much a player's own rolls change their win chance in a game."""
_LEVELS = (0.1, 0.35, 0.65, 0.9)
"""The values of `Luck.share` at which `Luck.level` changes."""


class Luck(NamedTuple):
    rolls: int
    share: float | None
    """How good the rolls were, from 0 to 1, where 0.5 is average. None means too few rolls."""

    @property
    def level(self) -> int:
        """The luck from -2, which is very unlucky, to 2, which is very lucky."""
        return 0 if self.share is None else bisect(_LEVELS, self.share) - 2


def reviewed_luck(review: Review, seat: int) -> Luck:
    """Measure a player's luck by how much their own rolls changed their chance to win."""
    steps = review.record.steps
    rolls = sum(step.seat == seat and step.move is not HOLD for step in steps)
    return Luck(rolls, NormalDist(0, SPREAD).cdf(review.players[seat].luck) if rolls else None)


def luck_of(record: Record, seat: int) -> Luck:
    """Measure a player's luck by the points that they rolled.

    Phones show this, because it is ready as soon as the game ends, without the solver.
    """
    rolls = [step for step in record.steps if step.seat == seat and step.move is not HOLD]
    share = NormalDist().cdf(_deviations(rolls, record.rules))
    return Luck(len(rolls), share if len(rolls) >= FEWEST else None)


def dice_share(review: Review, seat: int) -> float:
    """Return how much all the players' rolls changed the win chance of the player in `seat`.

    With fair dice, this is 0 on average.
    """
    return math.fsum(move.after[seat] - move.chosen[seat] for move in review.moves)


def _deviations(rolls: list[Step], rules: Rules) -> float:
    """Return how many standard deviations the rolls' points lie above the expected points."""
    variance = sum(_prospects(rules.dice, *_at_stake(step))[1] for step in rolls)
    return _surplus(rolls, rules) / math.sqrt(variance) if variance else 0


def _surplus(rolls: list[Step], rules: Rules) -> float:
    return sum(_gain(step) - _prospects(rules.dice, *_at_stake(step))[0] for step in rolls)


def _at_stake(step: Step) -> tuple[int, int, bool]:
    return step.before.scores[step.seat], step.before.turn_total, step.before.free_rolls > 0


def _gain(step: Step) -> int:
    before, after = (
        state.scores[step.seat] + state.turn_total for state in (step.before, step.after)
    )
    return after - before


def _prospects(dice: Variant, score: int, total: int, free: bool) -> tuple[float, float]:
    """Return the mean and variance of the points that one more roll gains."""
    return _moments(_roll_statistics(dice, free), score, total)


@lru_cache(16)
def _roll_statistics(dice: Variant, free: bool) -> tuple[float, ...]:
    """Return the statistics of one roll, as a tuple for `_moments`.

    In order, the values are: the mean of the points and of their squares; the chances of doubling
    the turn total, of losing the turn and of losing the whole score; and the mean of the points and
    of their squares for the first roll of a turn.
    """
    outcomes = {throw: dice.outcome(throw, 0, free) for throw in dice.throws}
    doubling = () if free else dice.doubling
    added = [each.points for throw, each in outcomes.items() if throw not in doubling]
    first, effects = [o.points for o in outcomes.values()], [o.effect for o in outcomes.values()]
    sums = (
        *(sum(added), sum(points**2 for points in added), len(doubling)),
        *(effects.count(Effect.LOSE_TURN), effects.count(Effect.LOSE_SCORE)),
        *(sum(first), sum(points**2 for points in first)),
    )
    return tuple(each / len(outcomes) for each in sums)


def _moments(ways: tuple[float, ...], score: int, total: int) -> tuple[float, float]:
    points, squares, doubled, lost, wiped, first, first_squares = ways
    mean = (points if total else first) + (doubled - lost) * total - wiped * (total + score)
    square = (doubled + lost) * total * total + wiped * (total + score) ** 2
    return mean, max(0, square + (squares if total else first_squares) - mean * mean)
