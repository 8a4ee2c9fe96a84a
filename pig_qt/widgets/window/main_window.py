"""The main window's frame: its size, its title, its notice, and how it opens and closes."""

from __future__ import annotations

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QDialog, QMainWindow, QVBoxLayout, QWidget

from pig_qt.models.session import Session
from pig_qt.models.settings import Theme
from pig_qt.widgets.common.full_screen import toggle_full_screen
from pig_qt.widgets.common.theme import apply_theme
from pig_qt.widgets.window.game_flow import open_setup
from pig_qt.wording.names import mark_names, match_name, rules_name

if TYPE_CHECKING:
    from pig_qt.widgets.common.labels import Notice
    from pig_qt.widgets.window.menus import Menus
    from pig_qt.widgets.window.phone_flow import PhoneFlow
    from pig_qt.widgets.window.wiring import Wiring

SMALLEST = QSize(600, 420)
"""Fits a screen of 640 by 480, with the window's frame."""
FEWEST_LINES = QSize(31, 22)
"""With a large system font, the smallest window is this many line heights."""
USUAL = QSize(900, 620)


class MainWindow(QMainWindow):
    """Its `game` is the `GameModel` of the game on the table."""

    def __init__(self, session: Session, empty: bool = False) -> None:
        """An `empty` window gets its menus and pages in `begin`, so it can be shown sooner."""
        super().__init__()
        self.session = session
        self.game = session.game
        if session.settings.theme is not Theme.SYSTEM:
            apply_theme(session.settings.theme)
        self._lay_out()
        for signal in (self.game.started, self.game.committed):
            signal.connect(self._show_title)
        self.setAcceptDrops(True)
        self._restore_geometry()
        if not empty:
            _ = self._wiring

    @property
    def menus(self) -> Menus:
        return self._wiring.menus

    @property
    def phones(self) -> PhoneFlow:
        return self._wiring.phones

    def begin(self, file: Path | None = None) -> None:
        """What a player meets first: the file, the unfinished game, or else the setup dialog."""
        unfinished = self.session.autosave.to_resume()
        waiting = file or unfinished or self.session.settings.class_open
        setup = None if waiting else open_setup(self, self.session)
        self._wiring.begin(unfinished, file, setup)

    def open_file(self, path: Path) -> None:
        """Close any dialog, and put this file's game on the table, or say why it cannot be."""
        for dialog in self.findChildren(QDialog):
            dialog.close()
        self._wiring.files.open(path)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.isFullScreen():
            toggle_full_screen(self)
        elif not self._wiring.keys.take(event):
            super().keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        self._wiring.files.take_drop(event)

    def dropEvent(self, event: QDropEvent) -> None:
        self._wiring.files.take_drop(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        if event.spontaneous() and self.session.autosave.unsaved:
            # The player closed it. A program's `close` is not put off.
            event.ignore()
            QTimer.singleShot(0, self, self._ask_to_quit)
            return
        if "_wiring" in vars(self):
            self.phones.close()
        self.session.settings.geometry = bytes(self.saveGeometry().data())
        super().closeEvent(event)

    def _ask_to_quit(self) -> None:
        self.session.loader.before_quitting(self._quit)

    def _quit(self) -> None:
        self.close()

    def _lay_out(self) -> None:
        self.session.autosave.write_queue.trouble.connect(self._tell_of_trouble)
        self.setCentralWidget(centre := QWidget())
        self._layout = QVBoxLayout(centre)
        self._layout.setContentsMargins(0, 0, 0, 0)

    def _tell_of_trouble(self, text: str) -> None:
        self._notice.add(text)

    @cached_property
    def _notice(self) -> Notice:
        from pig_qt.widgets.common.labels import Notice

        notice = Notice()
        self.session.autosave.write_queue.trouble_over.connect(notice.withdraw)
        self._layout.addWidget(notice)
        return notice

    @cached_property
    def _wiring(self) -> Wiring:
        from pig_qt.widgets.window.wiring import Wiring

        _ = self._notice  # It stands above the pages.
        wiring = Wiring(self, self.session)
        wiring.menus.quit.triggered.connect(self._ask_to_quit)
        self._layout.addWidget(wiring.pages, 1)
        wiring.welcome.setFocus()
        return wiring

    def _restore_geometry(self) -> None:
        lines, room = self.fontMetrics().height(), self.screen().availableGeometry()
        self.setMinimumSize(
            SMALLEST.expandedTo((FEWEST_LINES * lines).boundedTo(room.size() * 0.88))
        )
        restored = self.restoreGeometry(self.session.settings.geometry)
        if not restored or QGuiApplication.screenAt(self.geometry().center()) is None:
            self.resize(USUAL.boundedTo(room.size() * 0.88))
            self.setGeometry(self.rect().translated(room.center() - self.rect().center()))

    def _show_title(self) -> None:
        record = self.game.record
        if self.game.seated:
            parts = [rules_name(record.rules), match_name(self.session.series.tally.to_win)]
            self.setWindowTitle(" · ".join(filter(None, [*parts, *mark_names(record.marks)])))
