"""How rare a player's dice were. docs/solver.md gives the method."""

import math
from functools import lru_cache
from itertools import groupby
from statistics import fmean
from typing import NamedTuple

from pig_qt.game import HOLD, Effect, Record, Rules, Step

FEWEST = 8
"""Fewer rolls are not called rare."""
RARITIES = (50, 10, 4)

_CUT_OFFS = {
    "pig": ((2.46, 1.49, 0.79), (1.77, 1.31, 0.77)),
    "two-dice": ((2.56, 1.69, 0.77), (1.46, 1.13, 0.79)),
    "big-pig": ((2.14, 1.43, 0.75), (1.98, 1.37, 0.79)),
}
"""Standard deviations below the mean, and above it, for each rarity. From benchmarks/luck.py."""


class Luck(NamedTuple):
    rolls: int
    one_in: int | None
    """Dice as lucky as this, or as unlucky, come in one game of so many. None if ordinary."""
    good: bool
    busts: int
    due: float
    """How many busts so many rolls bring on average."""
    longest_run: int
    """The most rolls in a row without a bust."""
    worst_bust: int
    """The most points that one bust took."""
    surplus: int
    """The points that the rolls gained, less what such rolls gain on average."""


def luck_of(record: Record, seat: int) -> Luck:
    rolls = [step for step in record.steps if step.seat == seat and step.move is not HOLD]
    distance = deviations(rolls, record.rules)
    unlucky, lucky = _CUT_OFFS.get(record.rules.variant, _CUT_OFFS[Rules().variant])
    bounds = zip(RARITIES, lucky if distance > 0 else unlucky, strict=True)
    rare = (games for games, bound in bounds if abs(distance) >= bound)
    runs = (len(list(run)) for bust, run in groupby(rolls, lambda s: s.ends_turn) if not bust)
    return Luck(
        rolls=len(rolls),
        one_in=next(rare, None) if len(rolls) >= FEWEST else None,
        good=distance > 0,
        busts=sum(step.ends_turn for step in rolls),
        due=len(rolls) * (1 - record.rules.dice.chance(Effect.SCORE)),
        longest_run=max(runs, default=0),
        worst_bust=max([0, *(-_gain(step) for step in rolls)]),
        surplus=round(_surplus(rolls, record.rules)),
    )


def deviations(rolls: list[Step], rules: Rules) -> float:
    """By how many standard deviations the points that the rolls brought are above their mean."""
    variance = sum(_prospects(rules, *_at_stake(step))[1] ** 2 for step in rolls)
    return _surplus(rolls, rules) / math.sqrt(variance) if variance else 0


def _surplus(rolls: list[Step], rules: Rules) -> float:
    return sum(_gain(step) - _prospects(rules, *_at_stake(step))[0] for step in rolls)


def _at_stake(step: Step) -> tuple[int, int]:
    return step.before.scores[step.seat], step.before.turn_total


def _gain(step: Step) -> int:
    before, after = (
        state.scores[step.seat] + state.turn_total for state in (step.before, step.after)
    )
    return after - before


@lru_cache(1024)
def _prospects(rules: Rules, score: int, total: int) -> tuple[float, float]:
    """The mean and the standard deviation of what one more roll gains."""
    losses = {Effect.SCORE: 0, Effect.LOSE_TURN: total, Effect.LOSE_SCORE: total + score}
    gains = [outcome.points - losses[outcome.effect] for outcome in rules.dice.throws.values()]
    return fmean(gains), math.sqrt(fmean(gain**2 for gain in gains) - fmean(gains) ** 2)
