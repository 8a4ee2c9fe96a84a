"""Chooses between the exact solver and the estimate."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pig_qt.game import Rules

if TYPE_CHECKING:
    from pig_qt.strategy.odds import Odds


def solvable(rules: Rules) -> bool:
    """Whether the exact solution is small and quick enough to work out while people play."""
    classic = rules.variant == Rules().variant
    if rules.players == 2:
        return rules.target <= (200 if classic else 100)
    largest = 100 if rules.players == 3 else 50
    return rules.target <= largest and classic and not rules.finish_round


def estimate(rules: Rules) -> Odds:
    """Rough odds for any game, within a second. docs/solver.md gives their error."""
    from pig_qt.strategy.maths.race import Race
    from pig_qt.strategy.odds import Odds

    return Odds(Race(rules), exact=False)


def solve(rules: Rules) -> Odds:
    """The odds of this game, exact where that is in reach. Blocks, and touches no file."""
    from pig_qt.strategy.maths.solver import solve_exactly
    from pig_qt.strategy.odds import Odds

    return Odds(solve_exactly(rules), exact=True) if solvable(rules) else estimate(rules)
