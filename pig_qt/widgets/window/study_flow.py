"""The windows for looking back and for learning: history, statistics, review, strategy map."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from pig_qt.models.session import Session
from pig_qt.widgets.window.menus import Menus


class StudyFlow(QObject):
    def __init__(self, window: QWidget, session: Session, menus: Menus) -> None:
        super().__init__(window)
        self._window, self._session = window, session
        menus.history.triggered.connect(self._show_history)
        menus.statistics.triggered.connect(self._show_statistics)
        menus.review.triggered.connect(self._show_review)
        menus.strategy_map.triggered.connect(self._show_map)

    def _show_history(self) -> None:
        from pig_qt.widgets.records.history import HistoryDialog

        HistoryDialog(self._session, self._window).open()

    def _show_statistics(self) -> None:
        from pig_qt.widgets.records.statistics import StatisticsDialog

        StatisticsDialog(self._session, self._window).open()

    def _show_review(self) -> None:
        from pig_qt.widgets.study.review import ReviewDialog

        self._session.presenter.land()
        ReviewDialog(self._session, self._session.game.record, self._window).open()

    def _show_map(self) -> None:
        from pig_qt.widgets.study.strategy_map import StrategyMapDialog

        self._session.presenter.land()
        self._session.coach.note_help()
        StrategyMapDialog(self._session, self._window).open()
