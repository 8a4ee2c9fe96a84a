"""One scene, drawn: the scoreboard over the stage."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from pig_qt.table.scene import Scene
from pig_qt.table.stage.effects import FlyingDice
from pig_qt.table.stage.stage import Stage
from pig_qt.table.turns.rows import ScoreboardModel
from pig_qt.table.turns.scoreboard import Scoreboard


class SceneView(QWidget):
    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self.board = ScoreboardModel(scene, self)
        self.stage = Stage(scene)
        self.dice = self.stage.dice
        self._scoreboard = Scoreboard(self.board)
        self._layout = layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self._scoreboard)
        layout.addWidget(self.stage, 1)
        self._flying = FlyingDice(scene, self.stage.total.heap, self._bar_end, self)
        self._scene = scene
        scene.changed.connect(lambda: self.show_scores(self._scores))
        self.show_scores(True)

    def show_scores(self, shown: bool) -> None:
        self._scores = shown
        self._scoreboard.setVisible(shown and not self._scene.all_at_once)

    def arrange(self) -> None:
        """At once, for whoever is about to measure the stage."""
        self._layout.activate()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._flying.setGeometry(self.rect())
        self._scoreboard.keep_within(round(self.height() * 0.42))

    def _bar_end(self) -> QPointF:
        if self._scene.all_at_once:
            # The pupils are under the stage.
            return QPointF(self.width() / 2, self.height() * 1.1)
        return self._scoreboard.bar_end() + QPointF(self._scoreboard.pos())
