"""The league's entries, as they are typed. A group keeps them, mistakes and all."""

import re
from collections.abc import Collection, Sequence
from typing import Any

from PySide6.QtCore import QObject, Qt

from pig_qt.game.people import FAMILY, League, LeagueRow
from pig_qt.models.people import People
from pig_qt.models.wording.language import from_storage
from pig_qt.storage.errors import GameFileError
from pig_qt.storage.lists import league
from pig_qt.storage.lists.league import MOST_ENTRIES, LeagueEntry
from pig_qt.storage.lists.tables import LIMIT
from pig_qt.ui.text_rows import ROOT, Index, Role, TextRows

WIDTH = len(league.COLUMNS)

_LONGEST = 200
"""Characters in a cell. It is too long for a name well before that, and says so."""
_EMPTY = LeagueRow(("",) * WIDTH)


class LeagueEntries(TextRows):
    """It always ends with an empty row to type into, unless it is full.

    `People` points each entry at the person whom its name means, and keeps it in step with them.
    """

    def __init__(self, people: People, parent: QObject) -> None:
        super().__init__(parent)
        self._people, self._group = people, FAMILY
        self._rows: League = ()
        self._earlier: list[League] = []
        people.changed.connect(self._on_people_changed)
        # Undo must not bring back a name that has gone.
        people.deleted.connect(self._reopen)
        people.renamed.connect(self._reopen)

    def open(self, group: int) -> None:
        self.beginResetModel()
        self._group, self._rows, self._earlier = group, self._people.group(group).league, []
        self.endResetModel()

    @property
    def empty(self) -> bool:
        return not _filled(self._rows)

    def entries(self) -> list[LeagueEntry]:
        """Raises `GameFileError`, which names the row."""
        rows = enumerate((row.cells for row in self._rows), 1)
        return [league.entry_of(cells, row) for row, cells in rows if "".join(cells).strip()]

    def add(self, entries: Sequence[LeagueEntry]) -> None:
        """After those that are there, and none twice. Raises `GameFileError` for too many."""
        new = [tuple("" if cell is None else str(cell) for cell in entry) for entry in entries]
        kept = _filled(self._rows)
        known = {row.cells for row in kept}
        self._replace([*kept, *(LeagueRow(cells) for cells in new if cells not in known)])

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
        rows = list(self._rows)
        for number, line in enumerate(pasted, row):
            rows += [_EMPTY] * (number + 1 - len(rows))
            for place, cell in enumerate(line[: WIDTH - column], column):
                rows[number] = _with_cell(rows[number], place, cell.strip())
        self._replace(rows)
        return True

    def clear(self) -> None:
        self._replace([])

    def erase(self, cells: Collection[tuple[int, int]]) -> None:
        """By row and column, as one step for Undo."""
        self._replace(self._without(cells))

    def emptied_by(self, cells: Collection[tuple[int, int]]) -> bool:
        """Whether erasing them would leave nothing of several entries."""
        return len(_filled(self._rows)) > 1 and not _filled(self._without(cells))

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
        return self._rows[row].cells[column] if row < len(self._rows) else ""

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
        self._earlier.append(self._rows)
        if index.row() == len(self._rows):
            grows = self.length() < MOST_ENTRIES
            if grows:
                self.beginInsertRows(ROOT, self.length(), self.length())
            self._rows += (_EMPTY,)
            if grows:
                self.endInsertRows()
        rows = list(self._rows)
        rows[index.row()] = _with_cell(rows[index.row()], index.column(), str(value))
        self._rows = tuple(rows)
        self._store()
        self.dataChanged.emit(index, index)
        return True

    def _replace(self, rows: Sequence[LeagueRow]) -> None:
        if len(rows) > MOST_ENTRIES:
            raise GameFileError(league.TOO_MANY, row=MOST_ENTRIES + 1, most=MOST_ENTRIES)
        if tuple(rows) != self._rows:
            self._earlier.append(self._rows)
            self._show(tuple(rows))

    def _without(self, cells: Collection[tuple[int, int]]) -> list[LeagueRow]:
        rows = list(self._rows)
        for row, column in cells:
            if row < len(rows):
                rows[row] = _with_cell(rows[row], column, "")
        return rows

    def _show(self, rows: League) -> None:
        self.beginResetModel()
        self._rows = rows
        self.endResetModel()
        self._store()

    def _store(self) -> None:
        self._people.keep(groups=[self._people.group(self._group)._replace(league=self._rows)])

    def _on_people_changed(self) -> None:
        stored = self._people.group(self._group).league
        if [row.cells for row in stored] == [row.cells for row in self._rows]:
            # The table looks the same, but an entry may have found its person.
            self._rows = stored
        else:
            self._reopen()

    def _reopen(self) -> None:
        self.open(self._group)


def _filled(rows: Sequence[LeagueRow]) -> list[LeagueRow]:
    return [row for row in rows if any(row.cells)]


def _with_cell(row: LeagueRow, column: int, text: str) -> LeagueRow:
    """An entry that gets another name no longer points at its person."""
    # The clipboard can hold half of a surrogate pair, and the history cannot.
    text = text[:_LONGEST].encode(errors="replace").decode()
    edited = LeagueRow((*row.cells[:column], text, *row.cells[column + 1 :]))
    return edited._replace(person=row.person) if edited.name == row.name else edited
