"""Whose strategy wins?"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QHeaderView,
    QStackedLayout,
    QTableView,
    QVBoxLayout,
    QWidget,
)

from pig_qt.classroom.group_choice import GroupChoice
from pig_qt.classroom.lab.lab_page import CalculationPage
from pig_qt.classroom.lab.league_entries import LeagueEntries
from pig_qt.classroom.lab.league_table import Standing, chances, ranking, standings
from pig_qt.classroom.lab.wording import strategy_name
from pig_qt.classroom.lists.dialog import ListDialog
from pig_qt.classroom.lists.source import choose_list
from pig_qt.models.odds_provider import SolverPool
from pig_qt.models.people import People
from pig_qt.models.wording.language import Context, explain, isolated, listed, sentences
from pig_qt.models.wording.names import lists_not_saved
from pig_qt.storage import GameFileError
from pig_qt.ui import messages
from pig_qt.ui.fields import button, row_of
from pig_qt.ui.labels import Card, Paragraph, announce
from pig_qt.ui.paper import Paper
from pig_qt.ui.rows_view import Rows
from pig_qt.ui.saving import Sheet
from pig_qt.ui.text_rows import FixedRows
from pig_qt.ui.zoom import Zoom

tr = Context("LeaguePage")


class _Table(QTableView):
    """It takes Paste, Undo, Delete and Enter as a spreadsheet does."""

    paste = Signal()
    undo = Signal()
    erase = Signal()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste):
            self.paste.emit()
        elif event.matches(QKeySequence.StandardKey.Undo):
            self.undo.emit()
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.erase.emit()
        else:
            super().keyPressEvent(event)

    def closeEditor(self, editor: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        """Enter goes down, and in a row that has no name yet, to its start."""
        super().closeEditor(editor, hint)
        below = self.currentIndex().siblingAtRow(self.currentIndex().row() + 1)
        if hint == QAbstractItemDelegate.EndEditHint.SubmitModelCache and below.isValid():
            name = below.siblingAtColumn(0)
            self.setCurrentIndex(below if name.data() else name)


class LeaguePage(CalculationPage[list[Standing]]):
    """The entries, or once they have met, the result."""

    def __init__(self, people: People, group: int, solvers: SolverPool) -> None:
        super().__init__(tr("League"), tr("Whose strategy wins?"), solvers)
        headings = (tr("Strategy"), tr("Wins"), tr("v. Perfect"), tr("Entered by"))
        self._entries, self._ranking = LeagueEntries(people, self), FixedRows(headings, self)
        self._standings: list[Standing] = []
        self._people, self._groups = people, GroupChoice(people, group, tr("No class"))
        self._trouble = Card("leagueTrouble")
        self._pages = QStackedLayout(self)
        self._pages.addWidget(self._entries_page())
        self._pages.addWidget(self._result_page())
        self._entries.dataChanged.connect(self._on_edited)
        self._entries.modelReset.connect(self._on_edited)
        self._calculation.changed.connect(self._show_result)
        people.trouble_changed.connect(self._show_entries_state)
        self._groups.currentIndexChanged.connect(self._open_group)
        self._open_group()

    def fill(self, page: Paper) -> None:
        """With a row for each entry, so that no name is left out."""
        page.paragraph(self._explanation(), 0.9)
        rows = [
            (
                f"{each.place}.  {isolated(each.name)} · {strategy_name(each.strategy)}",
                *chances(each, self._calculation.exact),
            )
            for each in self._standings[1:]
        ]
        headings = self._ranking.headings()[:-1]
        page.table([headings, *rows], widths=[4, *[1] * (len(headings) - 1)])

    def sheet(self) -> Sheet:
        table = self._standings
        names = [each.name if each.place else strategy_name(each.strategy) for each in table]
        rows = (
            [each.place or "", name, strategy_name(each.strategy), *each.cells]
            for each, name in zip(table, names, strict=True)
        )
        return [["place", "name", "strategy", "wins", *names], *rows]

    def _entries_page(self) -> QWidget:
        self._table = table = _Table()
        table.setObjectName("leagueEntries")
        table.setAccessibleName(tr("Entries"))
        # While a cell is being typed in, Tab still goes on to the next.
        table.setTabKeyNavigation(False)
        table.setModel(self._entries)
        table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        table.paste.connect(self._paste)
        table.undo.connect(self._entries.undo)
        table.erase.connect(self._erase)
        actions = (
            ("openLeague", tr("&Open…"), self._choose_file),
            ("pasteLeague", tr("&Paste"), self._paste),
            ("clearLeague", tr("&Clear…"), self._ask_to_clear),
            ("undoLeague", tr("&Undo"), self._entries.undo),
            ("runLeague", tr("&Run"), self._start),
        )
        buttons = [button(name, text) for name, text, _ in actions]
        for made, (_, _, slot) in zip(buttons, actions, strict=True):
            made.clicked.connect(slot)
        self._undo = buttons[-2]
        how = tr(
            "Each entry has a name, and either “Hold at” or “Rolls”. With “Catch up” 8, it holds 1 "
            "later for every 8 points behind. With “Race from” 71, it rolls for the target once "
            "either score is 71."
        )
        layout = QVBoxLayout(page := QWidget())
        layout.addLayout(row_of(*buttons, None, self._groups))
        self._groups.setVisible(bool(self._people.classes))
        for widget in (self._trouble, table, Paragraph(how)):
            layout.addWidget(widget)
        return page

    def _result_page(self) -> QWidget:
        """For the back of a room."""
        self._rows = Rows(self._ranking, "leagueRanking", tr("Ranking"))
        self._rows.wrap(3)
        self._words = Paragraph(name="leagueWords")
        zoom, layout = Zoom(columns=26, rows=11), QVBoxLayout(page := QWidget())
        zoom.addWidget(self._rows)
        layout.addLayout(
            top := row_of(self._words, button("editLeague", tr("E&dit the Entries"), self.reset))
        )
        top.setStretch(0, 1)
        layout.addWidget(zoom, 1)
        return page

    def _explanation(self) -> str:
        text = tr(
            "“Wins” is the exact chance against one of the other entries, picked at random, going "
            "first or second. Perfect plays all the entries."
        )
        estimate = tr("Perfect plays by an estimate at this target.")
        return sentences(text, "" if self._calculation.exact else estimate)

    @contextmanager
    def _reporting(self, what: str = "") -> Iterator[None]:
        try:
            yield
        except GameFileError as error:
            self._trouble.say(sentences(what, explain(error)))

    def _on_edited(self) -> None:
        self._show_entries_state()
        self.reset()

    def _show_entries_state(self) -> None:
        self._trouble.say(lists_not_saved() if self._people.unsaved else "")
        self._undo.setEnabled(self._entries.can_undo)

    def _erase(self) -> None:
        here = self._table.currentIndex()
        row, column = here.row(), here.column()
        cells = {(index.row(), index.column()) for index in self._table.selectedIndexes()}
        if self._entries.emptied_by(cells):
            self._ask_to_clear()
        else:
            self._entries.erase(cells)
            self._table.setCurrentIndex(self._entries.index(row, column))

    def _paste(self) -> None:
        here = self._table.currentIndex()
        row, column = (
            (here.row(), here.column()) if here.isValid() else (self._entries.length() - 1, 0)
        )
        with self._reporting(tr("Nothing was pasted.")):
            if not self._entries.paste(text := QGuiApplication.clipboard().text(), row, column):
                self._preview().paste(text)

    def _open_group(self) -> None:
        self._entries.open(self._groups.group)
        self._table.setCurrentIndex(self._entries.index(0, 0))

    def _choose_file(self) -> None:
        choose_list(self, lambda path: self._preview().open_file(path))

    def _preview(self) -> ListDialog:
        dialog = ListDialog(self, tr("Add Entries"), self._entries.add, for_league=True)
        dialog.open()
        return dialog

    def _ask_to_clear(self) -> None:
        if not self._entries.empty:
            text, detail = (
                tr("Remove all the entries?"),
                tr("Undo brings them back, until you close the lab."),
            )
            messages.confirm(self, text, detail, tr("Remove"), self._entries.clear)

    def _start(self) -> None:
        # Leaving a cell stores what is being typed in it.
        self._table.setFocus()
        with self._reporting():
            if entries := self._entries.entries():
                self._calculation.start_with_odds(self.rules, partial(standings, entries))
            else:
                self._trouble.say(tr("Type, paste or open some entries first."))

    def _show_result(self) -> None:
        result = self._calculation.result
        self._pages.setCurrentIndex(1 if result else 0)
        if result and result is not self._standings:
            self._standings = result
            self._ranking.show(ranking(result, self._calculation.exact))
            self._words.setText(self._explanation())
            self._rows.choose(0)
            self._rows.setFocus()
            announce(self, listed(self._ranking.rows[0]))
        self.changed.emit()
