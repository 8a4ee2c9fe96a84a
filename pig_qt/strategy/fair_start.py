"""The head starts that give people of unequal strength the same chance.

A person's chance against another is taken to be Φ(edge + head start / spread), where the spread is
that of the gap between two scores at the end of a game. The edge is the likeliest one after their
earlier games, from a normal prior.
"""

import math
from bisect import bisect
from collections.abc import Sequence

from pig_qt.game import Rules
from pig_qt.game.usual_turn import usual_turn

ENOUGH = 5
"""Games between two people. With fewer, the head start is a guess."""
YOUNG = -0.5
"""The edge that is expected of a young player over an older one: three wins in ten."""

_DOUBT = 0.45
_STEP = 0.02
_EDGES = [step * _STEP for step in range(-100, 101)]


def spread(rules: Rules) -> float:
    """In points. A turn that holds at the usual total banks about that, or nothing."""
    survives, banked, wiped, _ = usual_turn(rules.dice, rules.target)
    # Dice that can take a whole score may take the head start, by half way on average.
    kept = math.exp(-min(50, wiped * rules.target / banked / survives / 2))
    # Turns that cannot lose still differ.
    return math.sqrt(2 * rules.target * banked * max(0.05, 1 - survives)) / kept


def edge(rules: Rules, games: Sequence[tuple[bool, float]], expected: float) -> float:
    """`games` has whether each was won, and the head start in it as a share of the target."""
    scale = rules.target / spread(rules)

    def likelihood(value: float) -> float:
        chances = (_normal((value + start * scale) * (1 if won else -1)) for won, start in games)
        fit = sum(math.log(max(chance, 1e-9)) for chance in chances)
        return fit - ((value - expected) / _DOUBT) ** 2 / 2

    # It has one peak.
    return _EDGES[
        bisect(
            _EDGES,
            False,
            key=lambda at: likelihood(at + _STEP) <= likelihood(at),
            hi=len(_EDGES) - 1,
        )
    ]


def head_starts(rules: Rules, edges: Sequence[Sequence[float]]) -> list[int]:
    """`edges[a][b]` is that of a over b. The strongest gets none."""
    strengths = [sum(row) / len(row) for row in edges]
    most = rules.target * 4 // 5
    return [min(most, round((max(strengths) - own) * spread(rules))) for own in strengths]


def _normal(deviations: float) -> float:
    return math.erfc(-deviations / math.sqrt(2)) / 2
