"""How a game stands for the mover, in the terms that explain a choice."""

from enum import Enum, auto

from pig_qt.game import State
from pig_qt.strategy.levels import steady_threshold

CLEAR_GAP = 5
"""Points. With less between them, nobody is called behind or ahead."""
GOOD_TURNS = 2
"""The end is near once somebody is within so many usual turns of the target."""


class Situation(Enum):
    LEVEL = auto()
    BEHIND = auto()
    AHEAD = auto()
    NEAR_THE_END = auto()


def usual_total(state: State) -> int:
    """The rule of thumb: 20 in classic Pig."""
    return max(1, steady_threshold(state.rules.dice))


def rival(state: State) -> int:
    """The best placed of the other seats."""
    others = (seat for seat in range(state.rules.players) if seat != state.current)
    return max(others, key=state.scores.__getitem__)


def lead(state: State) -> int:
    """The mover's score, less the rival's."""
    return state.scores[state.current] - state.scores[rival(state)]


def near_the_end(state: State) -> bool:
    left = state.goal - max(state.scores)
    return left <= min(GOOD_TURNS * usual_total(state), state.rules.target / 2)


def situation(state: State) -> Situation:
    if near_the_end(state):
        return Situation.NEAR_THE_END
    if abs(lead(state)) < CLEAR_GAP:
        return Situation.LEVEL
    return Situation.AHEAD if lead(state) > 0 else Situation.BEHIND


def is_obvious(state: State, hold_is_best: bool) -> bool:
    """Whether the choice is forced, or is one that anybody would get right."""
    if not state.can_hold or state.hold_wins or state.hold_loses:
        return True
    if state.free_rolls:
        return not hold_is_best
    usual = usual_total(state)
    return state.turn_total >= 2 * usual if hold_is_best else 2 * state.turn_total < usual
