"""Best play for the rest of one turn, as a rule that a person can follow."""

from __future__ import annotations

from typing import NamedTuple

from pig_qt.game import State
from pig_qt.strategy.levels import holds
from pig_qt.strategy.odds import Odds
from pig_qt.strategy.sizes import reach
from pig_qt.strategy.teaching.situation import usual_total

LONGEST = 600
"""No rule is looked for from a turn total above this, which only a typed file reaches."""


class TurnRule(NamedTuple):
    enough: int
    """The turn total to hold at: the next such, or the start of the run that the turn is in."""
    last: int | None
    """If one roll can jump past the totals to hold at, the last of them."""


def turn_rule(state: State, odds: Odds) -> TurnRule:
    """The game must not be over."""
    total, score = state.turn_total, state.scores[state.current]
    if total > LONGEST:
        return TurnRule(total, None)
    most = reach(state.rules.dice)
    to_win = min(state.goal - score, 2 * LONGEST)
    plan = odds.turn_plan(state, max(total, to_win) + 4 * min(usual_total(state), LONGEST) + most)
    if state.last_round:
        # Where the chase is all but hopeless, both chances round to 0.
        plan[:to_win] = [False] * to_win
    # A tie must fall the same way as for the two chances that stand beside the rule.
    plan[total] = holds("perfect", state, odds)
    if plan[total]:
        return TurnRule(next(n for n in range(total, 0, -1) if not plan[n - 1]), None)
    enough = next((n for n in range(total, len(plan)) if plan[n]), state.goal - score)
    landings = range(enough, min(enough + most, len(plan)))
    return TurnRule(enough, next((n - 1 for n in landings if not plan[n]), None))
