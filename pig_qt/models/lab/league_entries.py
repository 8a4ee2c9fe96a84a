"""The league's entries, as they are typed. A group keeps them, mistakes and all."""

import json
import re
from collections.abc import Collection, Sequence
from contextlib import suppress
from typing import Any

from PySide6.QtCore import QObject, Qt

from pig_qt.game.people import FAMILY
from pig_qt.models.people import People
from pig_qt.models.text_rows import ROOT, Index, Role, TextRows
from pig_qt.storage.errors import GameFileError
from pig_qt.storage.lists import league
from pig_qt.storage.lists.league import MOST_ENTRIES, LeagueEntry
from pig_qt.storage.lists.tables import LIMIT
from pig_qt.wording.language import from_storage

WIDTH = len(league.COLUMNS)

_LONGEST = 200
"""Characters in a cell. It is too long for a name well before that, and says so."""


class LeagueEntries(TextRows):
    """It always ends with an empty row to type into, unless it is full."""

    def __init__(self, people: People, parent: QObject) -> None:
        super().__init__(parent)
        self._people, self._group = people, FAMILY
        self._rows: list[list[str]] = []
        self._earlier: list[list[list[str]]] = []

    def open(self, group: int) -> None:
        self.beginResetModel()
        self._group, self._rows, self._earlier = group, [], []
        with suppress(ValueError, TypeError, LookupError, RecursionError):
            saved = json.loads(self._people.group(group).league)[:MOST_ENTRIES]
            self._rows = [[*map(str, row), *[""] * WIDTH][:WIDTH] for row in saved]
        self.endResetModel()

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

    def paste(self, text: str, row: int, column: int) -> bool:
        """One cell, or numbers, go where the cursor is. False for a list, which needs a preview.

        Raises `GameFileError`, and then nothing has changed.
        """
        pasted = [
            line.split("\t") for line in text[:LIMIT].strip("\r\n").splitlines()[: MOST_ENTRIES + 1]
        ]
        cells = [cell.strip() for each in pasted for cell in each]
        lone = len(cells) == 1 and not re.search("[,;]", cells[0])
        if not (lone or (column and all(league.is_answer(cell) for cell in cells if cell))):
            return False
        rows = [list(each) for each in self._rows]
        for number, line in enumerate(pasted, row):
            rows += [[""] * WIDTH for _ in range(number + 1 - len(rows))]
            line = [cell.strip()[:_LONGEST] for cell in line[: WIDTH - column]]
            rows[number][column : column + len(line)] = line
        self._replace(rows)
        return True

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
        self._store()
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
        self._store()

    def _store(self) -> None:
        group = self._people.group(self._group)
        self._people.keep(groups=[group._replace(league=json.dumps(self._rows))])
