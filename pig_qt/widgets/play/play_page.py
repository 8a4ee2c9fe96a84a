"""The default screen: the table, the buttons and the turn log."""

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from pig_qt.models.preferences.settings import Settings
from pig_qt.models.seats.drivers import Seats
from pig_qt.models.stage.presenter import Presenter
from pig_qt.models.status import Status
from pig_qt.models.study.coach import Coach
from pig_qt.widgets.kit.card import Card
from pig_qt.widgets.kit.labels import Line
from pig_qt.widgets.kit.speech import announce
from pig_qt.widgets.play.hint import HintView
from pig_qt.widgets.play.move_buttons import MoveButtons
from pig_qt.widgets.stage.scene_view import SceneView
from pig_qt.widgets.stage.turn_log import TurnLog
from pig_qt.wording import moves


class PlayPage(QWidget):
    def __init__(
        self,
        buttons: MoveButtons,
        presenter: Presenter,
        seats: Seats,
        coach: Coach,
        status: Status,
        settings: Settings,
    ) -> None:
        super().__init__()
        self._scene, self._seats, self._coach = presenter.scene, seats, coach
        self._status, self._settings = status, settings
        self._view = SceneView(self._scene)
        self._prompt = Line(bold=True, name="prompt")
        self._status_line = Line(name="status")
        self._log = TurnLog(self._scene)
        self._note = Card("coachNote")
        self._side = QWidget()
        self._columns = QHBoxLayout(self)
        self._columns.addLayout(self._main_column(buttons), 3)
        self._columns.addWidget(self._side, 1)
        side = QVBoxLayout(self._side)
        side.setContentsMargins(0, 0, 0, 0)
        side.addWidget(self._log, 1)
        side.addStretch()
        side.addWidget(self._note)
        presenter.thrown.connect(self._view.tumble)
        self._scene.changed.connect(self._announce)
        for model in (seats, coach, status, settings):
            model.changed.connect(self._follow)
        self._follow()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FontChange, QEvent.Type.Polish):
            gap = round(self.fontMetrics().height() * 0.8)
            self._columns.setContentsMargins(gap, gap, gap, gap // 3)
            self._columns.setSpacing(gap)
            self._side.setContentsMargins(0, 0, 0, gap - gap // 3)
        return super().event(event)

    def _main_column(self, buttons: MoveButtons) -> QGridLayout:
        self.setFocusProxy(buttons)
        grid = QGridLayout()
        grid.setSpacing(2)
        grid.addWidget(self._view, 0, 0, 1, 3)
        for row, widget in enumerate((HintView(self._coach), self._prompt, buttons), 1):
            grid.addWidget(widget, row, 1)
        grid.addWidget(self._status_line, 4, 0, 1, 3)
        grid.setRowStretch(0, 1)
        for column, share in enumerate((1, 16, 1)):
            grid.setColumnStretch(column, share)
        return grid

    def _announce(self) -> None:
        announce(self, moves.announcement(self._scene.record))

    def _follow(self) -> None:
        settings, dice = self._settings, self._seats.dice
        self._view.board.show_chances(self._coach.chances)
        self._note.say(self._coach.note)
        self._status_line.say(self._status.text)
        if dice.prompt != self._prompt.text():
            announce(self, dice.prompt)
        self._prompt.say(dice.prompt)
        self._prompt.setVisible(dice.by_hand)
        self._log.setVisible(settings.turn_log)
        # The coach keeps its place while it is silent, so that a note never moves the buttons.
        self._side.setVisible(settings.turn_log or settings.coach)
