"""Puts a worksheet on exactly one page, and its answers on the next."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QPageSize

from pig_qt.classroom.worksheets.sheet import Drawing, Note, Question, Table, Worksheet
from pig_qt.models.wording.language import Context
from pig_qt.ui.paper import LINE, Paper

tr = Context("Worksheets")

_TEXT_SIZES = (15, 14, 13, 12, 11)
"""The font sizes to try, in the paper's units. On A4, 14 is about 10 points."""
_FEW_COLUMNS = 7
_WRITING_LINE = LINE * 1.05


class _Fit(NamedTuple):
    text_size: int
    stretch: float = 0
    """The extra height for each chart and each space for answers, to fill the page."""


def lay_out(sheet: Worksheet, size: QPageSize.PageSizeId, paper: Paper) -> None:
    """Add the worksheet's page and its page of answers to `paper`.

    `paper` must have the page size `size`, and must contain nothing but its title.
    """
    fill_page(sheet, size, paper)
    paper.new_page()
    paper.heading(tr("Answers to {title}").format(title=sheet.title), 1.6)
    for label, item in _labelled(sheet):
        if isinstance(item, Question):
            paper.paragraph(item.text, label=label, keep_with_next=True)
            paper.paragraph(item.answer, bold=True)
            _add_table_or_chart(paper, item.solved, stretch=0)


def fill_page(sheet: Worksheet, size: QPageSize.PageSizeId, paper: Paper) -> None:
    """Add the page of questions, in the largest font that fits.

    Any spare height is shared among the charts and the spaces where pupils write.
    """
    questions = [*sheet.questions, sheet.extension]
    stretching = sum(bool(each.lines) + isinstance(each.given, Drawing) for each in questions)
    for text_size in _TEXT_SIZES:
        trial = Paper(QPageSize(size))
        trial.title(sheet.title)
        _add_page(sheet, _Fit(text_size), trial)
        if trial.paginate() == 1:
            break
    _add_page(sheet, _Fit(text_size, max(0, trial.room_left) / stretching), paper)


def add_name_and_date(paper: Paper) -> None:
    paper.blanks({tr("Name:"): 3, tr("Date:"): 1.4})


def _labelled(sheet: Worksheet) -> Iterator[tuple[str, Note | Table | Question]]:
    number = 0
    for item in sheet.items:
        number += isinstance(item, Question)
        yield item.label if isinstance(item, Note) else f"{number}.", item
    yield tr("Extension:"), sheet.extension


def _add_page(sheet: Worksheet, fit: _Fit, paper: Paper) -> None:
    paper.font.setPixelSize(fit.text_size)
    add_name_and_date(paper)
    for label, item in _labelled(sheet):
        if isinstance(item, Table):
            _add_table(paper, item)
            continue
        paper.paragraph(item.text, label=label)
        if isinstance(item, Question):
            _add_table_or_chart(paper, item.given, fit.stretch)
            if item.lines:
                height = item.lines * _WRITING_LINE + fit.stretch
                paper.answer_lines(max(item.lines, int(height / _WRITING_LINE)), height)


def _add_table_or_chart(paper: Paper, item: Table | Drawing | None, stretch: float) -> None:
    if isinstance(item, Table):
        _add_table(paper, item)
    elif item:
        paper.picture(item.height * paper.font.pixelSize() + stretch, partial(item.paint, paper))


def _add_table(paper: Paper, table: Table) -> None:
    """Add a table with each column sized to fit its text.

    If the table has only a few columns, all but the first get the same width.
    """
    widths = [
        max(2, *map(paper.width_in_digits, cells)) + 1.5 for cells in zip(*table.rows, strict=True)
    ]
    if len(widths) <= _FEW_COLUMNS:
        widths[1:] = [max(widths[1:])] * (len(widths) - 1)
    paper.grid(table.rows, widths, LINE * 1.2)
