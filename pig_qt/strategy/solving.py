"""Chooses between the exact solver and the estimate."""

from __future__ import annotations

from pig_qt.game import Rules
from pig_qt.strategy import sizes
from pig_qt.strategy.odds import Odds

MOST_SOLVED = 4
"""The most players in a solved game. With more, the solver is not known to converge."""
_LARGEST = Rules(players=4, target=50, finish_round=True)
"""A game is solved exactly only if it needs no more memory and time than this one."""


def solvable(rules: Rules) -> bool:
    """Whether these rules can be solved exactly, within Pig's limits on time and memory."""
    return (
        rules.players <= MOST_SOLVED
        and sizes.follows_all(rules)
        and sizes.solution_bytes(rules) <= sizes.solution_bytes(_LARGEST)
        and sizes.solving_seconds(rules) <= sizes.solving_seconds(_LARGEST)
    )


def estimate(rules: Rules) -> Odds:
    """Return approximate win chances for any rules, within a second.

    docs/solver.md says how accurate they are.
    """
    from pig_qt.strategy.maths.computed_odds import ComputedOdds
    from pig_qt.strategy.maths.race import Race, RaceWithLastRound

    race = RaceWithLastRound(rules) if rules.has_last_round else Race(rules)
    return ComputedOdds(race, exact=False)


def solve(rules: Rules) -> Odds:
    """Return exact win chances if the rules are `solvable`, and estimated ones otherwise.

    The call blocks until it is done, and does not read or write any file.
    """
    from pig_qt.strategy.maths.computed_odds import ComputedOdds
    from pig_qt.strategy.maths.solver import solve_exactly

    return ComputedOdds(solve_exactly(rules), exact=True) if solvable(rules) else estimate(rules)
