"""Connects the History and Players pages to the window. Each is imported on first use."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from pig_qt import coach
from pig_qt.game import Record
from pig_qt.models.wording.language import Context
from pig_qt.storage.history import Entry
from pig_qt.window.main_window import MainWindow
from pig_qt.window.menus import Section

if TYPE_CHECKING:
    from pig_qt.table.winner import WinnerDialog

tr = Context("Records")


class Records(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window, self._session, menus = window, window.session, window.menus
        history = menus.add(Section.RECORDS, "history", tr("&History"), "Ctrl+Shift+H")
        players = menus.add(Section.RECORDS, "statistics", tr("P&layers"), "Ctrl+I")
        history.triggered.connect(self._show_history)
        players.triggered.connect(self._show_players)
        window.hooks.winner_opening.connect(self._report_bests)

    def _show_history(self) -> None:
        from pig_qt.records.history_page import HistoryPage

        session = self._session
        page = HistoryPage(session.database, session.autosave.write_queue, session.loader)
        page.review.connect(self._review)
        self._window.pages.open(page)

    def _review(self, entry: Entry) -> None:
        window = self._window
        if entry.id == self._session.autosave.game_id:
            coach.note_help_for_everybody(window.game)
        if isinstance(entry.record, Record):
            window.pages.push(coach.make_review(window, entry.record, window.files.proposal(entry)))

    def _show_players(self) -> None:
        from pig_qt.records.players_page import PlayersPage

        self._window.pages.open(PlayersPage(self._session, self._window.pages))

    def _report_bests(self, dialog: "WinnerDialog") -> None:
        from pig_qt.records.bests import broken_bests

        for sentence in broken_bests(self._session.database, dialog.record, dialog.game_id):
            dialog.add_news(sentence)
