"""Joins puzzles, ranks and trophies to the window. Each is loaded when it is first wanted."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from pig_qt.models.wording.language import Context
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
        self._window, self._session, menus = window, window.session, window.menus
        drill = menus.add(Section.STUDY, "drill", tr("Roll or &Hold?"), "Ctrl+D")
        self._daily = menus.add(Section.STUDY, "daily", tr("&Today’s Five"), "Ctrl+T")
        drill.triggered.connect(lambda: self._show_questions(daily=False))
        self._daily.triggered.connect(lambda: self._show_questions(daily=True))
        self._session.database.on_game_saved.append(award_trophies)
        window.hooks.home_refreshed.connect(self._offer_cards)
        window.hooks.winner_opening.connect(self._report_progress)

    def _show_questions(self, daily: bool) -> None:
        from pig_qt.solo.puzzles.pages import DailyPage, DrillPage

        session = self._session
        seated = [player.person for player in session.game.players]
        kind = DailyPage if daily else DrillPage
        page = kind(session.people, session.autosave.write_queue, session.solvers, seated)
        self._window.pages.open(page)

    def _offer_cards(self, home: "Home") -> None:
        from pig_qt.solo.home_cards import offer_daily_five, offer_next_opponent

        offer_next_opponent(home.card("opponentButton"), self._session)
        offer_daily_five(home.card("dailyButton"), self._session, self._daily.trigger)

    def _report_progress(self, dialog: "WinnerDialog") -> None:
        from pig_qt.solo.ranks.winner_news import add_progress

        add_progress(dialog, self._session)
