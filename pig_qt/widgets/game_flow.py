"""From one game to the next: setup, the winner, a rematch."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from pig_qt.game import Step
from pig_qt.models.language import tr
from pig_qt.models.pace import one_shot
from pig_qt.models.session import Session
from pig_qt.models.setup import Setup
from pig_qt.widgets import messages
from pig_qt.widgets.menus import Menus


class GameFlow(QObject):
    def __init__(self, window: QWidget, session: Session, menus: Menus) -> None:
        super().__init__(window)
        self._window, self._session, self._menus = window, session, menus
        self._applause = one_shot(self, self._show_winner)
        menus.new_game.triggered.connect(self.new_game)
        menus.rematch.triggered.connect(session.series.rematch)
        session.presenter.shown.connect(self._on_shown)
        session.game.jumped.connect(self._applause.stop)
        session.scene.changed.connect(self._follow)
        self._follow()

    def new_game(self) -> None:
        self._applause.stop()
        self._session.presenter.land()
        if not self._session.game.record.in_progress:
            self._show_setup()
            return
        messages.confirm(
            self._window,
            tr("Leave this game unfinished?"),
            tr("A new game takes its place at the table."),
            tr("New Game"),
            self._show_setup,
        )

    def _show_setup(self) -> None:
        from pig_qt.widgets.dialogs.setup import SetupDialog

        dialog = SetupDialog(self._session.settings.setup, self._window)
        dialog.chosen.connect(self._start)
        dialog.open()

    def _start(self, setup: Setup) -> None:
        self._session.settings.setup = setup
        self._session.game.start(setup.record())

    def _follow(self) -> None:
        self._menus.rematch.setEnabled(self._session.scene.record.state.winner is not None)

    def _on_shown(self, step: Step) -> None:
        if step.after.winner is not None:
            self._applause.start(self._session.pace().pause)

    def _show_winner(self) -> None:
        from pig_qt.widgets.dialogs.winner import WinnerDialog

        dialog = WinnerDialog(self._session.game.record, self._session.series.wins, self._window)
        dialog.rematch.connect(self._session.series.rematch)
        dialog.new_game.connect(self.new_game)
        dialog.open()
