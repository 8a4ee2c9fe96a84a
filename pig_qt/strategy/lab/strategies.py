"""The simple strategies that pupils can choose in the Classroom."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

from pig_qt.game import Kind, Rules, State
from pig_qt.game.variants import whole
from pig_qt.strategy import levels
from pig_qt.strategy.odds import Odds
from pig_qt.strategy.solving import solve


@dataclass(frozen=True, slots=True)
class HoldAt:
    """A strategy that holds at a turn total of `total` or more.

    Raises `ValueError` if `total` is below 1.
    """

    total: int

    def __post_init__(self) -> None:
        object.__setattr__(self, "total", whole(self.total, "total", 1))


@dataclass(frozen=True, slots=True)
class RollTimes:
    """A strategy that holds after `rolls` rolls. Raises `ValueError` if `rolls` is below 1."""

    rolls: int

    def __post_init__(self) -> None:
        object.__setattr__(self, "rolls", whole(self.rolls, "rolls", 1))


@dataclass(frozen=True, slots=True)
class KeepPace:
    """A strategy that takes more risks when it is behind.

    It holds at a turn total of `hold_at`, plus one point for every `catch_up` points by which it
    trails. When it is ahead, it subtracts points in the same way. Halves are rounded up.

    Once either player has `race_from` points or more, it rolls until it reaches the target. Set
    `catch_up` or `race_from` to None to turn that rule off.

    Raises `ValueError` if a field is not a whole number or is too low.
    """

    hold_at: int
    catch_up: int | None = None
    race_from: int | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "hold_at", whole(self.hold_at, "hold_at", 1))
        for name, lowest in (("catch_up", 1), ("race_from", 0)):
            if getattr(self, name) is not None:
                object.__setattr__(self, name, whole(getattr(self, name), name, lowest))

    def extra(self, gap: int) -> int:
        """Return the points added to `hold_at` when the opponent is `gap` points ahead."""
        return (2 * gap + self.catch_up) // (2 * self.catch_up) if self.catch_up else 0


Fixed = HoldAt | RollTimes | KeepPace
Strategy = Fixed | Callable[[State], object] | Kind | str
"""A fixed strategy, a computer level, or a function that returns true to hold.

Every strategy makes the first roll and all free rolls, and holds as soon as that wins the game.
"""

Choice = Callable[[State], object]
"""A function that says whether to hold in a position."""


def holding(strategy: HoldAt | KeepPace | Callable[[State], object] | str, rules: Rules) -> Choice:
    """Return the strategy as a function that says whether to hold.

    Raises `ValueError` if `strategy` is not a strategy.
    """
    match strategy:
        case HoldAt(total):
            return lambda state: state.turn_total >= total
        case KeepPace():
            return lambda state: _keeps_pace(strategy, state)
        case str():
            odds = best_odds(rules) if level_of(strategy) is Kind.PERFECT else None
            return lambda state: levels.holds(strategy, state, odds)
    if not callable(strategy) or isinstance(strategy, type):
        raise ValueError(
            "strategy must be an object such as HoldAt(20), a function or a computer level, "
            f"not {strategy!r}"
        )
    return strategy


def level_of(name: str) -> Kind:
    if name not in levels.LEVELS:
        raise ValueError(f"the level must be one of {', '.join(levels.LEVELS)}, not {name!r}")
    return Kind(name)


@lru_cache(1)
def best_odds(rules: Rules) -> Odds:
    return solve(rules)


def _keeps_pace(pace: KeepPace, state: State) -> bool:
    others = list(state.scores)
    own = others.pop(state.current)
    racing = pace.race_from is not None and max(state.scores) >= pace.race_from
    return not racing and state.turn_total >= pace.hold_at + pace.extra(max(others) - own)
