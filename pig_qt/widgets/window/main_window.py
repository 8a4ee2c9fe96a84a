"""The main window: its frame, its menus and its pages, and how it opens and closes."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QApplication, QDialog, QMainWindow, QVBoxLayout, QWidget

from pig_qt.game.ways import in_turns
from pig_qt.models.session import Session
from pig_qt.models.settings import Theme
from pig_qt.widgets.common.dialog import Dialog
from pig_qt.widgets.common.labels import Notice
from pig_qt.widgets.common.theme import apply_theme
from pig_qt.widgets.common.zoom import Zoom
from pig_qt.widgets.setup.setup_dialog import SeatingDialog
from pig_qt.widgets.window.dialog_flow import DialogFlow
from pig_qt.widgets.window.file_flow import FileFlow
from pig_qt.widgets.window.game_flow import GameFlow
from pig_qt.widgets.window.menus import KeysByPlace, Menus
from pig_qt.widgets.window.phone_flow import PhoneFlow
from pig_qt.widgets.window.poster import Poster
from pig_qt.wording.names import lists_not_saved, match_name, notes, rules_name

if TYPE_CHECKING:
    from pig_qt.widgets.window.home import Home
    from pig_qt.widgets.window.table_flow import TableFlow

SMALLEST = QSize(600, 420)
"""Fits a screen of 640 by 480, with the window's frame."""

FEWEST_LINES = QSize(31, 22)
"""With a large system font, the smallest window is this many line heights."""

USUAL = QSize(900, 620)

_BLOCKING = (QEvent.Type.WindowBlocked, QEvent.Type.WindowUnblocked)


class MainWindow(QMainWindow):
    """Its `game` is the `GameModel` of the game on the table."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session, self.game = session, session.game
        self._table: TableFlow | None = None
        self._home: Home | None = None
        if session.settings.theme is not Theme.SYSTEM:
            apply_theme(session.settings.theme)
        self.menus = menus = Menus(self, session.settings)
        self._keys = KeysByPlace(self)
        self._games = GameFlow(self, session, menus)
        self._files = FileFlow(self, session, menus)
        DialogFlow(self, session, menus, self._files)
        self.phones = PhoneFlow(self, session, menus)
        self._lay_out()
        self._connect()
        session.migrate_settings()
        self.setAcceptDrops(True)
        self._restore_geometry()

    def begin(self, file: Path | None = None) -> None:
        """What a player meets first: the file, the unfinished game, or else the home.

        A first launch opens the setup dialog.
        """
        evening = self.session.settings.evening
        if unfinished := self.session.autosave.to_resume(evening.began):
            self.session.loader.resume(unfinished)
        self.phones.resume()
        if file:
            self._files.open(file)
        elif evening.setup == "classSetupDialog":
            self._games.show_class_setup()
        elif evening.setup or (self.session.settings.first_launch and not unfinished):
            self._games.show_setup()
        self._show_home_if_idle()

    def open_file(self, path: Path) -> None:
        """Close any dialog, and put this file's game on the table, or say why it cannot be.

        It waits for a dialog in which somebody is typing a list.
        """
        if typing := [each for each in self.findChildren(Dialog) if each.holds_work]:
            typing[0].destroyed.connect(
                lambda: QTimer.singleShot(0, self, partial(self.open_file, path))
            )
            return
        for dialog in self.findChildren(QDialog):
            dialog.close()
        self._files.open(path)

    def answer_call(self, file: Path | None) -> None:
        """Pig has been launched again."""
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        if file:
            self.open_file(file)
        self.raise_()
        (QApplication.activeModalWidget() or self).activateWindow()

    def event(self, event: QEvent) -> bool:
        if event.type() in _BLOCKING:
            if self._table:
                self._table.on_dialog(event.type() == QEvent.Type.WindowBlocked)
            # Not at once, since a game may be just about to start.
            QTimer.singleShot(0, self, self._show_home_if_idle)
        elif event.type() == QEvent.Type.WindowStateChange:
            self.menus.full_screen.setChecked(self.isFullScreen())
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.isFullScreen():
            self._toggle_full_screen()
        elif not self._keys.take(event):
            super().keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        self._files.take_drop(event)

    def dropEvent(self, event: QDropEvent) -> None:
        self._files.take_drop(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        if event.spontaneous() and (self.session.autosave.unsaved or self.session.people.unsaved):
            # The player closed it. A program's `close` is not put off.
            event.ignore()
            QTimer.singleShot(0, self, self._ask_to_quit)
            return
        self.phones.close()
        self.session.settings.geometry = bytes(self.saveGeometry().data())
        super().closeEvent(event)

    def _lay_out(self) -> None:
        self._notice, self._poster = Notice(), Poster()
        self._pages = Zoom(columns=42, rows=27.5)
        self._pages.addWidget(self._poster)
        self.setCentralWidget(centre := QWidget())
        layout = QVBoxLayout(centre)
        layout.setObjectName("centre")
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self._notice)
        layout.addWidget(self._pages, 1)

    def _connect(self) -> None:
        queue = self.session.autosave.write_queue
        queue.trouble.connect(self._notice.add)
        queue.trouble_over.connect(self._notice.withdraw)
        self.session.people.trouble_changed.connect(self._tell_of_lists)
        self._games.setup_opened.connect(self._on_setup_opened)
        self.menus.full_screen.triggered.connect(self._toggle_full_screen)
        self.menus.quit.triggered.connect(self._ask_to_quit)
        self.game.started.connect(self._show_table)
        for signal in (self.game.started, self.game.committed):
            signal.connect(self._show_title)

    def _on_setup_opened(self, dialog: SeatingDialog) -> None:
        self.phones.follow_setup(dialog)
        self._poster.keep_clear_of(dialog)
        # The dialog keeps the menus' keys out, and it is what a newcomer meets first.
        dialog.addAction(self.menus.help)

    def _show_table(self) -> None:
        if self._table is None:
            from pig_qt.widgets.window.table_flow import TableFlow

            self._table = TableFlow(self, self.session, self.menus, self._keys)
            self._games.moving_on.connect(self._table.move_on)
            self._pages.addWidget(self._table.page)
        if self.game.seated:
            self._pages.setCurrentWidget(self._table.page)
            self._table.page.setFocus()
        else:
            self._show_home()

    def _show_home_if_idle(self) -> None:
        if self.isVisible() and not (self.game.seated or QApplication.activeModalWidget()):
            self._show_home()

    def _show_home(self) -> None:
        if self._home is None:
            from pig_qt.widgets.window.home import Home

            self._home = Home(self.session, self.menus)
            self._pages.addWidget(self._home)
        self._pages.setCurrentWidget(self._home)
        self._home.follow()

    def _tell_of_lists(self) -> None:
        unsaved = self.session.people.unsaved
        (self._notice.add if unsaved else self._notice.withdraw)(lists_not_saved())

    def _toggle_full_screen(self) -> None:
        """A window that was maximised comes back so."""
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _ask_to_quit(self) -> None:
        self.session.loader.before_quitting(self._quit)

    def _quit(self) -> None:
        self.close()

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
        record, setup = self.game.record, self.session.settings.setup
        name = rules_name(
            record.rules,
            crown=setup.crown
            and replace(setup.rules, players=2) == replace(in_turns(record).rules, players=2),
        )
        parts = [name, match_name(self.session.series.tally.to_win), *notes(record.marks)]
        self.setWindowTitle(" · ".join(filter(None, parts)) if self.game.seated else "")
