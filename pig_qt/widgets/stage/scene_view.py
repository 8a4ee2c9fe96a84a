"""The table: one scene, drawn. It takes no input."""

from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from pig_qt.models.stage.scene import Scene
from pig_qt.models.stage.scoreboard import ScoreboardModel
from pig_qt.widgets.kit.labels import Line
from pig_qt.widgets.stage.dice_tray import DiceTray
from pig_qt.widgets.stage.scoreboard import Scoreboard
from pig_qt.widgets.stage.turn_total import TurnTotal
from pig_qt.wording import moves


class SceneView(QWidget):
    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self._scene = scene
        self.board = ScoreboardModel(scene, self)
        self.dice = DiceTray(scene)
        self._total = TurnTotal(scene)
        self._heading = Line(2.1, bold=True, name="heading")
        self._last_round = Line(1.25, bold=True, name="lastRound")
        self._remark = Line(1.2, name="remark")
        middle = QHBoxLayout()
        middle.addStretch(1)
        middle.addWidget(self.dice, 8)
        middle.addWidget(self._total, 8)
        middle.addStretch(1)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(Scoreboard(self.board))
        layout.addWidget(below := QWidget(), 1)
        below.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        layout = QVBoxLayout(below)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addStretch(1)
        layout.addWidget(self._heading)
        layout.addWidget(self._last_round)
        layout.addLayout(middle, 12)
        layout.addWidget(self._remark)
        layout.addStretch(1)
        scene.changed.connect(self._follow)
        self._follow()

    def tumble(self, milliseconds: int) -> None:
        self.dice.tumble(milliseconds)
        self._total.clear_last_turn()
        self._remark.say("")

    def _follow(self) -> None:
        record = self._scene.record
        self._heading.say(moves.heading(record), record.mover.colour)
        self._last_round.say(moves.last_round(record))
        self._last_round.setVisible(record.state.last_round)
        self._remark.say(moves.remark(record))
