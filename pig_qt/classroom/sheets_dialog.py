"""Sheets to print: a blank score sheet, and each lesson's worksheet with its answers apart."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPageSize, QPainter
from PySide6.QtWidgets import QFormLayout, QWidget

from pig_qt.classroom.play.wording import ClassWording
from pig_qt.classroom.worksheets import Task, lessons
from pig_qt.game import TARGETS, ClassRules, Rules, Variant
from pig_qt.game.class_rules import ROUNDS
from pig_qt.game.ways import AnyRules
from pig_qt.models.wording.dice import variant_summary
from pig_qt.models.wording.language import Context
from pig_qt.models.wording.names import rules_name
from pig_qt.ui import fields, file_dialogs
from pig_qt.ui.dialog import Dialog
from pig_qt.ui.paper import LINE, Paper
from pig_qt.ui.plot import Axis, Plot
from pig_qt.ui.printing import save_document, usual_paper_size

tr = Context("Sheets")

AT_ONCE, IN_TURNS = "at-once", "in-turns"
PAPERS = {"A4": QPageSize.PageSizeId.A4, "Letter": QPageSize.PageSizeId.Letter}
TURNS = 20
"""Rows of a score sheet for a game in turns."""


class SheetsDialog(Dialog):
    def __init__(self, rules: AnyRules, own: Sequence[Variant], parent: QWidget) -> None:
        """It begins with these `rules`. `own` are rules of the dice to offer."""
        super().__init__(parent, "sheetsDialog", tr("Worksheets"))
        in_turns = rules if isinstance(rules, Rules) else Rules()
        rounds = rules.rounds if isinstance(rules, ClassRules) else ClassRules().rounds
        sheets = {AT_ONCE: tr("Score sheet: all at once"), IN_TURNS: tr("Score sheet: in turns")}
        sheets |= {title: title for title in lessons()}
        self._sheet = fields.choice("sheetKind", sheets, IN_TURNS if in_turns is rules else AT_ONCE)
        self._dice = fields.DiceChoice("sheetDice", rules.scoring, own)
        self._rounds = fields.number("sheetRounds", ROUNDS, rounds)
        self._target = fields.number("sheetTarget", TARGETS, in_turns.target)
        usual = next(name for name, size in PAPERS.items() if size == usual_paper_size())
        self._paper = fields.choice("sheetPaper", {name: name for name in PAPERS}, usual)
        self.add_button("saveButton", tr("Save &As…"), self._save_as).setDefault(True)
        self.add_dismissal()
        self._form = form = QFormLayout(self)
        fields.add_row(form, tr("&Sheet:"), self._sheet)
        fields.add_row(form, tr("&Dice:"), self._dice)
        fields.add_row(form, tr("&Rounds:"), self._rounds)
        fields.add_row(form, tr("&Target:"), self._target)
        fields.add_row(form, tr("&Paper:"), self._paper)
        form.addRow(self.buttons)
        self._sheet.currentIndexChanged.connect(self._update_fields)
        self._update_fields()
        self._sheet.setFocus()

    def _update_fields(self) -> None:
        kind = self._sheet.currentData()
        self._form.setRowVisible(self._dice, kind in (AT_ONCE, IN_TURNS))
        self._form.setRowVisible(self._rounds, kind == AT_ONCE)
        self._form.setRowVisible(self._target, kind == IN_TURNS)

    def _save_as(self) -> None:
        name = " ".join(self._sheet.currentText().replace(":", " ").replace("\uff1a", " ").split())
        kinds = {"pdf": tr("PDF document")}
        file_dialogs.save_file(self, self.windowTitle(), Path(name), kinds, self._write)

    def _write(self, path: Path) -> None:
        kind, dice, size = (
            self._sheet.currentData(),
            self._dice.dice,
            PAPERS[self._paper.currentData()],
        )
        if kind in lessons():
            tasks = lessons()[kind]()
            save_document(path, kind, partial(_worksheet, kind, tasks), size)
            return
        rules: AnyRules = ClassRules(self._rounds.value(), variant=dice)
        if kind == IN_TURNS:
            rules = Rules(2, fields.limit_target(self._target, dice), dice)
        save_document(path, rules_name(rules), partial(_score_sheet, rules), size)


def _name_and_date(page: Paper) -> None:
    page.grid([(tr("Name"), tr("Date")), ("", "")], (3, 1), LINE * 1.4)


def _score_sheet(rules: AnyRules, page: Paper) -> None:
    _name_and_date(page)
    if isinstance(rules, Rules) or rules.variant:
        page.paragraph(variant_summary(rules.scoring))
    if isinstance(rules, ClassRules):
        page.paragraph(ClassWording().how_it_goes(rules))
        first, rows = tr("Round"), rules.rounds
    else:
        page.paragraph(tr("Roll as often as you dare. Hold to bank your points."))
        first, rows = tr("Turn"), TURNS
    headings = (first, tr("Throws"), tr("Points"), tr("Score"))
    height = min(LINE * 3, (page.room_left - 3 * LINE) / rows)
    page.grid(
        [headings, *((str(n + 1), "", "", "") for n in range(rows))], (1, 5, 1.3, 1.6), height
    )


def _worksheet(title: str, tasks: Sequence[Task], page: Paper) -> None:
    _name_and_date(page)
    for number, task in enumerate(tasks, 1):
        page.paragraph(f"{number}.  {task.question}", 1.2, keep_with_next=True)
        if task.lines:
            page.answer_lines(task.lines)
        else:
            page.picture(LINE * 7, partial(_draw_scale, page))
    page.new_page()
    page.title(title)
    page.heading(tr("Answers"), 1.6)
    for number, task in enumerate(tasks, 1):
        page.paragraph(f"{number}.  {task.question}", 1.1, keep_with_next=True)
        page.paragraph(task.answer, 1.2, bold=True)


def _draw_scale(page: Paper, painter: QPainter, box: QRectF) -> None:
    plot = Plot(box, Axis(tr("Score"), 0, 70), Axis("", 0.1, 0.9), page.font, page.palette)
    plot.draw_axes(painter)
    painter.drawLine(plot.area.bottomLeft(), plot.area.bottomRight())
