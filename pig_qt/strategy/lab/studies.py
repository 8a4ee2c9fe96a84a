"""Computes the lab's curve of win chances and its league table, as work that can be paused."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from itertools import combinations_with_replacement
from typing import NamedTuple

import numpy as np

from pig_qt.game import Kind, Rules
from pig_qt.game.characters import Style
from pig_qt.strategy.lab.duels import duels
from pig_qt.strategy.lab.one_turn import turn_scores
from pig_qt.strategy.lab.strategies import Fixed, Strategy
from pig_qt.strategy.lab.turns import turns_of
from pig_qt.strategy.lab.work import Work, at, within
from pig_qt.strategy.maths.turn import Floats
from pig_qt.strategy.odds import Odds

ROOM = 48_000_000
"""The memory, in bytes, for the duels that are computed in one batch."""

MOST_TOGETHER = 100
"""The most strategies in one batch. With more, a single step would freeze the window."""

_WHIMSICAL = [kind for kind in Kind if kind.style is Style.BY_WHIM]
"""The characters whose choices depend on which seat they have."""


class Point(NamedTuple):
    number: int
    mean: float
    """The average points banked in the opening turn."""
    chance: float
    """The chance to win, averaged over going first and going second."""


def mean_of(scores: dict[int, float]) -> float:
    return sum(score * chance for score, chance in scores.items())


def curve(
    family: Callable[[int], Fixed],
    numbers: Sequence[int],
    opponent: Strategy,
    rules: Rules,
    odds: Odds | None = None,
) -> Work[list[Point]]:
    """Compute how the strategy `family(number)` does against the opponent, for each number."""
    # Beginner's choices depend on its seat. Every other strategy plays the same from both.
    seats = (1, 0) if opponent in _WHIMSICAL else (1,)
    groups = _groups(numbers, min(MOST_TOGETHER, _pairs_together(rules)))
    parts, theirs, points = len(groups) + len(seats), [], list[Point]()
    for part, seat in enumerate(seats):
        theirs.append((yield from within(turns_of(opponent, rules, seat, odds), part, parts)))
    for part, group in enumerate(groups, len(seats)):
        ours, means = [], []
        for strategy in map(family, group):
            ours.append((yield from at(part / parts, turns_of(strategy, rules, 0))))
            means.append(mean_of(turn_scores(strategy, rules)))
            yield part / parts
        chances = yield from within(duels(ours, theirs, rules), part, parts)
        both = (chances[0, :, 0] + chances[1, :, -1]) / 2
        points += map(Point, group, means, both.tolist())
    return points


def league(entries: Sequence[Fixed], odds: Odds) -> Work[Floats]:
    """Compute a table of each row's chance to beat each column, averaged over both seats.

    Perfect is added after the entries, as the last row and column.
    """
    rules, everybody = odds.rules, [*entries, Kind.PERFECT]
    distinct = list(dict.fromkeys(everybody))
    groups = _groups(range(len(distinct)), math.isqrt(_pairs_together(rules)))
    meetings = list(combinations_with_replacement(groups, 2))
    perfect = yield from within(turns_of(Kind.PERFECT, rules, 0, odds), 0, len(meetings) + 1)
    grid = np.empty((len(distinct), len(distinct)))
    for part, meeting in enumerate(meetings, 1):
        sides = [[perfect] * len(group) for group in meeting]
        # The turns are recomputed for each pair of groups, because those of 200 strategies with a
        # high target would not fit in memory.
        for side, group in zip(sides, meeting, strict=True):
            for place, strategy in enumerate(distinct[number] for number in group):
                if strategy is not Kind.PERFECT:
                    side[place] = yield from at(
                        part / (len(meetings) + 1), turns_of(strategy, rules, 0)
                    )
        chances = yield from within(duels(sides[0], sides[1], rules), part, len(meetings) + 1)
        grid[np.ix_(*meeting)] = chances.mean(axis=0)
        grid[np.ix_(*meeting[::-1])] = 1 - chances.mean(axis=0).T
    places = [distinct.index(strategy) for strategy in everybody]
    return grid[np.ix_(places, places)]


def _pairs_together(rules: Rules) -> int:
    return max(1, ROOM // (16 * rules.target * max(100, rules.target)))


def _groups(items: Sequence[int], most: int) -> list[Sequence[int]]:
    """Split `items` into as few groups as possible, of similar size and at most `most` each."""
    size = math.ceil(len(items) / math.ceil(len(items) / most))
    return [items[first : first + size] for first in range(0, len(items), size)]
