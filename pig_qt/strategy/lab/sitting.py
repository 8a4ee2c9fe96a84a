"""Compares strategies for when to sit down in a class game, by score and chance of winning."""

import math
from bisect import bisect_right
from collections.abc import Callable, Sequence
from typing import NamedTuple

from pig_qt.game import TARGETS, ClassRules, Effect, Rules, Throw, Variant
from pig_qt.game.usual_turn import opening, rolling_until
from pig_qt.strategy.lab.one_turn import after_rolls
from pig_qt.strategy.lab.strategies import HoldAt, RollTimes
from pig_qt.strategy.lab.trials import Plain
from pig_qt.strategy.lab.work import Work
from pig_qt.strategy.sizes import reach

GAMES = 10_000
"""The number of games that are simulated."""
_SHARES = (0.25, 0.5, 0.75, 1, 1.25, 1.5, 2, 3)
_THROWS = (1, 2, 3, 5, 8)


class Sitting(NamedTuple):
    way: Plain
    mean: float
    deviation: float
    top: float
    """The simulated chance of the highest score in the class, alone or shared."""


def ways_for(dice: Variant, usual: int) -> list[Plain]:
    totals = dict.fromkeys(max(1, round(share * usual)) for share in _SHARES)
    more = max(0, dice.free_rolls - 1)
    return [*map(HoldAt, totals), *(RollTimes(count + more) for count in _THROWS)]


def mean_and_deviation(way: Plain, rules: ClassRules) -> tuple[float, float]:
    """Return the exact mean and standard deviation of a strategy's final score."""
    banked = _one_round(way, dice := rules.scoring)
    wiped = (1 - sum(banked.values())) * dice.wipe_share
    first, second = (math.fsum(p * total**power for total, p in banked.items()) for power in (1, 2))
    mean = square = 0.0
    for _ in range(rules.rounds):
        mean, square = (1 - wiped) * mean + first, (1 - wiped) * square + 2 * mean * first + second
    return mean, math.sqrt(max(0, square - mean * mean))


def sittings(
    ways: Sequence[Plain], rules: ClassRules, pupils: int, throw: Callable[[], Throw]
) -> Work[list[Sitting]]:
    """Simulate class games, and return the results of each strategy in `ways`.

    All strategies get the same rolls. Each of the other pupils uses one of them, picked at random.
    """
    top = [0.0] * len(ways)
    for game in range(GAMES):
        scores = [0] * len(ways)
        for _ in range(rules.rounds):
            _play_round(ways, rules.scoring, scores, throw)
        ranked = sorted(scores)
        for number, score in enumerate(scores):
            top[number] += (bisect_right(ranked, score) / len(ways)) ** (pupils - 1) / GAMES
        yield game / GAMES
    return [Sitting(w, *mean_and_deviation(w, rules), t) for w, t in zip(ways, top, strict=True)]


def _sits(way: Plain, dice: Variant, throws: int, total: int) -> bool:
    enough = total >= way.total if isinstance(way, HoldAt) else throws >= way.rolls
    return enough and throws >= dice.free_rolls


def _one_round(way: Plain, dice: Variant) -> dict[int, float]:
    """Return the chance that the strategy banks each total in one round."""
    if isinstance(way, HoldAt):
        return dict(enumerate(rolling_until(dice, way.total)[way.total :], way.total))
    beyond = (max(opening(dice)) + reach(dice)) << max(1, way.rolls - dice.free_rolls)
    banks = after_rolls(way.rolls, beyond, Rules(2, TARGETS[0], dice))
    return {int(total): float(banks[total]) for total in banks.nonzero()[0]}


def _play_round(
    ways: Sequence[Plain], dice: Variant, scores: list[int], throw: Callable[[], Throw]
) -> None:
    standing, total, throws = list(range(len(ways))), 0, 0
    while standing:
        effect, points = dice.outcome(throw(), total, throws < dice.free_rolls)
        total, throws = total + points, throws + 1
        for number in list(standing):
            if effect is not Effect.SCORE:
                if effect is Effect.LOSE_SCORE:
                    scores[number] = 0
            elif _sits(ways[number], dice, throws, total):
                scores[number] += total
            else:
                continue
            standing.remove(number)
