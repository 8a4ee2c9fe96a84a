"""What is in the main window: the menus, the pages and the flows, connected to the models."""

from pathlib import Path

from PySide6 import QtWidgets
from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QDialog, QMainWindow, QWidget

from pig_qt.models.session import Session
from pig_qt.storage.history import Entry
from pig_qt.widgets.common.full_screen import toggle_full_screen
from pig_qt.widgets.common.zoom import Zoom
from pig_qt.widgets.window.class_flow import ClassFlow
from pig_qt.widgets.window.file_flow import FileFlow
from pig_qt.widgets.window.game_flow import GameFlow
from pig_qt.widgets.window.menu_links import MenuLinks
from pig_qt.widgets.window.menus import KeysByPlace, Menus
from pig_qt.widgets.window.phone_flow import PhoneFlow
from pig_qt.widgets.window.study_flow import StudyFlow
from pig_qt.widgets.window.welcome import Welcome


class Wiring(QObject):
    """Makes them, and hands each the models that it uses. The window shows `pages`."""

    def __init__(self, window: QMainWindow, session: Session) -> None:
        super().__init__(window)
        self._window, self._session = window, session
        self._behind_dialog = any(each.isVisible() for each in window.findChildren(QDialog))
        self.menus = menus = Menus(window)
        self._links = MenuLinks(menus, session)
        self._flow = GameFlow(window, session, menus)
        self.files = FileFlow(window, session, menus)
        StudyFlow(window, session, menus, self.files)
        self._classroom = ClassFlow(window, session, menus)
        self.phones = PhoneFlow(window, session, menus)
        for flow in (self._flow, self._classroom):
            flow.setup_opened.connect(self.phones.follow_setup)
        self._classroom.game_opened.connect(self.phones.follow_class)
        self.keys = KeysByPlace(window)
        self.pages = Zoom(columns=42, rows=27.5)
        self.welcome = Welcome()
        self.pages.addWidget(self.welcome)
        self.welcome.new_game.connect(self._flow.new_game)
        self._flow.setup_opened.connect(self.welcome.keep_clear_of)
        self._flow.setup_opened.connect(self._offer_help)
        self._page: QWidget | None = None
        self._connect_menus()
        session.game.started.connect(self._show_table)
        window.installEventFilter(self)

    def begin(self, unfinished: Entry | None, file: Path | None, setup: QDialog | None) -> None:
        """`setup` is the setup dialog, if that is open already."""
        with self.phones.resuming():
            if unfinished:
                self._session.loader.resume(unfinished)
            class_game = not file and self._classroom.resume()
        if file:
            self.files.open(file)
        elif setup:
            self._flow.setup_opened.emit(setup)
        elif not (unfinished or class_game):
            # A class game was open, and has ended or cannot be read.
            self._flow.new_game()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind in (QEvent.Type.WindowBlocked, QEvent.Type.WindowUnblocked):
            self._behind_dialog = kind == QEvent.Type.WindowBlocked
            self._tell_computers()
            if not self._behind_dialog:
                self._flow.show_result_if_due()
        elif kind == QEvent.Type.WindowStateChange:
            self.menus.full_screen.setChecked(self._window.isFullScreen())
        return False

    def _connect_menus(self) -> None:
        menus = self.menus
        menus.preferences.triggered.connect(self._show_preferences)
        menus.help.triggered.connect(self._show_help)
        menus.about.triggered.connect(self._show_about)
        menus.full_screen.setChecked(self._window.isFullScreen())
        menus.full_screen.triggered.connect(self._toggle_full_screen)

    def _show_table(self) -> None:
        # Built with the first game, so that the first window comes sooner.
        if self._page is None:
            self._links.link_table()
            self._page = self._build_page()
            # A list takes each letter for its own search.
            for view in self._page.findChildren(QtWidgets.QAbstractItemView):
                view.installEventFilter(self.keys)
            self._tell_computers()
            self.pages.setCurrentIndex(self.pages.addWidget(self._page))
        self._page.setFocus()

    def _build_page(self) -> QWidget:
        from pig_qt.widgets.table.move_buttons import MoveButtons
        from pig_qt.widgets.table.play_page import PlayPage

        session, table = self._session, self._session.table
        buttons = MoveButtons(
            table.scene, table.seats, table.keyboard, table.computers, table.coach
        )
        buttons.rematch.connect(session.loader.rematch)
        buttons.review.connect(self.menus.review.trigger)
        page = PlayPage(
            buttons,
            table.timeline,
            table.seats,
            table.coach,
            table.status,
            session.settings,
            session.series,
        )
        page.stage.dice.clicked.connect(table.keyboard.roll)
        buttons.can_roll.connect(page.stage.dice.invite)
        page.stage.pig.tickled.connect(lambda: table.sound.play("oink"))
        self._flow.link_table(page.present)
        return page

    def _tell_computers(self) -> None:
        if self._session.game.seated:
            self._session.table.computers.wait_for_dialog(self._behind_dialog)

    def _toggle_full_screen(self) -> None:
        toggle_full_screen(self._window)

    def _show_preferences(self) -> None:
        from pig_qt.widgets.window.preferences import PreferencesDialog

        PreferencesDialog(self._session.settings, self._window).open()

    def _offer_help(self, setup: QWidget) -> None:
        """The setup dialog keeps the menu's keys out, and it is what a newcomer meets first."""
        setup.addAction(self.menus.help)

    def _show_help(self) -> None:
        from pig_qt.widgets.window.how_to_play import HowToPlayDialog

        HowToPlayDialog(QtWidgets.QApplication.activeModalWidget() or self._window).open()

    def _show_about(self) -> None:
        from pig_qt.widgets.window.about import AboutDialog

        AboutDialog(self._window).open()
