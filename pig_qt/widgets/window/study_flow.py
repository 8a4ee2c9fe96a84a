"""The windows for looking back and for learning: History, Statistics and the Learn menu."""

from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication, QWidget

from pig_qt.game import Record, State
from pig_qt.models.session import Session
from pig_qt.storage.history import Entry
from pig_qt.widgets.window.file_flow import FileFlow
from pig_qt.widgets.window.menus import Menus


class StudyFlow(QObject):
    def __init__(self, window: QWidget, session: Session, menus: Menus, files: FileFlow) -> None:
        super().__init__(window)
        self._window, self._session, self._files = window, session, files
        menus.history.triggered.connect(self._show_history)
        menus.statistics.triggered.connect(self._show_statistics)
        menus.review.triggered.connect(self._review_table)
        menus.strategy_map.triggered.connect(self._show_map)
        menus.drill.triggered.connect(self._show_drill)

    def _show_history(self) -> None:
        from pig_qt.widgets.records.history import HistoryDialog

        session = self._session
        dialog = HistoryDialog(
            session.database, session.autosave.write_queue, session.loader, self._window
        )
        dialog.review.connect(self._review_stored)
        dialog.open()

    def _show_statistics(self) -> None:
        from pig_qt.widgets.records.statistics import StatisticsDialog

        session = self._session
        StatisticsDialog(
            session.database, session.solvers, session.autosave.rename, self._window
        ).open()

    def _review_table(self) -> None:
        self._session.table.timeline.finish()
        self._session.table.help_marks.table_studied()
        self._show_review(self._session.game.record, self._files.proposal())

    def _review_stored(self, entry: Entry) -> None:
        self._session.table.help_marks.stored_game_studied(entry)
        self._show_review(entry.record, self._files.proposal(entry))

    def _show_review(self, record: Record, game_file: Path) -> None:
        front = QApplication.activeModalWidget() or self._window
        show_review(front, self._session, record, game_file)

    def _show_map(self) -> None:
        from pig_qt.widgets.study.strategy_map import StrategyMapDialog

        session = self._session
        session.table.timeline.finish()
        session.table.help_marks.table_studied()
        StrategyMapDialog(session.solvers, position_to_map(session), self._window).open()

    def _show_drill(self) -> None:
        from pig_qt.widgets.records.drill import DrillDialog

        session = self._session
        players = session.game.record.players if session.game.seated else ()
        seated = [player.name for player in players if player.is_person]
        write_queue = session.autosave.write_queue
        DrillDialog(session.database, write_queue, session.solvers, seated, self._window).open()


def show_review(front: QWidget, session: Session, record: Record, game_file: Path) -> None:
    from pig_qt.widgets.study.review import ReviewDialog

    dialog = ReviewDialog(session.solvers, record, game_file, front)
    dialog.try_again.connect(session.loader.try_again)
    session.loader.arrived.connect(dialog.accept)
    dialog.open()


def position_to_map(session: Session) -> State:
    game = session.game
    record = game.record if game.seated else session.settings.setup.record()
    return game.state if game.playing else record.opening
