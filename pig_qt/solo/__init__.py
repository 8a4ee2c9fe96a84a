"""Features for a single player: challenges, puzzles, ranks and trophies.

Other features may use only the names exported here. Each name is imported on first use.
"""

from typing import TYPE_CHECKING

from pig_qt.lazy import on_demand

if TYPE_CHECKING:
    from pig_qt.solo.challenges.catalogue import challenge_name
    from pig_qt.solo.challenges.totals import challenge_totals
    from pig_qt.solo.ranks.grades import Grades
    from pig_qt.solo.ranks.progress_panel import ProgressPanel
else:
    __getattr__ = on_demand(
        __name__,
        challenge_name="challenges.catalogue",
        challenge_totals="challenges.totals",
        Grades="ranks.grades",
        ProgressPanel="ranks.progress_panel",
    )

__all__ = ["Grades", "ProgressPanel", "challenge_name", "challenge_totals"]
