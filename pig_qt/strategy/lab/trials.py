"""Simulates turns and whole games for a strategy, and computes exact results to compare with."""

import math
from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from pig_qt.game import Effect, Rules, Variant
from pig_qt.strategy.lab.one_turn import turn_scores
from pig_qt.strategy.lab.strategies import HoldAt, RollTimes
from pig_qt.strategy.lab.turns import turns_of
from pig_qt.strategy.lab.work import finish
from pig_qt.strategy.maths.turn import Floats, Indices

Plain = HoldAt | RollTimes
"""A strategy that ignores the opponent's score."""
RandomBytes = Callable[[int], bytes]
LONGEST = 150
"""A strategy that needs more than this many turns on average is not simulated."""


class Exact(NamedTuple):
    chances: dict[int, float]
    """The chance of each result: the points of a turn, or the number of turns in a game."""
    mean: float
    share: float
    """One extra figure, whose meaning depends on what was computed.

    For a turn, it is the chance of scoring nothing. For a game, it is the chance that the first
    player wins.
    """


def exact_turn(strategy: Plain, rules: Rules) -> Exact:
    chances = turn_scores(strategy, rules)
    return Exact(chances, sum(score * chance for score, chance in chances.items()), chances[0])


def some_turns(
    strategy: Plain, rules: Rules, count: int, random_bytes: RandomBytes
) -> tuple[Indices, int]:
    """Simulate the first turn of a game `count` times.

    Return the points scored in each turn, and the number of turns that scored nothing.
    """
    banked, _ = _turns(strategy, rules.dice, np.full(count, rules.target), random_bytes)
    return banked, int((banked == 0).sum())


def exact_game(strategy: Plain, rules: Rules) -> Exact | None:
    """Return the exact distribution of the number of turns needed to reach the target.

    Return None if the strategy needs more than `LONGEST` turns on average.
    """
    turns, target = finish(turns_of(strategy, rules, 0)), rules.target
    # step[score, next score] is the chance that one turn leads from one score to the other.
    step = np.zeros((target, target + turns.banks.shape[1] + 1))
    for score, kind in enumerate(turns.kinds[:, 0]):
        first = min(target, score + turns.least[kind])
        step[score, first : first + turns.banks.shape[1]] = turns.banks[kind]
    lost, step = 1 - step.sum(axis=1), step[:, :target].copy()
    wipes = rules.dice.wipe_share
    step[np.diag_indices(target)] += lost * (1 - wipes)
    step[:, 0] += lost * wipes
    going: Floats = np.eye(target)[0]
    # left[n] is the chance of still being short of the target after n turns.
    left = [1.0]
    while left[-1] > 1e-12:
        going = going @ step
        left.append(float(going.sum()))
        if len(left) % 50 == 0 and math.fsum(left) > LONGEST:
            return None
    drops = enumerate((before - after for before, after in pairwise(left)), 1)
    # Smaller chances are only rounding errors.
    chances = {n: chance for n, chance in drops if chance > 1e-14}
    # The first player wins unless the other needs fewer turns.
    first_wins = math.fsum(chance * left[n - 1] for n, chance in chances.items())
    return Exact(chances, math.fsum(left), first_wins)


def some_games(
    strategy: Plain, rules: Rules, count: int, random_bytes: RandomBytes
) -> tuple[Indices, int]:
    """Simulate `count` games between two players who both use `strategy`.

    Return two items. The first is an array with the number of turns that the first player needed to
    reach the target in each game. The second is the number of games that this player won.

    After losing a game, the first player plays on to the target, so that their turns can be
    counted.
    """
    scores, turns = np.zeros((2, 2 * count), np.intp)
    while len(going := np.flatnonzero(scores < rules.target)):
        banked, wiped = _turns(strategy, rules.dice, rules.target - scores[going], random_bytes)
        scores[going] = np.where(wiped, 0, scores[going] + banked)
        turns[going] += 1
    return turns[:count], int((turns[:count] <= turns[count:]).sum())


def _turns(
    strategy: Plain, dice: Variant, needed: Indices, random_bytes: RandomBytes
) -> tuple[Indices, Indices]:
    """Simulate one turn for each item of `needed`, which is the points still needed to win.

    Return the points scored in each turn, and whether each turn wiped out the player's score.
    """
    size = len(dice.throws)
    # Bytes above the highest multiple of `size` would bias the dice, so they are drawn again.
    throws = np.where(np.arange(256) < 256 // size * size, np.arange(256) % size, -1)
    usual, free = (
        np.array([dice.outcome(t, 0, f).points for t in dice.throws]) for f in (False, True)
    )
    doubling = np.array([throw in dice.doubling for throw in dice.throws])
    wiping = np.array([each.effect is Effect.LOSE_SCORE for each in dice.throws.values()])
    enough = np.minimum(needed, strategy.total) if isinstance(strategy, HoldAt) else needed
    most_rolls = strategy.rolls if isinstance(strategy, RollTimes) else math.inf
    (totals, wiped), going, rolls = np.zeros((2, len(needed)), np.intp), np.arange(len(needed)), 0
    while len(going):
        thrown = np.full(len(going), -1)
        while len(again := np.flatnonzero(thrown < 0)):
            thrown[again] = throws[np.frombuffer(random_bytes(len(again)), np.uint8)]
        gain = (free if rolls < dice.free_rolls else usual)[thrown]
        if dice.doubling and rolls >= max(1, dice.free_rolls):
            gain = np.where(doubling[thrown], totals[going], gain)
        totals[going], rolls = np.where(gain > 0, totals[going] + gain, 0), rolls + 1
        wiped[going] = wiping[thrown] & (gain == 0)
        holding = (totals[going] >= enough[going]) | (rolls >= most_rolls)
        going = going[(gain > 0) & ~(holding & (rolls >= dice.free_rolls))]
    return totals, wiped
