"""The league's entries, as they are typed. They are remembered, mistakes and all."""

import csv
import io
import json
from collections.abc import Collection, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Qt

from pig_qt.languages import LANGUAGES
from pig_qt.models.settings import Settings
from pig_qt.models.text_rows import ROOT, Index, Role, TextRows
from pig_qt.storage import league
from pig_qt.storage.errors import GameFileError
from pig_qt.storage.league import MOST_ENTRIES, LeagueEntry
from pig_qt.wording.language import from_storage, in_language

WIDTH = len(league.COLUMNS)

_LONGEST = 200
"""Characters in a cell. It is too long for a name well before that, and says so."""


class LeagueEntries(TextRows):
    """It always ends with an empty row to type into, unless it is full."""

    def __init__(self, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self._settings = settings
        self._rows: list[list[str]] = []
        self._earlier: list[list[list[str]]] = []
        with suppress(ValueError, TypeError, LookupError, RecursionError):
            saved = json.loads(settings.league)[:MOST_ENTRIES]
            self._rows = [[*map(str, row), *[""] * WIDTH][:WIDTH] for row in saved]

    @property
    def empty(self) -> bool:
        return not any(map(any, self._rows))

    def entries(self) -> list[LeagueEntry]:
        """Raises `GameFileError`, which names the row."""
        rows = enumerate(self._rows, 1)
        return [league.entry_of(cells, row) for row, cells in rows if "".join(cells).strip()]

    def add(self, entries: Sequence[LeagueEntry]) -> None:
        """After those that are there, and none twice. Raises `GameFileError` for too many."""
        rows = [["" if cell is None else str(cell) for cell in entry] for entry in entries]
        kept = [row for row in self._rows if any(row)]
        self._replace([*kept, *(row for row in rows if row not in kept)])

    def add_file(self, path: Path) -> None:
        """Raises `GameFileError`."""
        self.add(league.read_league(path, _all_headings()))

    def paste(self, text: str, row: int, column: int) -> None:
        """Whole entries go after those that are there. Other cells go where the cursor is.

        Raises `GameFileError`, and then nothing has changed.
        """
        if entries := league.entries_in(text, _all_headings()):
            self.add(entries)
            return
        rows = [list(cells) for cells in self._rows]
        pasted = _cells_in(text)
        if column == 0 and sum(map(len, pasted)) > 1:
            row = max((number for number, cells in enumerate(rows, 1) if any(cells)), default=0)
        for number, cells in enumerate(pasted, row):
            rows += [[""] * WIDTH for _ in range(number + 1 - len(rows))]
            cells = [cell.strip()[:_LONGEST] for cell in cells[: WIDTH - column]]
            rows[number][column : column + len(cells)] = cells
        self._replace(rows)

    def clear(self) -> None:
        self._replace([])

    def erase(self, cells: Collection[tuple[int, int]]) -> None:
        """By row and column, as one step for Undo."""
        self._replace(self._without(cells))

    def emptied_by(self, cells: Collection[tuple[int, int]]) -> bool:
        """Whether erasing them would leave nothing of several entries."""
        return sum(map(any, self._rows)) > 1 and not any(map(any, self._without(cells)))

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def undo(self) -> None:
        if self._earlier:
            self._show(self._earlier.pop())

    def headings(self) -> list[str]:
        return [*map(from_storage, league.COLUMNS)]

    def length(self) -> int:
        return min(MOST_ENTRIES, len(self._rows) + 1)

    def cell(self, row: int, column: int) -> str:
        return self._rows[row][column] if row < len(self._rows) else ""

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> Any:
        if orientation == Qt.Orientation.Vertical and role == Role.DisplayRole:
            return str(section + 1)
        return super().headerData(section, orientation, role)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        return super().data(index, Role.DisplayRole if role == Role.EditRole else role)

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        return flags | Qt.ItemFlag.ItemIsEditable if index.isValid() else flags

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        if not index.isValid() or str(value) == self.cell(index.row(), index.column()):
            return False
        self._earlier.append([list(cells) for cells in self._rows])
        if index.row() == len(self._rows):
            grows = self.length() < MOST_ENTRIES
            if grows:
                self.beginInsertRows(ROOT, self.length(), self.length())
            self._rows.append([""] * WIDTH)
            if grows:
                self.endInsertRows()
        self._rows[index.row()][index.column()] = str(value)[:_LONGEST]
        self._settings.league = json.dumps(self._rows)
        self.dataChanged.emit(index, index)
        return True

    def _replace(self, rows: list[list[str]]) -> None:
        if len(rows) > MOST_ENTRIES:
            raise GameFileError(league.TOO_MANY, row=MOST_ENTRIES + 1, most=MOST_ENTRIES)
        if rows != self._rows:
            self._earlier.append(self._rows)
            self._show(rows)

    def _without(self, cells: Collection[tuple[int, int]]) -> list[list[str]]:
        return [
            ["" if (row, column) in cells else text for column, text in enumerate(texts)]
            for row, texts in enumerate(self._rows)
        ]

    def _show(self, rows: list[list[str]]) -> None:
        self.beginResetModel()
        self._rows = rows
        self.endResetModel()
        self._settings.league = json.dumps(rows)


def _all_headings() -> league.Translations:
    """In every language, so that a file opens whichever the window speaks."""
    headings = []
    for code in LANGUAGES:
        with in_language(code):
            headings.append([*map(from_storage, league.COLUMNS)])
    return headings


def _cells_in(text: str) -> list[list[str]]:
    """Tabs part the cells that a spreadsheet copies. A typed list has commas or semicolons."""
    delimiter = next((each for each in "\t;," if each in text), "\t")
    lines = io.StringIO(text.strip("\r\n"), newline=None).readlines()[: MOST_ENTRIES + 1]
    try:
        return list(csv.reader(lines, delimiter=delimiter))
    except csv.Error:
        return [line.split(delimiter) for line in lines]
