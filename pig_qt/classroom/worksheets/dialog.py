"""Asks for the size of the paper, and saves a worksheet or a score sheet as a PDF to print."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtGui import QPageSize
from PySide6.QtWidgets import QFormLayout, QWidget

from pig_qt.classroom.worksheets.layout import lay_out
from pig_qt.classroom.worksheets.score_sheet import add_score_sheet
from pig_qt.classroom.worksheets.sheet import Worksheet
from pig_qt.game import ClassRules
from pig_qt.models.wording.language import Context, isolated
from pig_qt.models.wording.names import rules_name
from pig_qt.ui import fields, file_dialogs
from pig_qt.ui.dialog import Dialog
from pig_qt.ui.labels import Card, Paragraph
from pig_qt.ui.paper import Paper
from pig_qt.ui.printing import save_document, usual_paper_size

tr = Context("Worksheets")

PAPERS = {"A4": QPageSize.PageSizeId.A4, "Letter": QPageSize.PageSizeId.Letter}

Fill = Callable[[QPageSize.PageSizeId, Paper], None]


def save_worksheet(sheet: Worksheet, parent: QWidget) -> None:
    text = tr(
        "Pig saves a PDF for you to print. The worksheet is page 1, and the answers are page 2."
    )
    PrintDialog(sheet.title, text, partial(lay_out, sheet), parent).open()


def save_score_sheet(rules: ClassRules, parent: QWidget) -> None:
    title = tr("Score sheet: {game}").format(game=rules_name(rules))
    text = tr("Pig saves a PDF for you to print. Each pupil needs one copy for each game.")
    PrintDialog(title, text, lambda _, paper: add_score_sheet(rules, paper), parent).open()


class PrintDialog(Dialog):
    def __init__(self, title: str, explanation: str, fill: Fill, parent: QWidget) -> None:
        super().__init__(parent, "printDialog", title)
        self._fill = fill
        usual = next(name for name, size in PAPERS.items() if size == usual_paper_size())
        self._paper = fields.choice("paperSize", {name: name for name in PAPERS}, usual)
        self.add_button("savePdfButton", tr("Save &As…"), self._save_as).setDefault(True)
        self._close, self._saved = self.add_dismissal(), Card("pdfSaved")
        form, text = QFormLayout(self), Paragraph(explanation)
        text.setMinimumWidth(22 * self.fontMetrics().height())
        form.addRow(text)
        fields.add_row(form, tr("&Paper:"), self._paper)
        form.addRow(self._saved)
        form.addRow(self.buttons)

    def _save_as(self) -> None:
        title = self.windowTitle()
        name = " ".join("".join(c if c.isalnum() else " " for c in title).split())
        file_dialogs.save_file(self, title, Path(name), {"pdf": tr("PDF document")}, self._write)

    def _write(self, path: Path) -> None:
        size = PAPERS[self._paper.currentData()]
        save_document(path, self.windowTitle(), partial(self._fill, size), size)
        text = tr("Pig saved the PDF as “{file}”. Open that file to print it.")
        self._saved.say(text.format(file=isolated(path.name)))
        self.resize(self.width(), max(self.height(), self.heightForWidth(self.width())))
        self._close.setDefault(True)
        self._close.setFocus()
