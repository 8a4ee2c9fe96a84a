"""Playing alone: puzzles, ranks and trophies.

The names here are all that other features may use. Each is loaded on first use.
"""

from typing import TYPE_CHECKING

from pig_qt.lazy import on_demand

if TYPE_CHECKING:
    from pig_qt.solo.ranks.chart import RankChart
    from pig_qt.solo.ranks.grades import Grades, ranks_of
    from pig_qt.solo.ranks.stored import games_between, ranked_games, trophies
    from pig_qt.solo.ranks.wording import rank_name, rivalry, standing
else:
    __getattr__ = on_demand(
        __name__,
        RankChart="ranks.chart",
        Grades="ranks.grades",
        ranks_of="ranks.grades",
        games_between="ranks.stored",
        ranked_games="ranks.stored",
        trophies="ranks.stored",
        rank_name="ranks.wording",
        rivalry="ranks.wording",
        standing="ranks.wording",
    )

__all__ = [
    "Grades",
    "RankChart",
    "games_between",
    "rank_name",
    "ranked_games",
    "ranks_of",
    "rivalry",
    "standing",
    "trophies",
]
