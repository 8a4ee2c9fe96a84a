"""The main window: it holds the pages and the menus, and connects them to the models."""

from pathlib import Path

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QAction, QCloseEvent, QGuiApplication
from PySide6.QtWidgets import QMainWindow

from pig_qt.models.names import mark_names, rules_name
from pig_qt.models.session import Session
from pig_qt.models.settings import Theme
from pig_qt.widgets.game_flow import GameFlow
from pig_qt.widgets.menus import Menus
from pig_qt.widgets.play_page import PlayPage
from pig_qt.widgets.theme import apply_theme
from pig_qt.widgets.welcome import Welcome
from pig_qt.widgets.zoom import Zoom

SMALLEST = QSize(600, 420)
"""Fits a screen of 640 by 480, with the window's frame."""
USUAL = QSize(900, 620)


class MainWindow(QMainWindow):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.game = session.game
        if session.settings.theme is not Theme.SYSTEM:
            apply_theme(session.settings.theme)
        self.menus = Menus(self)
        self._flow = GameFlow(self, session, self.menus)
        self._page: PlayPage | None = None
        welcome = Welcome()
        welcome.new_game.connect(self._flow.new_game)
        self._pages = Zoom(columns=42, rows=27.5)
        self._pages.addWidget(welcome)
        self.setCentralWidget(self._pages)
        self._connect_menus()
        self.game.started.connect(self._show_table)
        session.controls.changed.connect(self._follow)
        self._follow()
        self._restore_geometry()
        welcome.setFocus()

    def begin(self, file: Path | None = None) -> None:
        """What a player meets first."""
        self._flow.new_game()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.WindowStateChange:
            self.menus.full_screen.setChecked(self.isFullScreen())
        super().changeEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.session.settings.geometry = bytes(self.saveGeometry().data())
        super().closeEvent(event)

    def _connect_menus(self) -> None:
        menus, session = self.menus, self.session
        menus.roll.triggered.connect(session.controls.roll)
        menus.hold.triggered.connect(session.controls.hold)
        menus.quit.triggered.connect(self.close)
        menus.preferences.triggered.connect(self._show_preferences)
        menus.help.triggered.connect(self._show_help)
        menus.about.triggered.connect(self._show_about)
        menus.full_screen.triggered.connect(self._toggle_full_screen)
        self._bind(menus.turn_log, "turn_log")

    def _bind(self, action: QAction, setting: str) -> None:
        settings = self.session.settings
        action.setChecked(getattr(settings, setting))
        action.toggled.connect(lambda on: setattr(settings, setting, on))

    def _restore_geometry(self) -> None:
        self.setMinimumSize(SMALLEST)
        restored = self.restoreGeometry(self.session.settings.geometry)
        if not restored or QGuiApplication.screenAt(self.geometry().center()) is None:
            room = self.screen().availableGeometry()
            self.resize(USUAL.boundedTo(room.size() * 0.92))
            self.move(room.center() - self.rect().center())

    def _show_table(self) -> None:
        # Built with the first game, so that the first window comes sooner.
        if self._page is None:
            self._page = PlayPage(self.session)
            self._pages.setCurrentIndex(self._pages.addWidget(self._page))
        self._page.setFocus()

    def _follow(self) -> None:
        controls, record = self.session.controls, self.game.record
        self.menus.roll.setEnabled(controls.can_roll)
        self.menus.hold.setEnabled(controls.can_hold)
        if self.game.seated:
            self.setWindowTitle(" · ".join([rules_name(record.rules), *mark_names(record.marks)]))

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _show_preferences(self) -> None:
        from pig_qt.widgets.dialogs.preferences import PreferencesDialog

        PreferencesDialog(self.session, self).open()

    def _show_help(self) -> None:
        from pig_qt.widgets.dialogs.how_to_play import HowToPlayDialog

        HowToPlayDialog(self).open()

    def _show_about(self) -> None:
        from pig_qt.widgets.dialogs.about import AboutDialog

        AboutDialog(self).open()
