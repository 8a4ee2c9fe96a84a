"""Opens the class game and the strategy lab. Neither is loaded until then."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QWidget

from pig_qt.models.session import Session
from pig_qt.storage.errors import HistoryError
from pig_qt.widgets.window.menus import Menus

if TYPE_CHECKING:
    from pig_qt.storage.class_games import ClassEntry
    from pig_qt.widgets.classroom.class_window import ClassWindow


class ClassFlow(QObject):
    setup_opened = Signal(QWidget)
    game_opened = Signal(QWidget)

    def __init__(self, window: QWidget, session: Session, menus: Menus) -> None:
        super().__init__(window)
        self._window, self._session = window, session
        self._open: ClassWindow | None = None
        menus.class_game.triggered.connect(self._show_setup)
        menus.lab.triggered.connect(self._show_lab)

    def resume(self) -> bool:
        """At the start: bring back a class game that a crash cut off, if there is one."""
        session = self._session
        if not session.settings.class_open:
            return False
        from pig_qt.storage import class_games

        session.settings.class_open = False
        with suppress(HistoryError):
            for number in class_games.stored(session.database)[:1]:
                self._show_game(class_games.load(session.database, number))
                assert self._open is not None
                self._open.play.skip_rolls()
        return self._open is not None

    def _show_setup(self) -> None:
        from pig_qt.widgets.setup.class_setup import ClassSetupDialog

        session = self._session
        if self._open is None:
            dialog = ClassSetupDialog(
                session.settings, session.database, session.autosave.write_queue, self._window
            )
            dialog.chosen.connect(self._show_game)
            dialog.open()
            self.setup_opened.emit(dialog)

    def _show_game(self, entry: ClassEntry) -> None:
        from pig_qt.models.classroom.class_play import ClassPlay
        from pig_qt.widgets.classroom.class_window import ClassWindow

        session = self._session
        play = ClassPlay(entry, session.dice, session.database, session.autosave.write_queue, self)
        self._open = window = ClassWindow(play, session.settings, self._window)
        window.play_again.connect(self._play_again)
        window.finished.connect(self._on_closed)
        session.settings.class_open = not entry.game.over
        session.settings.store_now()
        # Not `open`, which on macOS would make it a sheet that cannot fill the screen.
        window.setModal(True)
        window.setWindowState(self._window.windowState() & Qt.WindowState.WindowFullScreen)
        window.show()
        self.game_opened.emit(window)

    def _play_again(self) -> None:
        from pig_qt.game import ClassGame
        from pig_qt.storage.class_games import ClassEntry

        assert self._open is not None
        last, geometry = self._open.play, self._open.saveGeometry()
        entry = ClassEntry(ClassGame(last.game.rules, last.game.names), last.real_dice)
        self._open.close()
        self._show_game(entry)
        self._open.restoreGeometry(geometry)

    def _on_closed(self) -> None:
        self._open, self._session.settings.class_open = None, False

    def _show_lab(self) -> None:
        from pig_qt.widgets.lab.lab_dialog import LabDialog

        LabDialog(self._session.settings, self._session.solvers, self._window).open()
