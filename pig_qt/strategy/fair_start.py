"""Computes the head starts that give players of unequal skill the same chance to win.

One player's chance against another is modelled as Φ(edge + head start / spread), where Φ is the
normal distribution function. The spread is the standard deviation of the gap between their final
scores. The edge is the player's advantage in skill, which is estimated from their earlier games
with a normal prior.
"""

import math
from bisect import bisect
from collections.abc import Sequence

from pig_qt.game import Rules
from pig_qt.game.usual_turn import usual_turn

ENOUGH = 5
"""Until two people have played this many games together, their head start is only a guess."""
YOUNG = -0.5
"""The advantage in skill (see `edge`) that is assumed for a young player against an older one.

It is negative, and means that the young player wins about three games in ten.
"""

_PRIOR_DEVIATION = 0.45
_STEP = 0.02
_EDGES = [step * _STEP for step in range(-100, 101)]


def spread(rules: Rules) -> float:
    """Return the standard deviation, in points, of the gap between two players' final scores.

    The model assumes that each turn scores either nothing or the points of a typical turn.
    """
    survives, banked, wiped, _ = usual_turn(rules.dice, rules.target)
    # Dice that wipe out scores can wipe out the head start too, on average halfway through.
    kept = math.exp(-min(50, wiped * rules.target / banked / survives / 2))
    # The lower bound is there because even turns that cannot lose vary in what they score.
    return math.sqrt(2 * rules.target * banked * max(0.05, 1 - survives)) / kept


def edge(rules: Rules, games: Sequence[tuple[bool, float]], expected: float) -> float:
    """Estimate a person's advantage in skill over one opponent, from their earlier games.

    The result is measured in standard deviations of the gap between the final scores. It is 0 for
    equal skill. `expected` is the advantage to assume if they have played no games.

    `games` has a pair for each game. The first item is True if the person won. The second is their
    head start, as a fraction of the target.
    """
    scale = rules.target / spread(rules)

    def likelihood(value: float) -> float:
        chances = (_normal((value + start * scale) * (1 if won else -1)) for won, start in games)
        fit = sum(math.log(max(chance, 1e-9)) for chance in chances)
        return fit - ((value - expected) / _PRIOR_DEVIATION) ** 2 / 2

    # The likelihood has a single peak, so a binary search finds it.
    return _EDGES[
        bisect(
            _EDGES,
            False,
            key=lambda at: likelihood(at + _STEP) <= likelihood(at),
            hi=len(_EDGES) - 1,
        )
    ]


def head_starts(rules: Rules, edges: Sequence[Sequence[float]]) -> list[int]:
    """Return the head start, in points, that evens out each player's chance to win.

    The strongest player gets none. `edges[a][b]` is the advantage in skill of player a over player
    b, as `edge` estimates it.
    """
    strengths = [sum(row) / len(row) for row in edges]
    most = rules.target * 4 // 5
    return [min(most, round((max(strengths) - own) * spread(rules))) for own in strengths]


def _normal(deviations: float) -> float:
    return math.erfc(-deviations / math.sqrt(2)) / 2
