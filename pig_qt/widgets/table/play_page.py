"""The default screen: the table, the hint, the buttons and the turn log."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QPoint, QRect, QSize
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from pig_qt.models.scene import Beat
from pig_qt.models.seats import Seats
from pig_qt.models.series import Series
from pig_qt.models.settings import Settings
from pig_qt.models.status import Status
from pig_qt.models.study.coach import Coach
from pig_qt.models.timeline import Timeline
from pig_qt.widgets.common import drawing
from pig_qt.widgets.common.labels import Card, Line, Paragraph, announce
from pig_qt.widgets.table.move_buttons import MoveButtons
from pig_qt.widgets.table.scene_view import SceneView
from pig_qt.widgets.table.stage import LEAST_SHARE
from pig_qt.widgets.table.turn_log import TurnLog
from pig_qt.wording import moves, results
from pig_qt.wording.language import Context

tr = Context("Hint")


class HintView(QWidget):
    def __init__(self, coach: Coach) -> None:
        super().__init__()
        self._coach = coach
        self._reason = Paragraph(name="hintReason")
        self._reason.setAlignment(drawing.CENTRE)
        self._roll = Line(1.05, bold=True, name="hintRoll")
        self._hold = Line(1.05, bold=True, name="hintHold")
        layout = QGridLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setVerticalSpacing(0)
        layout.addWidget(self._reason, 0, 0, 1, 2)
        layout.addWidget(self._roll, 1, 0)
        layout.addWidget(self._hold, 1, 1)
        self.hide()
        coach.changed.connect(self._follow)

    def _follow(self) -> None:
        hint, before = self._coach.hint, self._texts()
        self.setVisible(hint is not None)
        if hint is None:
            self._reason.clear()
            return
        self._reason.setText(hint.reason)
        self._roll.say(tr("Roll: {chance} to win").format(chance=hint.if_roll))
        self._hold.say(hint.if_hold and tr("Hold: {chance} to win").format(chance=hint.if_hold))
        if self._texts() != before:
            announce(self, " ".join(self._texts()))

    def _texts(self) -> list[str]:
        return [label.text() for label in (self._reason, self._roll, self._hold)]


if TYPE_CHECKING:
    from pig_qt.widgets.table.winner import WinnerDialog

_FELT_BESIDE = 8
"""Pixels between the winner dialog and the edge of the stage."""


class PlayPage(QWidget):
    def __init__(
        self,
        buttons: MoveButtons,
        timeline: Timeline,
        seats: Seats,
        coach: Coach,
        status: Status,
        settings: Settings,
        series: Series,
    ) -> None:
        super().__init__()
        self._scene, self._seats, self._coach = timeline.scene, seats, coach
        self._status, self._settings, self._series = status, settings, series
        self._view, self._buttons = SceneView(self._scene), buttons
        self.stage = self._view.stage
        self._prompt = Line(bold=True, name="prompt")
        self._status_line = Line(name="status")
        self._log = TurnLog(self._scene)
        self._note = Card("coachNote")
        self._side = QWidget()
        self._announced: object = None
        self._presenting = False
        self._columns = QHBoxLayout(self)
        self._columns.addLayout(self._main_column(buttons), 3)
        self._columns.addWidget(self._side, 1)
        side = QVBoxLayout(self._side)
        side.setContentsMargins(0, 0, 0, 0)
        side.addWidget(self._log, 1)
        side.addStretch()
        side.addWidget(self._note)
        self._scene.changed.connect(self._announce)
        for model in (seats, coach, status, settings):
            model.changed.connect(self._follow)
        self._follow()

    def present(self, dialog: WinnerDialog) -> None:
        """Open the winner dialog as a part of the scene: beside the pig, and under the scores."""
        self._give_way(True)
        dialog.finished.connect(self._on_result_closed)
        stage, screen = self.stage, self.screen().availableGeometry()
        nearest, far_edge = round(stage.width() * LEAST_SHARE), stage.width() - _FELT_BESIDE
        dialog.fit_into(far_edge - round(min(stage.pigs_width, stage.width() / 3)))
        title = self.window().geometry().top() - self.window().frameGeometry().top()
        size = dialog.size() + QSize(0, title)
        free = QRect(stage.mapToGlobal(QPoint()), stage.size())
        spare = max(0, round(free.width() - stage.pigs_width - size.width()) // 2)
        x = min(round(stage.pigs_width) + spare, far_edge - size.width())
        x = free.left() + max(nearest, x)
        if self.isRightToLeft():
            x = free.left() + free.right() - x - size.width()
        y = max(free.top(), free.center().y() - size.height() // 2)
        x, y = min(x, screen.right() - size.width()), min(y, screen.bottom() - size.height())
        dialog.move(max(screen.left(), x), max(screen.top(), y))
        stage.keep_clear_of(QRect(dialog.pos(), size))
        # Not `open`, which on macOS would make it a sheet over the scores.
        dialog.setModal(True)
        dialog.show()

    def _on_result_closed(self) -> None:
        self._give_way(False)

    def _give_way(self, to_winner_dialog: bool) -> None:
        self._buttons.give_way(to_winner_dialog)
        self.stage.give_way(to_winner_dialog)
        self._presenting = to_winner_dialog
        self._follow()
        self._columns.activate()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FontChange, QEvent.Type.Polish):
            gap = round(self.fontMetrics().height() * 0.8)
            self._columns.setContentsMargins(gap, gap, gap, gap // 3)
            self._columns.setSpacing(gap)
            self._side.setContentsMargins(0, 0, 0, gap - gap // 3)
        return super().event(event)

    def _main_column(self, buttons: MoveButtons) -> QVBoxLayout:
        self.setFocusProxy(buttons)
        column = QVBoxLayout()
        column.setSpacing(2)
        column.addWidget(self._view, 1)
        column.addSpacing(4)
        for widget in (HintView(self._coach), self._prompt, buttons, self._status_line):
            column.addWidget(widget)
        return column

    def _announce(self) -> None:
        record = self._scene.record
        # A rename, or a seat given to the computer, shows the same moment again.
        if (moment := (self._seats.game.position, len(record.moves))) != self._announced:
            self._announced = moment
            announce(self, moves.announcement(record))

    def _follow(self) -> None:
        settings, dice = self._settings, self._seats.dice
        self._view.board.show_chances(self._coach.chances)
        # The tally has a game's result as soon as the record does. The table waits for the win.
        tally = self._series.tally if self._scene.decided else self._series.before
        self._view.board.show_tally(tally)
        self._buttons.name_rematch(results.rematch_label(tally))
        self._note.say(self._coach.note)
        self._status_line.say(self._status.text)
        # The next throw is asked for only once the last turn has left the stage.
        prompt = "" if self._scene.ending else dice.prompt
        if prompt != self._prompt.text():
            announce(self, prompt)
        self._prompt.say(prompt)
        self._prompt.setVisible(dice.by_hand)
        self._log.setVisible(settings.turn_log)
        # The coach keeps its place while it is silent, so that a note never moves the buttons.
        celebrating = self._presenting or self._scene.beat in (Beat.WIN, Beat.RESULT)
        self._side.setVisible((settings.turn_log or settings.coach) and not celebrating)
