"""The main window: it holds the pages and the menus, and connects them to the models."""

from pathlib import Path

from PySide6 import QtWidgets
from PySide6.QtCore import QEvent, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QDialog, QMainWindow, QVBoxLayout, QWidget

from pig_qt.models.preferences.settings import Theme
from pig_qt.models.session import Session
from pig_qt.widgets.kit.card import Notice
from pig_qt.widgets.kit.theme import apply_theme
from pig_qt.widgets.kit.zoom import Zoom
from pig_qt.widgets.window.class_flow import ClassFlow
from pig_qt.widgets.window.file_flow import FileFlow
from pig_qt.widgets.window.game_flow import GameFlow
from pig_qt.widgets.window.keys import KeysByPlace
from pig_qt.widgets.window.menu_links import MenuLinks
from pig_qt.widgets.window.menus import Menus
from pig_qt.widgets.window.phone_flow import PhoneFlow
from pig_qt.widgets.window.study_flow import StudyFlow
from pig_qt.widgets.window.welcome import Welcome
from pig_qt.wording.names import mark_names, match_name, rules_name

SMALLEST = QSize(600, 420)
"""Fits a screen of 640 by 480, with the window's frame."""
FEWEST_LINES = QSize(31, 22)
"""With a large system font, the smallest window is this many line heights."""
USUAL = QSize(900, 620)


class MainWindow(QMainWindow):
    """Its `game` is the `GameModel` of the game on the table."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._behind_dialog = False
        self.session = session
        self.game = session.game
        if session.settings.theme is not Theme.SYSTEM:
            apply_theme(session.settings.theme)
        self.menus = Menus(self)
        self._links = MenuLinks(self.menus, session)
        self._flow = GameFlow(self, session, self.menus)
        self._files = FileFlow(self, session, self.menus)
        StudyFlow(self, session, self.menus, self._files)
        self._classroom = ClassFlow(self, session, self.menus)
        self.phones = PhoneFlow(self, session, self.menus)
        for flow in (self._flow, self._classroom):
            flow.setup_opened.connect(self.phones.follow_setup)
        self._classroom.game_opened.connect(self.phones.follow_class)
        self._keys = KeysByPlace(self)
        self._page: QWidget | None = None
        self._lay_out()
        self._connect_menus()
        self.game.started.connect(self._show_table)
        for signal in (self.game.started, self.game.committed):
            signal.connect(self._show_title)
        self.setAcceptDrops(True)
        self._restore_geometry()

    def begin(self, file: Path | None = None) -> None:
        """What a player meets first: the file, the unfinished game, or else the setup dialog."""
        with self.phones.resuming():
            resumed = self.session.arrivals.resume()
            resumed |= not file and self._classroom.resume()
        if file:
            self._files.open(file)
        elif not resumed:
            self._flow.new_game()

    def open_file(self, path: Path) -> None:
        """Close any dialog, and put this file's game on the table, or say why it cannot be."""
        for dialog in self.findChildren(QDialog):
            dialog.close()
        self._files.open(path)

    def event(self, event: QEvent) -> bool:
        kind = event.type()
        if kind in (QEvent.Type.WindowBlocked, QEvent.Type.WindowUnblocked):
            self._behind_dialog = kind == QEvent.Type.WindowBlocked
            self._tell_computers()
            if not self._behind_dialog:
                self._flow.show_result_if_due()
        elif kind == QEvent.Type.WindowStateChange:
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
        if event.spontaneous() and self.session.autosave.unsaved:
            # The player closed it. A program's `close` is not put off.
            event.ignore()
            QTimer.singleShot(0, self, self._ask_to_quit)
            return
        self.phones.close()
        self.session.settings.geometry = bytes(self.saveGeometry().data())
        super().closeEvent(event)

    def _ask_to_quit(self) -> None:
        self.session.arrivals.before_quitting(self._quit)

    def _quit(self) -> None:
        self.close()

    def _lay_out(self) -> None:
        welcome, notice = Welcome(), Notice()
        welcome.new_game.connect(self._flow.new_game)
        self.session.autosave.backlog.trouble.connect(notice.add)
        self.session.autosave.backlog.trouble_over.connect(notice.withdraw)
        self._pages = Zoom(columns=42, rows=27.5)
        self._pages.addWidget(welcome)
        self._flow.setup_opened.connect(welcome.keep_clear_of)
        self.setCentralWidget(centre := QWidget())
        layout = QVBoxLayout(centre)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(notice)
        layout.addWidget(self._pages, 1)
        welcome.setFocus()

    def _connect_menus(self) -> None:
        menus = self.menus
        menus.quit.triggered.connect(self._ask_to_quit)
        menus.preferences.triggered.connect(self._show_preferences)
        menus.help.triggered.connect(self._show_help)
        menus.about.triggered.connect(self._show_about)
        menus.full_screen.triggered.connect(self._toggle_full_screen)

    def _restore_geometry(self) -> None:
        lines, room = self.fontMetrics().height(), self.screen().availableGeometry()
        self.setMinimumSize(
            SMALLEST.expandedTo((FEWEST_LINES * lines).boundedTo(room.size() * 0.88))
        )
        restored = self.restoreGeometry(self.session.settings.geometry)
        if not restored or QGuiApplication.screenAt(self.geometry().center()) is None:
            self.resize(USUAL.boundedTo(room.size() * 0.88))
            self.setGeometry(self.rect().translated(room.center() - self.rect().center()))

    def _show_table(self) -> None:
        # Built with the first game, so that the first window comes sooner.
        if self._page is None:
            self._links.link_table()
            self._page = self._build_page()
            # A list takes each letter for its own search.
            for view in self._page.findChildren(QtWidgets.QAbstractItemView):
                view.installEventFilter(self._keys)
            self._tell_computers()
            self._pages.setCurrentIndex(self._pages.addWidget(self._page))
        self._page.setFocus()

    def _build_page(self) -> QWidget:
        from pig_qt.widgets.play.move_buttons import MoveButtons
        from pig_qt.widgets.play.play_page import PlayPage

        table, settings = self.session.table, self.session.settings
        buttons = MoveButtons(table.scene, table.seats, table.person, table.computers, table.coach)
        buttons.rematch.connect(self.session.arrivals.rematch)
        buttons.review.connect(self.menus.review.trigger)
        page = PlayPage(
            buttons,
            table.timeline,
            table.seats,
            table.coach,
            table.status,
            settings,
            self.session.series,
        )
        page.stage.dice.clicked.connect(table.person.roll)
        buttons.can_roll.connect(page.stage.dice.invite)
        page.stage.pig.tickled.connect(lambda: table.sound.play("oink"))
        self._flow.link_table(page.present)
        return page

    def _tell_computers(self) -> None:
        if self.game.seated:
            self.session.table.computers.wait_for_dialog(self._behind_dialog)

    def _show_title(self) -> None:
        record = self.game.record
        if self.game.seated:
            parts = [rules_name(record.rules), match_name(self.session.series.tally.to_win)]
            self.setWindowTitle(" · ".join(filter(None, [*parts, *mark_names(record.marks)])))

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _show_preferences(self) -> None:
        from pig_qt.widgets.window.preferences import PreferencesDialog

        PreferencesDialog(self.session.settings, self).open()

    def _show_help(self) -> None:
        from pig_qt.widgets.window.how_to_play import HowToPlayDialog

        HowToPlayDialog(self).open()

    def _show_about(self) -> None:
        from pig_qt.widgets.window.about import AboutDialog

        AboutDialog(self).open()
