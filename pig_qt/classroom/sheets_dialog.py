"""Sheets to print: a blank score sheet, and each lesson's worksheet with its answers apart."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtGui import QPageSize
from PySide6.QtWidgets import QFormLayout, QWidget

from pig_qt.classroom.worksheets import Task, lessons
from pig_qt.game import TARGETS, ClassRules, Rules, Variant
from pig_qt.game.class_rules import ROUNDS
from pig_qt.game.ways import AnyRules, dice_of
from pig_qt.models.wording.dice import variant_summary
from pig_qt.models.wording.language import Context
from pig_qt.models.wording.names import rules_name
from pig_qt.table.wording import class_game as class_text
from pig_qt.ui import fields, file_dialogs
from pig_qt.ui.dialog import Dialog
from pig_qt.ui.plot import Axis, Plot
from pig_qt.ui.printing import LINE, Paper, paper, save_page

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
        self._dice = fields.DiceChoice("sheetDice", dice_of(rules), own)
        self._rounds = fields.number("sheetRounds", ROUNDS, rounds)
        self._target = fields.number("sheetTarget", TARGETS, in_turns.target)
        usual = next(name for name, size in PAPERS.items() if size == paper())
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
            save_page(path, kind, partial(_questions, tasks), partial(_answers, tasks), size)
            return
        rules: AnyRules = ClassRules(self._rounds.value(), variant=dice)
        if kind == IN_TURNS:
            rules = Rules(2, fields.limit_target(self._target, dice), dice)
        save_page(path, rules_name(rules), partial(_score_sheet, rules), size_id=size)


def _name_and_date(page: Paper) -> None:
    page.grid([(tr("Name"), tr("Date")), ("", "")], (3, 1), LINE * 1.4)


def _score_sheet(rules: AnyRules, page: Paper) -> None:
    _name_and_date(page)
    if isinstance(rules, Rules) or rules.variant:
        page.write(variant_summary(dice_of(rules)))
    if isinstance(rules, ClassRules):
        page.write(class_text.how_it_goes(rules))
        first, rows = tr("Round"), rules.rounds
    else:
        page.write(tr("Roll as often as you dare. Hold to bank your points."))
        first, rows = tr("Turn"), TURNS
    headings = (first, tr("Throws"), tr("Points"), tr("Score"))
    height = min(LINE * 3, (page.rest.height() - 2 * LINE) / rows)
    page.grid(
        [headings, *((str(n + 1), "", "", "") for n in range(rows))], (1, 5, 1.3, 1.6), height
    )


def _questions(tasks: Sequence[Task], page: Paper) -> None:
    _name_and_date(page)
    for number, task in enumerate(tasks, 1):
        page.write(f"{number}.  {task.question}", 1.2)
        if task.lines:
            page.rule(task.lines)
        else:
            scale = Axis(tr("Score"), 0, 70), Axis("", 0.1, 0.9)
            plot = Plot(page.take(LINE * 7), *scale, page.font, page.palette)
            plot.draw_axes(page.painter)
            page.painter.drawLine(plot.area.bottomLeft(), plot.area.bottomRight())
            page.take(LINE)


def _answers(tasks: Sequence[Task], page: Paper) -> None:
    page.write(tr("Answers"), 1.6, bold=True)
    for number, task in enumerate(tasks, 1):
        page.take(LINE / 2)
        page.write(f"{number}.  {task.question}", 1.1)
        page.write(task.answer, 1.2, bold=True)
