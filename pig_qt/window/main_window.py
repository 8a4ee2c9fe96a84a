"""The main window: its frame, its menus and its pages, and how it opens and closes."""

from collections.abc import Callable, Iterable
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QApplication, QDialog, QMainWindow, QVBoxLayout, QWidget

from pig_qt.game.players import NOBODY
from pig_qt.models.session import Session
from pig_qt.models.wording.names import lists_not_saved, match_name, notes
from pig_qt.setup.seating import SetupScreen
from pig_qt.ui.dialog import Dialog
from pig_qt.ui.labels import Notice
from pig_qt.ui.theme import apply_theme_at_launch
from pig_qt.ui.zoom import WindowZoom
from pig_qt.window.file_flow import FileFlow
from pig_qt.window.game_flow import NEW_GAME, GameFlow
from pig_qt.window.hooks import Hooks
from pig_qt.window.menus import KeysByPlace, Menus
from pig_qt.window.pages import Pages
from pig_qt.window.poster import Poster

if TYPE_CHECKING:
    from pig_qt.table.table import Table
    from pig_qt.window.home import Home
    from pig_qt.window.table_flow import TableFlow

SMALLEST = QSize(600, 420)
"""The smallest window. With its frame, it fits a screen of 640 by 480."""

FEWEST_LINES = QSize(31, 22)
"""With a large system font, the smallest window is this many line heights."""

USUAL = QSize(900, 620)

_MODAL_EVENTS = (QEvent.Type.WindowBlocked, QEvent.Type.WindowUnblocked)


class MainWindow(QMainWindow):
    """Pig's only window. Its `game` attribute is the `GameModel` of the current game."""

    def __init__(
        self, session: Session, features: Iterable[Callable[["MainWindow"], object]]
    ) -> None:
        """Build the window, and call each of the `features` with it so that they can extend it."""
        super().__init__()
        self.session, self.game = session, session.game
        self._table_flow: TableFlow | None = None
        self._home: Home | None = None
        self._dialog_in_front = False
        apply_theme_at_launch(session.settings.theme)
        self.menus = menus = Menus(self, session.settings)
        self.hooks, self._keys = Hooks(self), KeysByPlace(self)
        self.games = GameFlow(self, session, menus, self.hooks)
        self.files = FileFlow(self, session, menus)
        self._lay_out()
        self._connect()
        self.features = [add_feature(self) for add_feature in features]
        session.migrate_settings()
        self.setAcceptDrops(True)
        self._restore_geometry()

    @cached_property
    def table(self) -> "Table":
        """The objects that run a game on screen.

        They are created on first use, to speed up launch.
        """
        from pig_qt.table.table import Table

        session, hooks = self.session, self.hooks
        table = Table(
            self.game,
            session.settings,
            session.autosave,
            session.solvers,
            hooks.make_adviser,
            hooks.presenters,
        )
        session.closing.connect(table.close)
        return table

    def add_banner(self, banner: QWidget) -> None:
        """Show a widget across the top of the window, above whatever else is in view."""
        self._column.insertWidget(0, banner)

    def begin(self, file: Path | None = None) -> None:
        """Show the first screen after launch.

        If `file` is given, it is opened. Otherwise the window shows the unfinished game, or the
        home screen if there is none. On the very first launch, the setup dialog opens too.
        """
        evening = self.session.settings.evening
        self.session.loader.resume_at_launch()
        # The class whose unfinished game was restored may have left the room.
        self.session.chosen_class.choose(NOBODY)
        self.hooks.launched.emit()
        if file:
            self.files.open(file)
        elif evening.setup or (self.session.settings.first_launch and not self.game.seated):
            dialogs = self.hooks.setup_dialogs
            dialogs.get(evening.setup, dialogs[NEW_GAME])()
        self._show_home_if_idle()

    def open_file(self, path: Path) -> None:
        """Close all dialogs and pages, and open a game file.

        If somebody is editing a list in a dialog, the file opens once that dialog has closed.
        """
        if typing := [each for each in self.findChildren(Dialog) if each.holds_work]:
            typing[0].destroyed.connect(
                lambda: QTimer.singleShot(0, self, partial(self.open_file, path))
            )
            return
        for dialog in self.findChildren(QDialog):
            dialog.close()
        self.pages.close_all()
        self.files.open(path)

    def answer_call(self, file: Path | None) -> None:
        """Come to the front when Pig is launched a second time, and open any file it was given."""
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        if file:
            self.open_file(file)
        self.raise_()
        (QApplication.activeModalWidget() or self).activateWindow()

    def event(self, event: QEvent) -> bool:
        if event.type() in _MODAL_EVENTS:
            self._dialog_in_front = event.type() == QEvent.Type.WindowBlocked
            self._tell_table_if_covered()
            # Wait for the event loop, since the dialog that closed may be about to start a game.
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
        self.files.take_drop(event)

    def dropEvent(self, event: QDropEvent) -> None:
        self.files.take_drop(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        if event.spontaneous() and (self.session.autosave.unsaved or self.session.people.unsaved):
            # Ask only when the player closes the window. A call to `close` always succeeds.
            event.ignore()
            QTimer.singleShot(0, self, self._ask_to_quit)
            return
        self.pages.close_all()
        self.hooks.closing.emit()
        self.session.settings.geometry = bytes(self.saveGeometry().data())
        super().closeEvent(event)

    def _lay_out(self) -> None:
        self._notice, self._poster = Notice(), Poster()
        self._screens = WindowZoom(columns=42, rows=27.5)
        self._screens.addWidget(self._poster)
        self.setCentralWidget(centre := QWidget())
        self.pages = Pages(self._screens)
        self._column = layout = QVBoxLayout(centre)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self._notice)
        layout.addWidget(self.pages, 1)

    def _connect(self) -> None:
        queue = self.session.autosave.write_queue
        queue.trouble.connect(self._notice.add)
        queue.trouble_over.connect(self._notice.withdraw)
        self.session.people.trouble_changed.connect(self._update_unsaved_lists_notice)
        self.hooks.setup_opened.connect(self._on_setup_opened)
        self.pages.changed.connect(self._on_page_changed)
        self.pages.title_changed.connect(self._update_title)
        self.session.loader.arrived.connect(self.pages.close_all)
        self.menus.preferences.triggered.connect(self._show_preferences)
        self.menus.help.triggered.connect(self._show_help)
        self.menus.about.triggered.connect(self._show_about)
        self.menus.full_screen.triggered.connect(self._toggle_full_screen)
        self.menus.quit.triggered.connect(self._ask_to_quit)
        self.game.started.connect(self._show_table)
        for signal in (self.game.started, self.game.committed):
            signal.connect(self._update_title)

    def _on_setup_opened(self, setup: SetupScreen) -> None:
        if isinstance(setup, QDialog):
            self._poster.keep_clear_of(setup)
            # A modal dialog blocks the menus' shortcuts, but a newcomer needs F1 on this screen.
            setup.addAction(self.menus.help)

    def _show_table(self) -> None:
        if self._table_flow is None:
            from pig_qt.window.table_flow import TableFlow

            self._table_flow = TableFlow(
                self, self.session, self.table, self.menus, self.hooks, self._keys
            )
            self.hooks.table_created.emit(self._table_flow)
            self.games.moving_on.connect(self._table_flow.move_on)
            self._screens.addWidget(self._table_flow.page)
        if self.game.seated:
            self._screens.setCurrentWidget(self._table_flow.page)
            if self.pages.current is None:
                self._table_flow.page.setFocus()
        elif self.pages.current is None:
            # Otherwise the home screen would take the focus from the page.
            self._show_home()

    def _on_page_changed(self) -> None:
        page = self.pages.current
        self.menus.table_input.setEnabled(page is None)
        self._tell_table_if_covered()
        self._update_title()
        if page is None and self._table_flow and self.game.seated:
            self._table_flow.page.buttons.take_focus()
        self._show_home_if_idle()

    def _tell_table_if_covered(self) -> None:
        if self._table_flow:
            self._table_flow.set_covered(self._dialog_in_front or self.pages.current is not None)

    def _show_home_if_idle(self) -> None:
        covered = QApplication.activeModalWidget() or self.pages.current
        if self.isVisible() and not (self.game.seated or covered):
            self._show_home()

    def _show_home(self) -> None:
        if self._home is None:
            from pig_qt.window.home import Home

            self._home = Home(self.session, self.games, self.hooks)
            self._screens.addWidget(self._home)
        self._screens.setCurrentWidget(self._home)
        self._home.refresh()

    def _show_preferences(self) -> None:
        from pig_qt.window.preferences import PreferencesDialog

        PreferencesDialog(self.session.settings, self).open()

    def _show_help(self) -> None:
        from pig_qt.window.how_to_play import HowToPlayDialog

        presenter = self.table.presenter if self.game.seated else None
        HowToPlayDialog(presenter, QApplication.activeModalWidget() or self).open()

    def _show_about(self) -> None:
        from pig_qt.window.about import AboutDialog

        AboutDialog(self).open()

    def _update_unsaved_lists_notice(self) -> None:
        unsaved = self.session.people.unsaved
        (self._notice.add if unsaved else self._notice.withdraw)(lists_not_saved())

    def _toggle_full_screen(self) -> None:
        """Enter or leave full screen. A window that was maximised becomes maximised again."""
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

    def _update_title(self) -> None:
        if page := self.pages.current:
            self.setWindowTitle(page.windowTitle())
            return
        if (record := self.game.record) is None:
            self.setWindowTitle("")
            return
        match = match_name(self.session.series.tally.to_win)
        parts = [self.games.name_of_game(record), match, *notes(record.marks)]
        self.setWindowTitle(" · ".join(filter(None, parts)))
