"""From one game to the next: setup, the winner, a rematch."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication, QWidget

from pig_qt.game import Step
from pig_qt.models.preferences.pace import one_shot
from pig_qt.models.session import Session
from pig_qt.widgets.kit import messages
from pig_qt.widgets.window.menus import Menus
from pig_qt.wording.language import tr


class GameFlow(QObject):
    def __init__(self, window: QWidget, session: Session, menus: Menus) -> None:
        super().__init__(window)
        self._window, self._session, self._menus = window, session, menus
        self._applause = one_shot(self, self._show_winner)
        menus.new_game.triggered.connect(self.new_game)
        session.presenter.shown.connect(self._on_shown)
        session.game.jumped.connect(self._applause.stop)

    def new_game(self) -> None:
        self._applause.stop()
        self._session.presenter.land()
        if self._session.game.is_copy or not self._session.game.record.in_progress:
            self._show_setup()
            return
        at_risk = self._session.keeper.at_risk
        messages.confirm_leaving(self._window, at_risk, tr("New Game"), self._show_setup)

    def _show_setup(self) -> None:
        from pig_qt.widgets.setup.setup_dialog import SetupDialog

        dialog = SetupDialog(self._session.settings.setup, self._window)
        dialog.chosen.connect(self._session.new_game)
        dialog.open()

    def _on_shown(self, step: Step) -> None:
        if step.after.winner is not None:
            self._applause.start(self._session.pace().pause)

    def _show_winner(self) -> None:
        from pig_qt.widgets.play.winner import WinnerDialog

        if QApplication.activeModalWidget():
            # The player has moved on to something else already.
            return
        dialog = WinnerDialog(self._session.game.record, self._session.series.wins, self._window)
        dialog.rematch.connect(self._session.series.rematch)
        dialog.new_game.connect(self.new_game)
        dialog.review.connect(self._menus.review.trigger)
        dialog.open()
