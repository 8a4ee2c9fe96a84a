"""From one game to the next: the setup dialogs, and the questions before a game is left."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication, QWidget

from pig_qt.models.game_loader import LeaveQuestion
from pig_qt.models.game_model import Origin
from pig_qt.models.session import Session
from pig_qt.widgets.common import messages
from pig_qt.widgets.setup.setup_dialog import SetupDialog
from pig_qt.widgets.window.menus import Menus
from pig_qt.wording.language import Context
from pig_qt.wording.names import lists_not_saved

tr = Context("GameFlow")


class GameFlow(QObject):
    setup_opened = Signal(QWidget)
    moving_on = Signal()
    """The players want another game, so a winner dialog that is due need not come."""

    def __init__(self, window: QWidget, session: Session, menus: Menus) -> None:
        super().__init__(window)
        self._window, self._session = window, session
        menus.new_game.triggered.connect(self.new_game)
        menus.class_game.triggered.connect(self._new_class_game)
        session.loader.must_ask.connect(self._ask)
        session.loader.lists_at_risk.connect(self._ask_about_lists)

    def new_game(self) -> None:
        self._before(self.show_setup)

    def _new_class_game(self) -> None:
        self._before(self.show_class_setup)

    def _before(self, show_setup: Callable[[], None]) -> None:
        self.moving_on.emit()
        self._session.people.load()
        self._session.loader.before_setup(show_setup)

    def _ask_about_lists(self, go_ahead: Callable[[], None]) -> None:
        front = QApplication.activeModalWidget() or self._window
        messages.confirm(front, tr("Quit without saving?"), lists_not_saved(), tr("Quit"), go_ahead)

    def _ask(self, leaving: LeaveQuestion) -> None:
        verbs = {
            None: tr("Quit"),
            Origin.SETUP: tr("New Game"),
            Origin.REMATCH: tr("Rematch"),
            Origin.HISTORY: tr("Open"),
            Origin.FILE: tr("Open"),
            Origin.REVIEW: tr("Try Again"),
        }
        front = QApplication.activeModalWidget() or self._window
        text = tr("Leave this game?") if leaving.finished else tr("Leave this game unfinished?")
        detail = tr("You can take it up again from History.")
        if leaving.unsaved:
            detail = tr("It is not saved, and may be lost. To keep it, cancel and use Save As.")
        elif leaving.gives_up_match:
            text = tr("Give up the match?")
            detail = tr("Its games stay in History, but it will have no winner.")
        messages.confirm(front, text, detail, verbs[leaving.making_way_for], leaving.go_ahead)

    def show_setup(self) -> None:
        session = self._session
        dialog = SetupDialog(session.settings, session.solvers, session.people, self._window)
        dialog.chosen.connect(session.loader.new_game)
        dialog.open()
        self.setup_opened.emit(dialog)

    def show_class_setup(self) -> None:
        from pig_qt.widgets.setup.class_setup import ClassSetupDialog

        dialog = ClassSetupDialog(
            self._session.settings, self._session.solvers, self._session.people, self._window
        )
        dialog.chosen.connect(self._session.loader.new_game)
        dialog.open()
        self.setup_opened.emit(dialog)
