"""The blank score sheet on which a pupil keeps score in a class game on paper."""

from pig_qt.classroom.worksheets import wording
from pig_qt.classroom.worksheets.layout import add_name_and_date
from pig_qt.game import ClassRules
from pig_qt.models.wording.language import Context
from pig_qt.ui.paper import LINE, Paper

tr = Context("Worksheets")


def add_score_sheet(rules: ClassRules, paper: Paper) -> None:
    add_name_and_date(paper)
    paper.paragraph(wording.class_game_rules(rules), label=wording.rules_label())
    headings = (tr("Round"), tr("Rolls"), tr("Points"), tr("Score"))
    rows = [(str(number), "", "", "") for number in range(1, rules.rounds + 1)]
    height = min(LINE * 3, (paper.room_left - 3 * LINE) / rules.rounds)
    paper.grid([headings, *rows], (1, 5, 1.3, 1.6), height)
