"""From one game to the next: setup, the winner, a rematch."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication, QDialog, QWidget

from pig_qt.models.game_loader import LeaveQuestion
from pig_qt.models.game_model import Origin
from pig_qt.models.session import Session
from pig_qt.models.setup import Setup
from pig_qt.widgets.common import messages
from pig_qt.wording.language import Context

if TYPE_CHECKING:
    from pig_qt.widgets.table.winner import WinnerDialog
    from pig_qt.widgets.window.menus import Menus

tr = Context("GameFlow")


class GameFlow(QObject):
    setup_opened = Signal(QWidget)

    def __init__(self, window: QWidget, session: Session, menus: Menus) -> None:
        super().__init__(window)
        self._window, self._session, self._menus = window, session, menus
        self._result_at: int | None = None
        menus.new_game.triggered.connect(self.new_game)
        session.loader.must_ask.connect(self._ask)

    def link_table(self, present: Callable[[WinnerDialog], None]) -> None:
        """Once, when the first game starts. `present` opens the winner dialog."""
        self._present = present
        self._session.table.timeline.result_due.connect(self._on_result)

    def new_game(self) -> None:
        if self._session.game.seated:
            self._session.table.timeline.finish()
        self._result_at = None
        self._session.loader.before_setup(self._show_setup)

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
        verb = verbs[leaving.making_way_for]
        if leaving.gives_up_match and not leaving.unsaved:
            detail = tr("Its games stay in History, but it will have no winner.")
            messages.confirm(front, tr("Give up the match?"), detail, verb, leaving.go_ahead)
        else:
            confirm_leaving(front, leaving.unsaved, verb, leaving.go_ahead, leaving.finished)

    def _show_setup(self) -> None:
        self.setup_opened.emit(open_setup(self._window, self._session))

    def _on_result(self) -> None:
        self._result_at = self._session.game.position
        self.show_result_if_due()

    def show_result_if_due(self) -> None:
        """A winner dialog that another dialog has kept out opens once that one has closed."""
        if self._result_at is not None:
            # Not at once, since another dialog may be just about to open.
            QTimer.singleShot(0, self, self._show_winner)

    def _show_winner(self) -> None:
        from pig_qt.models.records.achievements import broken_bests, climb_in
        from pig_qt.widgets.table.winner import WinnerDialog

        table = self._session.table
        if self._result_at != self._session.game.position or QApplication.activeModalWidget():
            return
        if not self._window.isVisible():
            return
        self._result_at = None
        session, record = self._session, self._session.game.record
        saved = None if session.autosave.unsaved else session.autosave.game_id
        bests = broken_bests(session.database, record, saved)
        climb = climb_in(session.database, record, saved)
        dialog = WinnerDialog(record, session.series.tally, bests, self._window, climb)
        if climb and climb.following:
            setup = Setup.against(record, climb.beaten, climb.following)
            dialog.next_level.connect(lambda: session.loader.new_game(setup))
            # The offer is made only here, so the dialog comes back after the review or the records.
            dialog.left.connect(self._on_result)
        dialog.rematch.connect(self._session.loader.rematch)
        dialog.new_game.connect(self.new_game)
        menus = self._menus
        dialog.review.connect(menus.review.trigger)
        records = (menus.save_as, menus.history, menus.statistics)
        for action in (menus.rematch, menus.new_game, menus.review, *records, menus.quit):
            dialog.answer_to(action.shortcut(), action.trigger)
        self._present(dialog)
        table.timeline.rested.connect(dialog.wake)
        if table.timeline.settled:
            dialog.wake()


def open_setup(window: QWidget, session: Session) -> QDialog:
    from pig_qt.widgets.setup.setup_dialog import SetupDialog

    dialog = SetupDialog(session.settings.setup, window, session.solvers, session.database)
    dialog.chosen.connect(session.loader.new_game)
    dialog.open()
    return dialog


def confirm_leaving(
    parent: QWidget, at_risk: bool, verb: str, then: Callable[[], None], finished: bool = False
) -> None:
    text = tr("Leave this game?") if finished else tr("Leave this game unfinished?")
    detail = tr("You can take it up again from History.")
    if at_risk:
        detail = tr("It is not saved, and may be lost. To keep it, cancel and use Save As.")
    messages.confirm(parent, text, detail, verb, then)
