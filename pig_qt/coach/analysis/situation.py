"""Classifies the current player's situation for advice: ahead, behind, level or near the end."""

from enum import Enum, auto

from pig_qt.game import State
from pig_qt.strategy.levels import steady_threshold

CLEAR_GAP = 5
"""The smallest gap in points at which a player is described as ahead or behind."""
GOOD_TURNS = 2
"""The end is near once a player is within this many typical turns of the target."""


class Situation(Enum):
    LEVEL = auto()
    BEHIND = auto()
    AHEAD = auto()
    NEAR_THE_END = auto()


def usual_total(state: State) -> int:
    """Return the rule-of-thumb turn total to hold at, which is 20 in classic Pig."""
    return max(1, steady_threshold(state.rules.dice))


def rival(state: State) -> int:
    """Return the seat of the current player's highest-scoring opponent."""
    others = (seat for seat in range(state.rules.players) if seat != state.current)
    return max(others, key=state.scores.__getitem__)


def lead(state: State) -> int:
    """Return the current player's score minus the highest opponent's score."""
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
    """Return whether the move in this position is forced, or so easy that anybody would find it."""
    if not state.offers_hold or state.hold_wins or state.hold_loses:
        return True
    usual = usual_total(state)
    return state.turn_total >= 2 * usual if hold_is_best else 2 * state.turn_total < usual
