"""The computer players. Each one decides from the position alone."""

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
"""The turn totals at which Beginner may hold, as multiples of a sensible one (20 in Pig)."""


def holds(kind: Kind | str, state: State, odds: Odds | None = None) -> bool:
    """Return whether a computer of this level holds in this position.

    Raises `ValueError` if `kind` is not a computer level, or if Perfect has a real choice and
    `odds` is not given.
    """
    kind = Kind(kind)
    if kind is Kind.HUMAN:
        raise ValueError("a person is no computer level")
    reach = state.scores[state.current] + state.turn_total
    if not state.offers_hold or state.hold_loses:
        return False
    if state.hold_wins:
        return True
    if kind is not Kind.PERFECT:
        return reach >= state.goal or state.turn_total >= threshold(kind, state)
    if odds is None:
        raise ValueError("Perfect needs the odds")
    return odds.if_hold(state) >= odds.if_roll(state)


def threshold(kind: Kind, state: State) -> float:
    """Return the turn total at which this level holds. This does not apply to Perfect."""
    return _THRESHOLDS[kind.style](state)


def steady_threshold(variant: Variant, score: int = 0) -> int:
    """Return the turn total at which one more roll stops paying, which is 20 in classic Pig.

    If rolling always pays, return a total that is as hard to reach as 20 is in classic Pig.
    """
    return math.ceil(usual_total(variant, score))


def _beginner(state: State) -> float:
    """Return Beginner's total to hold at, which is too low in most turns and too high in others.

    The total looks random, but depends only on the scores and the seat.
    """
    whim = zlib.crc32(repr((state.scores, state.current)).encode()) % len(WHIMS)
    return usual_total(state.rules.dice) * WHIMS[whim]


def _steady(state: State) -> float:
    return steady_threshold(state.rules.dice, state.scores[state.current])


def _sharp(state: State) -> float:
    """Return Sharp's total to hold at, by "keep pace and end race" (Neller and Presser, 2010).

    Sharp compares its score with its best opponent's. In classic Pig, it rolls for the target once
    either score is 71, and otherwise holds at 21 + gap / 8.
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
