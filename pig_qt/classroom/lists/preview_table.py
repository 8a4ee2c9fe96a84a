"""The table model that shows the names to be imported beside the original cells of the file."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal

from pig_qt.models.wording.language import Context, explain, from_storage
from pig_qt.storage.lists import headings, league, tables
from pig_qt.storage.lists.doubts import Topic, column_title
from pig_qt.storage.lists.preview import Duplicate, Line, Preview
from pig_qt.ui.text_rows import ROOT, Index, Role, TextRows

tr = Context("ListPreview")

_TITLES = dict(zip((headings.Role.NAME, *headings.NUMBERS), league.COLUMNS, strict=True))


class PreviewTable(TextRows):
    """The table model of the import preview, with a row for each row of the file.

    The first columns show what would be imported, and can be ticked and edited. For a class, there
    is a name column for each list of pupils in the file. For a league, there is a name and its
    strategy's numbers. The remaining columns show the file's original cells.
    """

    changed = Signal()

    def __init__(self, preview: Preview, parent: QObject) -> None:
        super().__init__(parent)
        self.preview = preview
        self._measure()

    def show(self, preview: Preview) -> None:
        with self.changing_columns():
            self.preview = preview

    @contextmanager
    def changing_columns(self) -> Iterator[Preview]:
        self.beginResetModel()
        yield self.preview
        self._measure()
        self.endResetModel()
        self.changed.emit()

    def change_rows(self, change: Callable[[], None]) -> None:
        change()
        if self.length():
            self.dataChanged.emit(self.index(0, 0), self.index(self.length() - 1, self._width - 1))
        self.changed.emit()

    def file_column(self, column: int) -> int | None:
        """Convert a column index in the preview to a column index in the imported file.

        Return None for the preview's first columns, which hold the values to import and not the
        file's original cells.
        """
        return column - len(self._results) if column >= len(self._results) else None

    def is_chosen(self, file_column: int) -> bool:
        layout = self.preview.layout
        return file_column in (*layout.names, *layout.numbers.values())

    def column_titles(self) -> list[str]:
        """Return a title for each of the file's columns, such as "B: Surname"."""
        table, layout = self.preview.table, self.preview.layout
        return [
            f"{_letters(column)}: {column_title(table, layout, column)[:40]}".removesuffix(": ")
            for column in range(tables.width(table))
        ]

    def line_at(self, row: int, column: int) -> Line:
        """Return the `Line` (one name to import) that a cell belongs to.

        If the file lists pupils side by side, one row holds several names. For a cell that shows
        the file's original text, return the row's first `Line`.
        """
        number = self._results[column][0] if column < len(self._results) else 0
        return self.preview.lines[number * self.length() + row]

    def index_of(self, line: Line) -> Index:
        number, row = divmod(self.preview.lines.index(line), self.length())
        return self.index(row, number)

    def headings(self) -> list[str]:
        results = [
            tr("Name to import") if role is headings.Role.NAME else from_storage(_TITLES[role])
            for _, role in self._results
        ]
        return [*results, *map(_letters, range(self._width - len(results)))]

    def length(self) -> int:
        return len(self.preview.table)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else self._width

    def cell(self, row: int, column: int) -> str:
        if (own := self.file_column(column)) is not None:
            return self.preview.table[row].cell(own)
        line, role = self.line_at(row, column), self._results[column][1]
        return line.cells[role]

    def spoken(self, row: int, column: int) -> str:
        text = self.cell(row, column)
        remark = _remark(self.line_at(row, column)) if self._is_name(column) else ""
        return "\n".join(filter(None, (text, remark)))

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> Any:
        if orientation == Qt.Orientation.Vertical and role == Role.DisplayRole:
            return str(self.preview.table[section].number) if section < self.length() else None
        if role == Role.DisplayRole:
            return self._headings[section] if section < self._width else None
        return None

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        if index.isValid() and self.file_column(index.column()) is None and self._has_names:
            flags |= Qt.ItemFlag.ItemIsEditable
            if self._is_name(index.column()):
                flags |= Qt.ItemFlag.ItemIsUserCheckable
        return flags

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if not index.isValid():
            return None
        if role == Role.EditRole:
            return self.cell(index.row(), index.column())
        if role == Role.CheckStateRole and self._is_name(index.column()) and self._has_names:
            ticked = self.line_at(index.row(), index.column()).ticked
            return Qt.CheckState.Checked if ticked else Qt.CheckState.Unchecked
        return super().data(index, role)

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        if not self.flags(index) & Qt.ItemFlag.ItemIsEditable:
            return False
        line, field = self.line_at(index.row(), index.column()), self._results[index.column()][1]
        if role == Role.CheckStateRole:
            ticked = Qt.CheckState(value) is Qt.CheckState.Checked
            self.change_rows(lambda: self.preview.tick([line], ticked))
        elif role == Role.EditRole and value != line.cells[field]:
            self.change_rows(lambda: self.preview.edit(line, field, str(value)))
        else:
            return False
        return True

    @property
    def _has_names(self) -> bool:
        return bool(self.preview.layout.names)

    def _is_name(self, column: int) -> bool:
        return column < len(self._results) and self._results[column][1] is headings.Role.NAME

    def _measure(self) -> None:
        layout = self.preview.layout
        self._results = [(number, headings.Role.NAME) for number in range(len(layout.lists))]
        """A (list number, field) pair for each column that shows values to import.

        The list number says which list of pupils the column belongs to, as a file may have several.
        """
        self._results += [(0, role) for role in headings.NUMBERS if role in layout.numbers]
        self._width = len(self._results) + tables.width(self.preview.table)
        self._headings = self.headings()


def _letters(column: int) -> str:
    """Name a column as a spreadsheet does: A to Z, and then AA."""
    before, last = divmod(column, 26)
    return (_letters(before - 1) if before else "") + chr(ord("A") + last)


def _remark(line: Line) -> str:
    if line.doubt is Topic.NOTES:
        return tr("This cell may contain a note as well as a name.")
    if line.problem:
        return explain(line.problem)
    if line.doubt is Topic.HIDDEN_ROWS:
        return tr("This row is hidden in the spreadsheet.")
    if line.doubt:
        return tr("This row may not be a pupil.")
    if line.duplicate is Duplicate.IN_CLASS:
        return tr("The class already has a pupil with this name.")
    return tr("This name appears again, with a later answer.") if line.duplicate else ""
