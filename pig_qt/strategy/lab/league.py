"""Computes the results of a league, in which every strategy plays every other."""

import math
from collections.abc import Sequence
from itertools import combinations_with_replacement

import numpy as np

from pig_qt.game import Rules
from pig_qt.strategy.lab.duels import duels
from pig_qt.strategy.lab.strategies import Fixed
from pig_qt.strategy.lab.turns import Turns, turns_of
from pig_qt.strategy.lab.work import Work, at, within
from pig_qt.strategy.maths.turn import Floats

ROOM = 48_000_000
"""The memory, in bytes, for the duels that are computed in one batch."""


def league(entries: Sequence[Fixed], rules: Rules) -> Work[Floats]:
    """Compute a table whose cell [a, b] is the chance that `entries[a]` beats `entries[b]`.

    Each chance is the average of going first and going second.
    """
    distinct = list(dict.fromkeys(entries))
    groups = _groups(range(len(distinct)), math.isqrt(_pairs_together(rules)))
    meetings = list(combinations_with_replacement(groups, 2))
    grid = np.empty((len(distinct), len(distinct)))
    turns: dict[int, Turns] = {}
    for part, (ours, theirs) in enumerate(meetings):
        # Only the turns of these two groups are kept, because those of 200 strategies with a high
        # target would not fit in memory.
        needed = {*ours, *theirs}
        turns = {number: each for number, each in turns.items() if number in needed}
        for number in needed - turns.keys():
            turns[number] = yield from at(
                part / len(meetings), turns_of(distinct[number], rules, 0)
            )
        work = duels([turns[n] for n in ours], [turns[n] for n in theirs], rules)
        chances = (yield from within(work, part, len(meetings))).mean(axis=0)
        grid[np.ix_(ours, theirs)] = chances
        grid[np.ix_(theirs, ours)] = 1 - chances.T
    places = [distinct.index(strategy) for strategy in entries]
    return grid[np.ix_(places, places)]


def _pairs_together(rules: Rules) -> int:
    return max(1, ROOM // (16 * rules.target * max(100, rules.target)))


def _groups(items: Sequence[int], most: int) -> list[Sequence[int]]:
    """Split `items` into as few groups as possible, of similar size and at most `most` each."""
    size = math.ceil(len(items) / math.ceil(len(items) / most))
    return [items[first : first + size] for first in range(0, len(items), size)]
