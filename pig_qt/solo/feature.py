"""Connects challenges, puzzles, ranks and trophies to the main window.

Each of them is imported on first use.
"""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from pig_qt.models.wording.language import Context
from pig_qt.solo.challenges.feature import Challenges
from pig_qt.solo.ranks.trophies import award_trophies
from pig_qt.window.main_window import MainWindow
from pig_qt.window.menus import Section

if TYPE_CHECKING:
    from pig_qt.table.winner import WinnerDialog
    from pig_qt.window.home import Home

tr = Context("Solo")


class Solo(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        Challenges(window)
        self._window, self._session, menus = window, window.session, window.menus
        puzzles = menus.add(Section.STUDY, "drill", tr("Pu&zzles"), "Ctrl+D")
        puzzles.triggered.connect(self._show_puzzles)
        self._session.database.on_game_saved.append(award_trophies)
        window.hooks.home_refreshed.connect(self._offer_cards)
        window.hooks.winner_opening.connect(self._report_progress)

    def _show_puzzles(self) -> None:
        from pig_qt.solo.puzzles.page import PuzzlesPage

        self._window.pages.open(PuzzlesPage(self._session))

    def _offer_cards(self, home: "Home") -> None:
        from pig_qt.solo.puzzles.card import offer_puzzles

        offer_puzzles(home.card("puzzlesButton"), self._session, self._show_puzzles)

    def _report_progress(self, dialog: "WinnerDialog") -> None:
        from pig_qt.solo.ranks.winner_news import add_progress

        add_progress(dialog, self._session, self._window.table.timeline.has_motion)
