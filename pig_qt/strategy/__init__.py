"""Win chances, computer players and the review. Nothing here can reach the dice.

Importing this package does not load NumPy. The first `solve` or `estimate` does.
"""

from pig_qt.strategy.chances import Chances
from pig_qt.strategy.judging import GRADES, Judgement, Review, Verdict, judge, review
from pig_qt.strategy.levels import holds, steady_threshold
from pig_qt.strategy.solving import estimate, solvable, solve

__all__ = [
    "GRADES",
    "Chances",
    "Judgement",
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
