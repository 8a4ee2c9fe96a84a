"""Hints, the game review and the strategy map.

Other features may use only the names exported here. Each name is imported on first use.
"""

from typing import TYPE_CHECKING

from pig_qt.lazy import on_demand

if TYPE_CHECKING:
    from pig_qt.coach.analysis.grading import Errors, grade, height_of_rate
    from pig_qt.coach.analysis.luck import dice_share
    from pig_qt.coach.analysis.situation import is_obvious, lead, rival, usual_total
    from pig_qt.coach.feature import make_review
    from pig_qt.coach.help_marks import note_help_for_everybody
    from pig_qt.coach.reviewer import Reviewer
    from pig_qt.coach.wording.advice import both_chances, weigh
    from pig_qt.coach.wording.turn_rule import rule_text
else:
    __getattr__ = on_demand(
        __name__,
        Errors="analysis.grading",
        grade="analysis.grading",
        height_of_rate="analysis.grading",
        dice_share="analysis.luck",
        is_obvious="analysis.situation",
        lead="analysis.situation",
        rival="analysis.situation",
        usual_total="analysis.situation",
        make_review="feature",
        note_help_for_everybody="help_marks",
        Reviewer="reviewer",
        weigh="wording.advice",
        both_chances="wording.advice",
        rule_text="wording.turn_rule",
    )

__all__ = [
    "Errors",
    "Reviewer",
    "both_chances",
    "dice_share",
    "grade",
    "height_of_rate",
    "is_obvious",
    "lead",
    "make_review",
    "note_help_for_everybody",
    "rival",
    "rule_text",
    "usual_total",
    "weigh",
]
