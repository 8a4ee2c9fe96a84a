"""Win chances, computer players and the review. Nothing here can reach the dice.

Importing this package does not load NumPy. The first `solve`, `estimate` or `Odds` does.
"""

from typing import TYPE_CHECKING

from pig_qt.strategy.chances import Chances
from pig_qt.strategy.judging import GRADES, Judgement, Review, Verdict, judge, review
from pig_qt.strategy.levels import holds, steady_threshold
from pig_qt.strategy.solving import estimate, solvable, solve

if TYPE_CHECKING:
    from pig_qt.strategy.odds import Odds
else:

    def __getattr__(name: str) -> object:
        """`Odds` needs NumPy, which would add a third to the launch."""
        if name != "Odds":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from pig_qt.strategy.odds import Odds

        return Odds


__all__ = [
    "GRADES",
    "Chances",
    "Judgement",
    "Odds",
    "Review",
    "Verdict",
    "estimate",
    "holds",
    "judge",
    "review",
    "solvable",
    "solve",
    "steady_threshold",
]
