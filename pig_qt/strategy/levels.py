"""The computer players. Each gets the position, and nothing else."""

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
"""Takes an absent person's seat. It plays sensibly, and shows the others nothing of best play."""
WHIMS = (0.1, 0.1, 0.2, 0.2, 0.3, 0.4, 0.5, 2.5)
"""Where Beginner holds, as shares of the usual total."""


def holds(kind: Kind | str, state: State, odds: Odds | None = None) -> bool:
    """Whether a computer of this level holds here.

    Raises `ValueError` if `kind` is no level, or if Perfect has a choice to weigh and no `odds`.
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
    """The turn total from which a level other than Perfect holds, short of the target."""
    return _THRESHOLDS[kind.style](state)


def steady_threshold(variant: Variant, score: int = 0) -> int:
    """Where another roll stops paying, in points: 20 in classic Pig.

    Where it never does, this is a turn total that is as hard to reach.
    """
    return math.ceil(usual_total(variant, score))


def _beginner(state: State) -> float:
    """Timid in most turns and greedy in the rest, by a whim that depends on the scores alone."""
    whim = zlib.crc32(repr((state.scores, state.current)).encode()) % len(WHIMS)
    return usual_total(state.rules.dice) * WHIMS[whim]


def _steady(state: State) -> float:
    return steady_threshold(state.rules.dice, state.scores[state.current])


def _sharp(state: State) -> float:
    """Keep pace and end race (Neller and Presser, 2010), paced by the best of the others.

    In classic Pig: roll for the target once a score is 71, or else hold at 21 + gap / 8.
    """
    rules, own = state.rules, state.scores[state.current]
    rival = max(score for seat, score in enumerate(state.scores) if seat != state.current)
    if rules.target - max(own, rival) <= round(1.45 * usual_total(rules.dice)):
        return math.inf
    pace = (rival - own) / (8 * math.sqrt(rules.target / 100))
    # More rivals call for more daring, but not without end.
    crowd = 2 * (min(rules.players, 4) - 2)
    return steady_threshold(rules.dice, own) + 1 + crowd + math.floor(pace + 0.5)


_THRESHOLDS: dict[Style, Callable[[State], float]] = {
    Style.BY_WHIM: _beginner,
    Style.BY_TURN_TOTAL: _steady,
    Style.BY_SCORES: _sharp,
}
