"""The base classes for Pig's table models."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from pig_qt.game import Player
from pig_qt.models.wording.language import plain_tooltip, standing_alone

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole

ROOT = QModelIndex()


class TextRows(QAbstractTableModel):
    """A read-only table of text. Subclasses implement `headings`, `length` and `cell`."""

    def headings(self) -> list[str]:
        raise NotImplementedError

    def length(self) -> int:
        raise NotImplementedError

    def cell(self, row: int, column: int) -> str:
        raise NotImplementedError

    def spoken(self, row: int, column: int) -> str:
        """Return the cell's text for screen readers and for its tooltip."""
        return self.cell(row, column)

    def pictured(self, row: int, column: int) -> Sequence[Player]:
        """Return the players whose portraits are drawn before the cell's text."""
        return ()

    def refresh(self, first_row: int = 0) -> None:
        """Tell the views that the cells from this row on may have changed."""
        if first_row < self.length():
            last = self.index(self.length() - 1, self.columnCount() - 1)
            self.dataChanged.emit(self.index(first_row, 0), last, list(_TEXT_ROLES))

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else self.length()

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else self._columns

    @cached_property
    def _columns(self) -> int:
        """The number of columns, cached because a view asks for it dozens of times per change."""
        return len(self.headings())

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> Any:
        if role == Role.DisplayRole and orientation == Qt.Orientation.Horizontal:
            return dict(enumerate(self.headings())).get(section)
        return None

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role not in _TEXT_ROLES or not index.isValid():
            return None
        if role == Role.DisplayRole:
            return standing_alone(self.cell(index.row(), index.column()))
        text = self.spoken(index.row(), index.column())
        return plain_tooltip(text) if role == Role.ToolTipRole else text


_TEXT_ROLES = frozenset({Role.DisplayRole, Role.AccessibleTextRole, Role.ToolTipRole})


class FixedRows(TextRows):
    """A table model that shows the rows of strings passed to `show`."""

    def __init__(self, headings: Sequence[str], parent: QObject) -> None:
        super().__init__(parent)
        self._headings, self.rows = list(headings), list[Sequence[str]]()

    def show(self, rows: Sequence[Sequence[str]]) -> None:
        if len(rows) == len(self.rows):
            self.rows = list(rows)
            self.refresh()
        else:
            self.beginResetModel()
            self.rows = list(rows)
            self.endResetModel()

    def headings(self) -> list[str]:
        return self._headings

    def length(self) -> int:
        return len(self.rows)

    def cell(self, row: int, column: int) -> str:
        return self.rows[row][column]
