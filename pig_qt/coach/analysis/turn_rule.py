"""Works out when to hold in the current turn, as a simple rule such as "roll until 25"."""

from __future__ import annotations

from typing import NamedTuple

from pig_qt.coach.analysis.situation import usual_total
from pig_qt.game import State
from pig_qt.strategy.levels import holds
from pig_qt.strategy.odds import Odds
from pig_qt.strategy.sizes import HIGH, reach

_USUAL = 600
"""An upper limit on `usual_total`, to bound how many turn totals `turn_rule` examines."""


class TurnRule(NamedTuple):
    enough: int
    """The turn total at which to hold. If holding is already best, the total from which it is."""
    last: int | None
    """The highest turn total to hold at, or None if there is no such limit within one roll.

    Sometimes holding is best from `enough` to `last`, but rolling is best again above that.
    """


def turn_rule(state: State, odds: Odds) -> TurnRule:
    """Return the turn totals at which to hold in the current turn. The game must not be over."""
    total, score = state.turn_total, state.scores[state.current]
    if max(score + total, *state.scores) > HIGH:
        return TurnRule(total if holds("perfect", state, odds) else _far_off(state, odds), None)
    most, to_win = reach(state.rules.dice), state.goal - score
    plan = odds.turn_plan(state, max(total, to_win) + 4 * min(usual_total(state), _USUAL) + most)
    # Break a tie in the same way as the two win chances that are shown beside the rule.
    plan[total] = holds("perfect", state, odds)
    if plan[total]:
        return TurnRule(next(n for n in range(total, 0, -1) if not plan[n - 1]), None)
    if not any(plan[total:]):
        return TurnRule(_far_off(state, odds), None)
    enough = plan.index(True, total)
    landings = range(enough, min(enough + most, len(plan)))
    return TurnRule(enough, next((n - 1 for n in landings if not plan[n]), None))


def _far_off(state: State, odds: Odds) -> int:
    """Return the turn total to hold at, when it is higher than any that `turn_rule` examined.

    The result is always above the current turn total, so call this only if rolling is best now.
    """
    return max(state.turn_total + 1, odds.high_hold(state))
