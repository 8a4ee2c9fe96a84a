"""Measures how lucky or unlucky a player's rolls were. docs/solver.md gives the method."""

import math
from collections.abc import Iterator
from functools import lru_cache
from hashlib import shake_128
from itertools import groupby
from statistics import NormalDist
from typing import NamedTuple

from pig_qt.game import HOLD, Effect, Record, Rules, Step, Throw, Variant
from pig_qt.game.usual_turn import usual_total, usual_turn
from pig_qt.strategy.judging import Review

FEWEST = 8
"""The fewest rolls that a player needs before their luck can be called rare."""
RARITIES = (50, 10, 4)

_SAMPLE = 90_000
"""The number of simulated throws from which the cut-offs for rare luck are estimated."""
_LONGEST = 150
"""A simulated game is stopped once a player has rolled more often than this."""


class Luck(NamedTuple):
    rolls: int
    one_in: int | None
    """Luck this good or this bad occurs in one game out of this many. None means ordinary luck."""
    good: bool
    busts: int
    due: float
    """The expected number of busts for this many rolls."""
    longest_run: int
    """The most rolls in a row without a bust."""
    worst_bust: int
    """The most points lost to a single bust."""
    surplus: int
    """The points that the rolls gained, minus the points that they were expected to gain."""


def luck_of(record: Record, seat: int) -> Luck:
    rolls = [step for step in record.steps if step.seat == seat and step.move is not HOLD]
    distance = deviations(rolls, record.rules)
    unlucky, lucky = cut_offs(record.rules.dice, record.rules.target)
    bounds = zip(RARITIES, lucky if distance > 0 else unlucky, strict=True)
    rare = (games for games, bound in bounds if abs(distance) >= bound)
    runs = (len(list(run)) for bust, run in groupby(rolls, lambda s: s.ends_turn) if not bust)
    return Luck(
        rolls=len(rolls),
        one_in=next(rare, None) if len(rolls) >= FEWEST else None,
        good=distance > 0,
        busts=sum(step.ends_turn for step in rolls),
        due=sum(not step.before.free_rolls for step in rolls)
        * (1 - record.rules.dice.chance(Effect.SCORE)),
        longest_run=max(runs, default=0),
        worst_bust=max([0, *(-_gain(step) for step in rolls)]),
        surplus=round(_surplus(rolls, record.rules)),
    )


def dice_share(review: Review, seat: int) -> float:
    """Return the win chance that all players' rolls added for `seat`. Fair dice average 0."""
    return math.fsum(move.after[seat] - move.chosen[seat] for move in review.moves)


def deviations(rolls: list[Step], rules: Rules) -> float:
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
    """Return the statistics of one roll, for `_moments`.

    The values are the mean points, the mean squared points, and the chances of doubling the turn
    total, losing the turn and losing the whole score. The last two values are the mean and mean
    squared points of a turn's first roll, which has nothing to double.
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


@lru_cache(16)
def cut_offs(dice: Variant, target: int) -> tuple[tuple[float, ...], tuple[float, ...]]:
    """Return the unlucky and the lucky cut-offs for `RARITIES`, in standard deviations."""
    throws, size = list(dice.throws), len(dice.throws)
    # These throws are the same on every machine, and independent of the dice in any real game.
    stream = (throws[n % size] for n in shake_128().digest(_SAMPLE) if n < 256 // size * size)
    found = sorted(
        _simulated_deviations(dice, max(target, round(3 * usual_turn(dice, target).banked)), stream)
    )
    if len(found) < RARITIES[0]:
        normal = tuple(NormalDist().inv_cdf(1 - 1 / games) for games in RARITIES)
        return normal, normal
    below = tuple(-found[len(found) // games] for games in RARITIES)
    return below, tuple(found[-1 - len(found) // games] for games in RARITIES)


def _simulated_deviations(dice: Variant, target: int, stream: Iterator[Throw]) -> Iterator[float]:
    """Simulate two-player games, and yield each player's luck in standard deviations.

    Both players hold at the usual turn total.
    """
    ways, usual = (_roll_statistics(dice, False), _roll_statistics(dice, True)), usual_total(dice)
    outcome = lru_cache(None)(dice.outcome)
    scores, surplus, variance, rolls = [0, 0], [0.0, 0.0], [0.0, 0.0], [0, 0]
    seat = total = made = 0
    for throw in stream:
        score, free = scores[seat], made < dice.free_rolls
        effect, points = outcome(throw, total, free)
        mean, varies = _moments(ways[free], score, total)
        kept = 0 if effect is Effect.LOSE_SCORE else score
        before, total, made = score + total, total + points if points else 0, made + 1
        surplus[seat] += kept + total - before - mean
        variance[seat] += varies
        rolls[seat] += 1
        if total and score + total < target and (made < dice.free_rolls or total < usual):
            continue
        scores[seat], seat, total, made = kept + total, 1 - seat, 0, 0
        if max(scores) >= target or max(rolls) > _LONGEST:
            judged = (n for n in (0, 1) if rolls[n] >= FEWEST and variance[n])
            yield from (surplus[n] / math.sqrt(variance[n]) for n in judged)
            scores, surplus, variance, rolls = [0, 0], [0.0, 0.0], [0.0, 0.0], [0, 0]
