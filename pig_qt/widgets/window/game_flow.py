"""From one game to the next: setup, the winner, a rematch."""

from collections.abc import Callable

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication, QWidget

from pig_qt.game import Step
from pig_qt.models.arrivals import Leaving
from pig_qt.models.play.game_model import Origin
from pig_qt.models.preferences.pace import one_shot
from pig_qt.models.session import Session
from pig_qt.widgets.kit import messages
from pig_qt.widgets.window.menus import Menus
from pig_qt.wording.language import Context

tr = Context("GameFlow")


class GameFlow(QObject):
    def __init__(self, window: QWidget, session: Session, menus: Menus) -> None:
        super().__init__(window)
        self._window, self._session, self._menus = window, session, menus
        self._applause = one_shot(self, self._show_winner)
        menus.new_game.triggered.connect(self.new_game)
        session.arrivals.must_ask.connect(self._ask)
        session.game.jumped.connect(self._applause.stop)

    def link_table(self) -> None:
        """Once, when the first game starts."""
        self._session.table.presenter.shown.connect(self._on_shown)

    def new_game(self) -> None:
        self._applause.stop()
        if self._session.game.seated:
            self._session.table.presenter.land()
        self._session.arrivals.before_setup(self._show_setup)

    def _ask(self, leaving: Leaving) -> None:
        verbs = {
            None: tr("Quit"),
            Origin.SETUP: tr("New Game"),
            Origin.REMATCH: tr("Rematch"),
            Origin.HISTORY: tr("Open"),
            Origin.FILE: tr("Open"),
            Origin.REVIEW: tr("Try Again"),
        }
        front = QApplication.activeModalWidget() or self._window
        verb = verbs[leaving.making_way_for]
        confirm_leaving(front, leaving.unsaved, verb, leaving.go_ahead, leaving.finished)

    def _show_setup(self) -> None:
        from pig_qt.widgets.setup.setup_dialog import SetupDialog

        dialog = SetupDialog(self._session.settings.setup, self._window)
        dialog.chosen.connect(self._session.arrivals.new_game)
        dialog.open()

    def _on_shown(self, step: Step) -> None:
        if step.after.winner is not None:
            self._applause.start(self._session.settings.pace_now.pause)

    def _show_winner(self) -> None:
        from pig_qt.widgets.play.winner import WinnerDialog

        if QApplication.activeModalWidget():
            # The player has moved on to something else already.
            return
        dialog = WinnerDialog(
            self._session.game.record, self._session.table.series.wins, self._window
        )
        dialog.rematch.connect(self._session.arrivals.rematch)
        dialog.new_game.connect(self.new_game)
        dialog.review.connect(self._menus.review.trigger)
        dialog.open()


def confirm_leaving(
    parent: QWidget, at_risk: bool, verb: str, then: Callable[[], None], finished: bool = False
) -> None:
    text = tr("Leave this game?") if finished else tr("Leave this game unfinished?")
    detail = tr("You can take it up again from History.")
    if at_risk:
        detail = tr("It is not saved, and may be lost. To keep it, cancel and use Save As.")
    messages.confirm(parent, text, detail, verb, then)
