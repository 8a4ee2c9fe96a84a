"""Computes each strategy's mean points in a class game, and simulates how often it wins."""

import math
from collections.abc import Callable, Sequence

import numpy as np

from pig_qt.game import ClassRules, Effect, Variant
from pig_qt.game.usual_turn import gains, opening, rolling_until
from pig_qt.game.variants import MOST_DOUBLED
from pig_qt.strategy.lab.strategies import HoldAt, RollTimes
from pig_qt.strategy.lab.work import Work
from pig_qt.strategy.maths.turn import Indices
from pig_qt.strategy.sizes import reach

GAMES = 20_000
"""The number of class games that are simulated."""
_BATCH = 2_000


def mean_curve(dice: Variant, highest: int) -> dict[int, float]:
    """Return the exact mean points per round of "hold at n", for each n from 1 to `highest`."""
    (added, doubled), landing = gains(dice), rolling_until(dice, highest)
    mean, curve = math.fsum(total * chance for total, chance in opening(dice).items()), {}
    for number in range(1, highest + 1):
        curve[number] = max(0.0, mean)
        # Holding at the next number differs only in rolling again from exactly this total.
        after = sum((number + points) * chance for points, chance in added.items())
        mean += landing[number] * (after + 2 * number * doubled - number)
    return curve


def round_mean(strategy: HoldAt | RollTimes, dice: Variant) -> float | None:
    """Return the exact mean points that a strategy scores in one round of a class game.

    One doubling can add at most `MOST_DOUBLED` points, but the formula used here ignores that
    limit. So return None if the strategy rolls often enough to reach the limit.
    """
    if isinstance(strategy, HoldAt):
        return mean_curve(dice, strategy.total)[strategy.total]
    (added, doubled), first = gains(dice), opening(dice)
    further = max(0, strategy.rolls - max(1, dice.free_rolls))
    if doubled and max(*first, reach(dice)) << further > 2 * MOST_DOUBLED:
        return None
    adds, gain = sum(added.values()), sum(points * chance for points, chance in added.items())
    alive, mean = sum(first.values()), sum(total * chance for total, chance in first.items())
    for _ in range(further):
        alive, mean = alive * (adds + doubled), mean * (adds + 2 * doubled) + alive * gain
    return mean


def top_shares(
    strategies: Sequence[HoldAt | RollTimes],
    rules: ClassRules,
    random_bytes: Callable[[int], bytes],
) -> Work[list[float]]:
    """Simulate class games, and return the fraction of the games that each strategy wins.

    All strategies get the same rolls. A tie for first place counts as a win for each tied strategy.
    """
    tops = np.zeros(len(strategies))
    for played in range(0, GAMES, _BATCH):
        scores = np.zeros((_BATCH, len(strategies)), np.intp)
        for _ in range(rules.rounds):
            _play_round(strategies, rules.scoring, scores, random_bytes)
            yield played / GAMES
        tops += (scores == scores.max(axis=1, keepdims=True)).sum(axis=0)
    return [float(count) / GAMES for count in tops]


def _play_round(
    strategies: Sequence[HoldAt | RollTimes],
    dice: Variant,
    scores: Indices,
    random_bytes: Callable[[int], bytes],
) -> None:
    """Play one round of each simulated game, and add the points to `scores[game, strategy]`."""
    hold_at = np.array([each.total if isinstance(each, HoldAt) else 0 for each in strategies])
    rolls = np.array([each.rolls if isinstance(each, RollTimes) else 0 for each in strategies])
    effects = [outcome.effect for outcome in dice.throws.values()]
    scoring = np.array([effect is Effect.SCORE for effect in effects])
    wiping = np.array([effect is Effect.LOSE_SCORE for effect in effects])
    doubling = np.array([throw in dice.doubling for throw in dice.throws])
    points = np.array([outcome.points for outcome in dice.throws.values()])
    free_points = np.array([dice.outcome(throw, free=True).points for throw in dice.throws])

    games, totals = np.arange(len(scores)), np.zeros(len(scores), np.intp)
    standing, rolled = np.ones(scores.shape, bool), 0
    while len(games):
        throws = np.frombuffer(random_bytes(4 * len(games)), "<u4") % len(effects)
        rolled += 1
        if rolled <= dice.free_rolls:
            totals += free_points[throws]
        else:
            doubles = doubling[throws] & (totals > 0)
            totals += np.where(doubles, np.minimum(totals, MOST_DOUBLED), points[throws])
            scores[games] *= ~(standing & wiping[throws, None])
            standing &= scoring[throws, None]
        if rolled >= dice.free_rolls:
            sitting = standing & (totals[:, None] >= hold_at) & (rolled >= rolls)
            scores[games] += sitting * totals[:, None]
            standing &= ~sitting
        going = standing.any(axis=1)
        games, totals, standing = games[going], totals[going], standing[going]
