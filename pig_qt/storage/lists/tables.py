"""The table of rows and cells that every imported list becomes, whatever its file format."""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from pig_qt.game import clean_name
from pig_qt.languages import QT_TR_NOOP
from pig_qt.storage.errors import GameFileError

LIMIT = 1_000_000
"""The most bytes in a file, and the most characters in a pasted text or in a sheet."""
MOST_ROWS = 2000
MOST_COLUMNS = 500
TOP = 100
"""How many rows at the top of a table are searched for the headings."""
TOO_LARGE = QT_TR_NOOP("The list is too large: the limit is 1 MB.")
NOT_TEXT = "[\x00\u200b\ufeff\ufdd0-\ufdef\ufffc\ufffe\uffff]"

_LONGEST_CELL = 300
"""A cell is cut to this many characters, which is far more than a name or a number can have."""


class Row(NamedTuple):
    """One row of cells. Empty cells at the end are dropped, to keep the table small."""

    number: int
    cells: list[str]
    misquoted: bool = False
    """A quotation mark is missing or misplaced, so the cells may have been split wrongly."""
    hidden: bool = False
    """The spreadsheet hides this row, or filters it out."""

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


Table = list[Row]
"""An imported list, as its rows that are not empty."""


def width(table: Table) -> int:
    return max((len(row.cells) for row in table), default=0)


def filled_cells(table: Table, column: int) -> list[str]:
    return [cell for row in table if (cell := row.cell(column))]


def tidy_table(rows: Iterable[Row]) -> Table:
    """Tidy each cell and drop the empty rows. Raises `GameFileError` if the table is too large."""
    table: Table = []
    for row in rows:
        used = max((n for n, cell in enumerate(row.cells, 1) if cell.strip()), default=0)
        if used > MOST_COLUMNS or (used and len(table) == MOST_ROWS):
            problem = QT_TR_NOOP(
                "The list is too large: the limit is {rows} rows and {columns} columns."
            )
            raise GameFileError(problem, rows=MOST_ROWS, columns=MOST_COLUMNS)
        cells = [cell and _tidy_cell(cell) for cell in row.cells[:used]]
        if any(cells):
            table.append(row._replace(cells=cells))
    return table


def _tidy_cell(cell: str) -> str:
    """Clean a cell's text and put it on one line.

    Each line break becomes a dash, so that `NoteFinder` can spot a note typed below a name.
    """
    lines = (" ".join(line.split()) for line in cell.splitlines())
    text = re.sub(NOT_TEXT, "", " – ".join(filter(None, lines))[:_LONGEST_CELL])
    return clean_name(text if text.isascii() else _with_accents_joined(text))


def _with_accents_joined(text: str) -> str:
    """Make each letter and its accents one character, since macOS can store them separately.

    The CJK compatibility ideographs are skipped, because NFC would respell some Japanese names.
    """
    return re.sub(r"[^\uf900-\ufaff]+", lambda run: unicodedata.normalize("NFC", run[0]), text)
