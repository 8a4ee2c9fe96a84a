"""Works out when to hold in the current turn, as a simple rule such as "roll until 25"."""

from __future__ import annotations

from typing import NamedTuple

from pig_qt.coach.analysis.situation import usual_total
from pig_qt.game import State
from pig_qt.strategy.levels import holds
from pig_qt.strategy.odds import Odds
from pig_qt.strategy.sizes import HIGH, reach

_USUAL = 600
"""`turn_rule` treats a higher `usual_total` as this value, to keep its search short."""


class TurnRule(NamedTuple):
    enough: int
    """The turn total at which to hold.

    If the player should already hold, this is the total at which holding became the best move.
    """
    last: int | None
    """The highest turn total at which to hold, in the rare turns that have such a limit.

    In those turns, holding is best from `enough` to `last`, and rolling is best again above `last`.
    This is None if one roll cannot take the player past such a limit.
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
    """Return the turn total at which to hold, for totals too high for `turn_rule` to search.

    Call this only if rolling is best now, because the result is always above the current total.
    """
    return max(state.turn_total + 1, odds.high_hold(state))
