"""Decides when each computer player holds. The decision depends only on the position."""

from __future__ import annotations

import math
import zlib
from collections.abc import Callable

from pig_qt.game import Kind, State, Variant
from pig_qt.game.characters import CHARACTERS, Style
from pig_qt.game.usual_turn import usual_total
from pig_qt.strategy.odds import Odds

LEVELS = CHARACTERS
"""The levels that a computer can play at: one for each character, weakest first."""
STAND_IN = Kind.STEADY
"""The level that plays for an absent player. It is sensible, but does not reveal best play."""
WHIMS = (0.1, 0.1, 0.2, 0.2, 0.3, 0.4, 0.5, 2.5)
"""Beginner holds at the usual turn total (20 in classic Pig) times one of these factors."""


def holds(kind: Kind | str, state: State, odds: Odds | None = None) -> bool:
    """Return whether a computer of this level holds in this position.

    The Perfect level needs `odds`, unless the move is forced or holding wins the game. Raises
    `ValueError` if `odds` is needed but missing, or if `kind` is not a computer level.
    """
    kind = Kind(kind)
    if kind is Kind.HUMAN:
        raise ValueError("kind must be a computer level, not a human player")
    reach = state.scores[state.current] + state.turn_total
    if not state.offers_hold or state.hold_loses:
        return False
    if state.hold_wins:
        return True
    if kind is not Kind.PERFECT:
        return reach >= state.goal or state.turn_total >= threshold(kind, state)
    if odds is None:
        raise ValueError("the Perfect level needs the odds argument")
    return odds.if_hold(state) >= odds.if_roll(state)


def threshold(kind: Kind, state: State) -> float:
    """Return the turn total at which this computer level holds. `kind` must not be Perfect."""
    return _THRESHOLDS[kind.style](state)


def steady_threshold(variant: Variant, score: int = 0) -> int:
    """Return the turn total at which the Steady level holds, which is 20 in classic Pig.

    From that total on, another roll no longer gains points on average. Some dice have no such
    total, because another roll always gains on average. For those dice, return the total that a
    turn reaches about as often as a turn of classic Pig reaches 20.
    """
    return math.ceil(usual_total(variant, score))


def _beginner(state: State) -> float:
    """Return the turn total at which the Beginner level holds.

    It is deliberately too low in most turns and too high in the rest. It looks random, but depends
    only on the scores and the seat.
    """
    whim = zlib.crc32(repr((state.scores, state.current)).encode()) % len(WHIMS)
    return usual_total(state.rules.dice) * WHIMS[whim]


def _steady(state: State) -> float:
    return steady_threshold(state.rules.dice, state.scores[state.current])


def _sharp(state: State) -> float:
    """Return the turn total at which the Sharp level holds.

    This is the strategy "keep pace and end race" (Neller and Presser, 2010). In classic Pig, Sharp
    holds at 21, plus an eighth of the points by which it trails its best opponent. Once either of
    them has 71 points, it keeps rolling until it reaches the target.
    """
    rules, own = state.rules, state.scores[state.current]
    rival = max(score for seat, score in enumerate(state.scores) if seat != state.current)
    if rules.target - max(own, rival) <= round(1.45 * usual_total(rules.dice)):
        return math.inf
    pace = (rival - own) / (8 * math.sqrt(rules.target / 100))
    # Take more risk against more opponents, up to three of them.
    crowd = 2 * (min(rules.players, 4) - 2)
    return steady_threshold(rules.dice, own) + 1 + crowd + math.floor(pace + 0.5)


_THRESHOLDS: dict[Style, Callable[[State], float]] = {
    Style.BY_WHIM: _beginner,
    Style.BY_TURN_TOTAL: _steady,
    Style.BY_SCORES: _sharp,
}
