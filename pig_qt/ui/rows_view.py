"""A table view that behaves like a list, with support for ticking its rows."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QItemSelectionModel, QModelIndex, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QHeaderView,
    QStyle,
    QStyleOptionViewItem,
    QTableView,
)

from pig_qt.ui.portraits import Pictured
from pig_qt.ui.text_rows import TextRows


class Rows(QTableView):
    """A table in which whole rows are selected, and the first column takes the spare width."""

    def __init__(self, model: TextRows, name: str, title: str) -> None:
        super().__init__()
        self._lines_per_row = 1
        self.setObjectName(name)
        self.setAccessibleName(title)
        self.setModel(model)
        self.setItemDelegate(Pictured(model, self))
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setAlternatingRowColors(True)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setResizeContentsPrecision(30)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self._fit_font()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._fit_font()

    def initViewItemOption(self, option: QStyleOptionViewItem) -> None:
        super().initViewItemOption(option)
        # Keep the selected row highlighted, because buttons act on it. Without the focus, Windows
        # would paint it grey, like the alternating stripes.
        option.state |= QStyle.StateFlag.State_Active

    def choose(self, row: int) -> None:
        """Select `row`. Unlike `selectRow`, this ignores a Ctrl or Shift key that is held down."""
        flag = QItemSelectionModel.SelectionFlag
        index = self.model().index(row, 0)
        self.selectionModel().setCurrentIndex(index, flag.ClearAndSelect | flag.Rows)

    def wrap(self, column: int) -> None:
        """Stretch `column` and wrap its text, making each row as tall as it needs to be."""
        self.horizontalHeader().setSectionResizeMode(column, QHeaderView.ResizeMode.Stretch)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setWordWrap(True)

    def set_lines_per_row(self, lines: int) -> None:
        """Give every row room for this many lines of text. Unlike `wrap`, this suits long lists."""
        self._lines_per_row = lines
        self.setWordWrap(lines > 1)
        self._fit_font()

    def height_for(self, rows: int) -> int:
        header = self.horizontalHeader().sizeHint().height()
        return header + rows * self.verticalHeader().defaultSectionSize() + 2 * self.frameWidth()

    def _fit_font(self) -> None:
        line = self.fontMetrics().height()
        self.horizontalHeader().setFont(self.font())
        self.verticalHeader().setDefaultSectionSize(
            round(line * max(1.45, self._lines_per_row + 0.25))
        )
        self.horizontalHeader().setMinimumSectionSize(round(line * 3.3))


class Ticks(QObject):
    """Toggles a row's tick when the user clicks anywhere on the row or presses Space."""

    def __init__(self, view: QAbstractItemView, toggle: Callable[[int], None]) -> None:
        super().__init__(view)
        self._view, self._toggle = view, toggle
        view.clicked.connect(self._on_chosen)
        view.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        pressed = event.type() == QEvent.Type.KeyPress
        if not (pressed and isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Space):
            return False
        if not event.isAutoRepeat():
            self._on_chosen(self._view.currentIndex())
        return True

    def _on_chosen(self, index: QModelIndex) -> None:
        if index.isValid():
            self._toggle(index.row())
