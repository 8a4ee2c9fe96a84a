"""Win chances, computer players and the game review. Nothing here can see future rolls.

Importing this package does not load NumPy. The first call of `solve`, `estimate` or `duel` does.
"""

from typing import TYPE_CHECKING

from pig_qt.lazy import on_demand
from pig_qt.strategy.judging import GRADES, Judgement, Review, Verdict, judge, review
from pig_qt.strategy.levels import holds, steady_threshold
from pig_qt.strategy.odds import Chances, Odds
from pig_qt.strategy.solving import estimate, solvable, solve

if TYPE_CHECKING:
    from pig_qt.strategy.lab.duels import duel
    from pig_qt.strategy.lab.one_turn import turn_scores
    from pig_qt.strategy.lab.strategies import HoldAt, KeepPace, RollTimes
else:
    __getattr__ = on_demand(
        __name__,
        duel="lab.duels",
        turn_scores="lab.one_turn",
        **dict.fromkeys(("HoldAt", "KeepPace", "RollTimes"), "lab.strategies"),
    )

__all__ = [
    "GRADES",
    "Chances",
    "HoldAt",
    "Judgement",
    "KeepPace",
    "Odds",
    "Review",
    "RollTimes",
    "Verdict",
    "duel",
    "estimate",
    "holds",
    "judge",
    "review",
    "solvable",
    "solve",
    "steady_threshold",
    "turn_scores",
]
