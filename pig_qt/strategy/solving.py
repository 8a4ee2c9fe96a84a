"""Chooses between the exact solver and the estimate."""

from __future__ import annotations

from pig_qt.game import Rules
from pig_qt.strategy import sizes
from pig_qt.strategy.odds import Odds

MOST_SOLVED = 4
"""Players. With more, the solver's choices have not been checked to settle."""
_LARGEST = Rules(players=4, target=50, finish_round=True)
"""What is no larger and no slower than this is solved."""


def solvable(rules: Rules) -> bool:
    """Whether the exact solution is small and quick enough to work out while people play."""
    return (
        rules.players <= MOST_SOLVED
        and sizes.follows_all(rules)
        and sizes.solution_bytes(rules) <= sizes.solution_bytes(_LARGEST)
        and sizes.solving_seconds(rules) <= sizes.solving_seconds(_LARGEST)
    )


def estimate(rules: Rules) -> Odds:
    """Rough odds for any game, within a second. docs/solver.md gives their error."""
    from pig_qt.strategy.maths.computed_odds import ComputedOdds
    from pig_qt.strategy.maths.race import Race, RaceWithLastRound

    race = RaceWithLastRound(rules) if rules.has_last_round else Race(rules)
    return ComputedOdds(race, exact=False)


def solve(rules: Rules) -> Odds:
    """The odds of this game, exact where that is in reach. Blocks, and touches no file."""
    from pig_qt.strategy.maths.computed_odds import ComputedOdds
    from pig_qt.strategy.maths.solver import solve_exactly

    return ComputedOdds(solve_exactly(rules), exact=True) if solvable(rules) else estimate(rules)
