"""The screen on which the teacher types or imports a number for each pupil."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QBrush, QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QHBoxLayout,
    QHeaderView,
    QStyle,
    QStyleOptionViewItem,
    QTableView,
    QVBoxLayout,
    QWidget,
)

from pig_qt.classroom.lists.dialog import ListDialog
from pig_qt.classroom.lists.source import choose_list
from pig_qt.classroom.strategies.contest import Entry
from pig_qt.classroom.strategies.entries import EXTRA_COLUMNS, HOLD_AT, NAME, LeagueEntries
from pig_qt.models.people import People
from pig_qt.models.wording.language import Context, explain, isolated, listed, sentences
from pig_qt.models.wording.names import lists_not_saved
from pig_qt.storage import GameFileError
from pig_qt.storage.lists.league import LeagueEntry
from pig_qt.ui import colours, fields, messages
from pig_qt.ui.labels import Card, Paragraph
from pig_qt.ui.portraits import Pictured
from pig_qt.ui.text_rows import Index

tr = Context("EntriesView")

_MOST_NAMED = 5


class _Cells(Pictured):
    """Draws pupils' portraits, and gives each cell that needs correcting a tint and a sign."""

    def __init__(self, entries: LeagueEntries, view: QWidget) -> None:
        super().__init__(entries, view)
        self._entries = entries
        self._sign = view.style().standardIcon(QStyle.StandardPixmap.SP_MessageBoxWarning)

    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        super().initStyleOption(option, index)
        if self._entries.is_wrong(index.row(), index.column()):
            option.backgroundBrush = QBrush(colours.tint(colours.CROWN, 0.35, option.palette))
            option.features |= QStyleOptionViewItem.ViewItemFeature.HasDecoration
            option.icon = self._sign
            option.decorationSize = QSize(1, 1) * option.fontMetrics.ascent()


class _Table(QTableView):
    """A table that handles Paste, Undo, Delete and Enter as a spreadsheet does."""

    paste = Signal()
    undo = Signal()
    erase = Signal()

    def go_to(self, row: int) -> None:
        """Move the cursor to `row`: to its name if that is empty, and otherwise to its number."""
        name = self.model().index(min(row, self.model().rowCount() - 1), NAME)
        column = max(HOLD_AT, self.currentIndex().column()) if name.data() else NAME
        self.setCurrentIndex(name.siblingAtColumn(column))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        editing = self.state() == QTableView.State.EditingState
        if event.matches(QKeySequence.StandardKey.Paste):
            self.paste.emit()
        elif event.matches(QKeySequence.StandardKey.Undo):
            self.undo.emit()
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.erase.emit()
        elif event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif not editing:
            self.go_to(self.currentIndex().row() + 1)

    def closeEditor(self, editor: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        """Close the editor. Enter moves from a name to its number, and then to the next row."""
        super().closeEditor(editor, hint)
        if hint == QAbstractItemDelegate.EndEditHint.SubmitModelCache:
            here = self.currentIndex()
            self.go_to(here.row() + (here.column() != NAME))


class EntriesView(QWidget):
    edited = Signal()

    def __init__(self, people: People) -> None:
        super().__init__()
        self._people, self._entries = people, LeagueEntries(people, self)
        self._table, self._trouble = self._make_table(), Card("leagueTrouble")
        self._undo = fields.button("undoLeague", tr("&Undo"), self._entries.undo)
        self._extras = fields.check("moreStrategies", tr("More &kinds of strategy"), False)
        self._help, self._count = Paragraph(name="leagueHelp"), Paragraph(name="leagueCount")
        self._extras_wanted = False
        self._unmatched: set[str] = set()
        """The names in the last import that matched no pupil."""
        self._lay_out()
        self.setFocusProxy(self._table)
        self._extras.toggled.connect(self._want_extras)
        for signal in (self._entries.dataChanged, self._entries.modelReset):
            signal.connect(self._update_controls)
            signal.connect(self.edited)
        self._entries.modelReset.connect(lambda: self._table.go_to(0))
        # The cursor follows the entry only after the cell's editor has closed.
        self._entries.moved_to.connect(self._follow_entry, Qt.ConnectionType.QueuedConnection)
        people.trouble_changed.connect(self._update_controls)

    @property
    def group(self) -> int:
        return self._entries.group

    def open(self, group: int) -> None:
        self._unmatched.clear()
        self._entries.open(group)

    def entries(self, may_be_empty: bool = False) -> list[Entry] | None:
        """Return the typed entries, or show an error and return None if one is invalid.

        Having no entries is also an error, unless `may_be_empty` is true.
        """
        # Leaving a cell stores what is being typed in it.
        self._table.setFocus()
        with self._reporting():
            if (entries := self._entries.entries()) or may_be_empty:
                return entries
            self._say(tr("Type a number beside at least one name first."))
        if self._entries.mistakes:
            self._table.go_to(min(self._entries.mistakes))
        return None

    def _make_table(self) -> _Table:
        table = _Table()
        table.setObjectName("leagueEntries")
        table.setAccessibleName(tr("Entries"))
        # While a cell is being typed in, Tab still goes on to the next.
        table.setTabKeyNavigation(False)
        table.setModel(self._entries)
        table.setItemDelegate(_Cells(self._entries, table))
        table.setWordWrap(False)
        table.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        table.paste.connect(self._paste)
        table.undo.connect(self._undo_in_place)
        table.erase.connect(self._erase)
        return table

    def _lay_out(self) -> None:
        tools = fields.row_of(
            fields.button("openLeague", tr("&Open…"), self._choose_file),
            fields.button("pasteLeague", tr("&Paste"), self._paste),
            fields.button("clearLeague", tr("&Clear…"), self._ask_to_clear),
            self._undo,
            None,
            self._extras,
        )
        beside, sides, layout = QVBoxLayout(), QHBoxLayout(), QVBoxLayout(self)
        beside.addWidget(self._trouble)
        beside.addWidget(self._help)
        beside.addStretch()
        beside.addWidget(self._count)
        sides.addWidget(self._table, 2)
        sides.addLayout(beside, 1)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addLayout(tools)
        layout.addLayout(sides, 1)

    def _say(self, text: str) -> None:
        """Show a message instead of the help text. Showing both would move the table."""
        self._help.setVisible(not text)
        self._trouble.say(text)

    def _follow_entry(self, row: int) -> None:
        """Move the cursor to `row`, the pupil's row that an entry has just moved to.

        Also remove the empty row that the entry left behind.
        """
        self._entries.drop_empty_rows()
        self._table.go_to(row)

    def _want_extras(self, wanted: bool) -> None:
        # The warning about unmatched names would cover the help for the new columns.
        self._unmatched.clear()
        self._extras_wanted = wanted
        self._update_controls()

    def _update_controls(self) -> None:
        entries = self._entries
        first_mistake = next(iter(entries.mistakes.values()), "")
        unmatched = [name for name in entries.other_names if name in self._unmatched]
        warning = first_mistake or _no_matching_pupil(unmatched)
        self._say(lists_not_saved() if self._people.unsaved else warning)
        self._undo.setEnabled(entries.can_undo)
        extras = self._extras_wanted or entries.uses_extras
        with QSignalBlocker(self._extras):
            self._extras.setChecked(extras)
        self._extras.setEnabled(not entries.uses_extras)
        header, modes = self._table.horizontalHeader(), QHeaderView.ResizeMode
        for column in (HOLD_AT, *EXTRA_COLUMNS):
            self._table.setColumnHidden(column, column != HOLD_AT and not extras)
            header.setSectionResizeMode(column, modes.ResizeToContents if extras else modes.Stretch)
        self._help.setText(_extras_help() if extras else _help())
        waiting = entries.pupils_waiting
        self._count.setText(
            sentences(
                tr("Numbers entered: {count}.").format(count=entries.count),
                tr("Pupils without a number: {count}.").format(count=waiting) if waiting else "",
            )
        )

    @contextmanager
    def _reporting(self, what: str = "") -> Iterator[None]:
        try:
            yield
        except GameFileError as error:
            self._say(sentences(what, explain(error)))

    @contextmanager
    def _keeping_cursor(self) -> Iterator[tuple[int, int]]:
        """Yield the cursor's row and column, and restore the cursor when the `with` block ends."""
        here = self._table.currentIndex()
        row, column = max(0, here.row()), max(0, here.column())
        yield row, column
        if (back := self._entries.index(row, column)).isValid():
            self._table.setCurrentIndex(back)

    def _undo_in_place(self) -> None:
        with self._keeping_cursor():
            self._entries.undo()

    def _erase(self) -> None:
        cells = {(index.row(), index.column()) for index in self._table.selectedIndexes()}
        if self._entries.emptied_by(cells):
            self._ask_to_clear()
        else:
            with self._keeping_cursor():
                self._entries.erase(cells)

    def _paste(self) -> None:
        text = QGuiApplication.clipboard().text()
        with self._keeping_cursor() as (row, column), self._reporting(tr("Nothing was pasted.")):
            if not self._entries.paste(text, row, column):
                self._preview().paste(text)

    def _choose_file(self) -> None:
        choose_list(self, lambda path: self._preview().open_file(path))

    def _preview(self) -> ListDialog:
        dialog = ListDialog(self, tr("Add Entries"), self._add, for_league=True)
        if self._extras.isChecked():
            dialog.columns.show_extras()
        dialog.open()
        return dialog

    def _add(self, entries: list[LeagueEntry]) -> None:
        unmatched = self._entries.add(entries)
        self._unmatched = {self._entries.cell(row, NAME) for row in unmatched}
        self._update_controls()
        if unmatched:
            self._table.go_to(unmatched[0])
            self._table.scrollTo(self._table.currentIndex(), QTableView.ScrollHint.PositionAtTop)

    def _ask_to_clear(self) -> None:
        if not self._entries.empty:
            text = tr("Remove all the entries?")
            detail = tr("Undo brings them back, until you choose another class or leave the page.")
            messages.confirm(self, text, detail, tr("Remove"), self._entries.clear)


def _no_matching_pupil(names: list[str]) -> str:
    """Return the warning about imported names that match no pupil, or "" if there are none."""
    shown = [*map(isolated, names)]
    if len(shown) > _MOST_NAMED:
        shown[_MOST_NAMED:] = ["…"]
    text = tr(
        "Added at the end, with no matching pupil: {names}. To give a number to a pupil, "
        "correct the name."
    )
    return text.format(names=listed(shown)) if names else ""


def _help() -> str:
    return tr(
        "Each pupil chooses a number to hold at. For example, 15 means rolling until you have 15 "
        "points or more.\n\nType each number and press Enter, or open a file of answers from a "
        "form. Use the empty row at the end to add a name or a team."
    )


def _extras_help() -> str:
    return tr(
        "Fill in either “Hold at” or “Rolls”. A 4 under “Rolls” means stopping after 4 "
        "rolls.\n\nAn 8 under “Catch up” raises “Hold at” by 1 for every 8 points that you are "
        "behind, and lowers it when you are ahead. A 71 under “Race from” means rolling for the "
        "win once either player has 71."
    )
