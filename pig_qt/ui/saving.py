"""Saves results as a PDF document or as a spreadsheet."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QWidget

from pig_qt.models.wording import figures
from pig_qt.models.wording.language import Context, in_language
from pig_qt.storage.sheets import as_text, write_sheet
from pig_qt.ui import file_dialogs
from pig_qt.ui.paper import Paper
from pig_qt.ui.printing import PICTURES, save_document

tr = Context("Saving")

Cell = str | int | float | date
Sheet = Sequence[Sequence[Cell]]


def save_result(
    parent: QWidget,
    title: str,
    name: str,
    fill: Callable[[Paper], None],
    sheet: Callable[[], Sheet],
) -> None:
    """Ask for a file and a format, and save the result. `name` is the suggested file name.

    For a PDF or a picture, `fill` adds the content. For a spreadsheet, `sheet` returns the rows.
    """

    def write(path: Path) -> None:
        if path.suffix.lower() == ".csv":
            written = partial(_written, comma=QLocale().decimalPoint() == ",")
            with in_language("en"):
                rows = [[*map(written, row)] for row in sheet()]
            write_sheet(path, rows, figures.delimiter())
        else:
            save_document(path, title, fill)

    kinds = {"pdf": tr("PDF document"), "csv": tr("Spreadsheet")}
    pictures = [suffix[1:] for suffix in PICTURES]
    file_dialogs.save_file(parent, tr("Save the Result"), Path(name), kinds, write, pictures)


def _written(cell: Cell, comma: bool) -> Cell:
    if isinstance(cell, float):
        # A spreadsheet reads a number by the locale's decimal mark, and only 0 to 9 as digits.
        return f"{cell:.9f}".replace(".", ",") if comma else round(cell, 9)
    return as_text(cell) if isinstance(cell, str) else cell
