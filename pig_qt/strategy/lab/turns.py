"""Computes the chance of each result of a strategy's turn, for every pair of starting scores."""

from __future__ import annotations

import math
from typing import NamedTuple

import numpy as np

from pig_qt.game import Kind, Rules, State
from pig_qt.strategy import levels
from pig_qt.strategy.lab import one_turn, strategies
from pig_qt.strategy.lab.strategies import HoldAt, KeepPace, RollTimes, Strategy
from pig_qt.strategy.lab.work import Work
from pig_qt.strategy.maths.by_total import turn_solver
from pig_qt.strategy.maths.turn import Floats, Indices, TurnSolver
from pig_qt.strategy.odds import Odds


class Turns(NamedTuple):
    """The chance of each result of a strategy's turn, for every pair of starting scores.

    Many pairs of scores have the same chances. Each distinct set of chances is stored once, and is
    called a kind of turn.
    """

    kinds: Indices
    """Which kind of turn is played at each pair of scores, indexed by [own score, other score].

    Each value is an index into `least` and `banks`. Turns of the same kind have the same chances.
    """
    least: Indices
    """The lowest total that each kind of turn can score by holding."""
    banks: Floats
    """The chance of each result of a turn, indexed by [kind, n].

    Item [kind, n] is the chance that a turn of that kind scores `least[kind] + n` points.
    """


def turns_of(strategy: Strategy, rules: Rules, seat: int, odds: Odds | None = None) -> Work[Turns]:
    """Compute the chance of each result of the strategy's turn, from every pair of scores.

    For the Perfect level, this solves the game first unless `odds` is given.
    """
    own, other = np.indices((rules.target, rules.target))
    match strategy:
        case HoldAt(total):
            return _by_thresholds(np.full_like(own, min(total, rules.target)), rules)
        case KeepPace():
            return _by_thresholds(_pace(strategy, own, other), rules)
        case RollTimes(rolls):
            return (yield from _by_rolls(rolls, rules))
        case str() if strategies.level_of(strategy) is Kind.PERFECT:
            return (yield from _by_best_play(odds or strategies.best_odds(rules)))
        case str():
            return (yield from _by_level(Kind(strategy), rules, seat))
    return (yield from _by_asking(strategies.holding(strategy, rules), rules, seat))


def _pace(pace: KeepPace, own: Indices, other: Indices) -> Indices:
    target = len(own)
    by_gap = [min(target, pace.hold_at + pace.extra(gap)) for gap in range(-target, target)]
    thresholds: Indices = np.array(by_gap)[other - own + target]
    if pace.race_from is not None:
        thresholds[np.maximum(own, other) >= min(pace.race_from, target)] = target
    return thresholds


def _by_thresholds(thresholds: Indices, rules: Rules) -> Turns:
    totals = np.arange(rules.target + 1)
    kinds = np.minimum(thresholds.clip(1), rules.target - totals[:-1, None])
    if not rules.dice.depends_on_turn:
        return Turns(kinds, totals, TurnSolver(rules.dice).passing(totals).T.copy())
    used, kinds = np.unique(kinds, return_inverse=True)
    stops, banks = turn_solver(rules.dice).stopping(totals[:, None] >= used), _Kinds()
    numbers = np.array([banks.number(stop, rules.target) for stop in stops.T])
    return _packed(numbers[kinds].reshape(thresholds.shape), banks.each)


def _by_level(level: Kind, rules: Rules, seat: int) -> Work[Turns]:
    scores, rows = range(rules.target), []
    for own in scores:
        limits = (levels.threshold(level, _position(rules, seat, own, other)) for other in scores)
        rows.append([math.ceil(min(limit, rules.target)) for limit in limits])
        yield own / rules.target
    return _by_thresholds(np.array(rows), rules)


def _by_rolls(rolls: int, rules: Rules) -> Work[Turns]:
    """Compute the chance of each result of a turn that holds after `rolls` rolls, for all scores.

    The turn stops earlier only on reaching the target, so the opponent's score does not matter.
    """
    banks = []
    for needed in range(rules.target, 0, -1):
        each = one_turn.after_rolls(rolls, needed, rules)
        banks.append(np.append(each[:needed], each[needed:].sum()))
        yield len(banks) / rules.target
    return _packed(np.indices((rules.target, rules.target))[0], banks)


def _by_best_play(odds: Odds) -> Work[Turns]:
    rules, solver = odds.rules, turn_solver(odds.rules.dice)
    kinds, banks = np.empty((rules.target, rules.target), np.intp), _Kinds()
    for other in range(rules.target):
        plans = odds.best_play(_position(rules, 0, 0, other), rules.target)
        holds = np.frombuffer(b"".join(plans), bool).reshape(rules.target, -1).T
        needed = range(rules.target, 0, -1)
        stops = solver.stopping(holds | (np.arange(rules.target)[:, None] >= needed))
        kinds[:, other] = [banks.number(stop, n) for stop, n in zip(stops.T, needed, strict=True)]
        yield other / rules.target
    return _packed(kinds, banks.each)


def _by_asking(holds: strategies.Choice, rules: Rules, seat: int) -> Work[Turns]:
    kinds, banks = np.empty((rules.target, rules.target), np.intp), _Kinds()
    for own, other in np.ndindex(kinds.shape):
        each = one_turn.by_asking(holds, _position(rules, seat, own, other))
        kinds[own, other] = banks.number(each, rules.target - own)
        yield own / rules.target
    return _packed(kinds, banks.each)


class _Kinds:
    def __init__(self) -> None:
        self.each: list[Floats] = []
        self._numbers: dict[bytes, int] = {}

    def number(self, banks: Floats, needed: int) -> int:
        """Return the index of the chances `banks` in the list `self.each`, adding them if new.

        `banks[n]` is the chance that a turn scores n points. `needed` is the number of points that
        wins the game. The chances for `needed` points or more are first combined into one.
        """
        banks = np.append(banks[:needed], banks[needed:].sum())
        banks = banks[: banks.nonzero()[0][-1] + 1]
        if (key := banks.tobytes()) not in self._numbers:
            self._numbers[key] = len(self.each)
            self.each.append(banks)
        return self._numbers[key]


def _packed(kinds: Indices, banks: list[Floats]) -> Turns:
    spans = [each.nonzero()[0][[0, -1]] for each in banks]
    table = np.zeros((len(banks), max(last - first for first, last in spans) + 1))
    for row, each, (first, last) in zip(table, banks, spans, strict=True):
        row[: last - first + 1] = each[first : last + 1]
    return Turns(kinds, np.array(spans)[:, 0], table)


def _position(rules: Rules, seat: int, own: int, other: int) -> State:
    return State(rules, (other, own) if seat else (own, other), seat)
