"""The widget that shows a `Scene`: the pig and the dice, under any scoreboard."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from pig_qt.table.scene import Scene
from pig_qt.table.stage.effects import FlyingDice
from pig_qt.table.stage.stage import Stage
from pig_qt.table.turns.scoreboard import Scoreboard


class SceneView(QWidget):
    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self.stage = Stage(scene)
        self.dice = self.stage.dice
        self._scoreboard: Scoreboard | None = None
        self._scores_shown = True
        self._layout = QVBoxLayout(self)
        self._layout.setContentsMargins(0, 0, 0, 0)
        self._layout.addWidget(self.stage, 1)
        self._flying = FlyingDice(scene, self.stage.total.heap, self._landing_point, self)

    def set_scoreboard(self, scoreboard: Scoreboard | None) -> None:
        """Show this scoreboard over the stage, in place of any other."""
        if self._scoreboard:
            self._scoreboard.hide()
            self._layout.removeWidget(self._scoreboard)
        self._scoreboard = scoreboard
        if scoreboard:
            self._layout.insertWidget(0, scoreboard)
            self._flying.raise_()
            self._fit_scoreboard()
            self.show_scores(self._scores_shown)

    def show_scores(self, shown: bool) -> None:
        self._scores_shown = shown
        if self._scoreboard:
            self._scoreboard.setVisible(shown)

    def arrange(self) -> None:
        """Lay the view out now, for a caller that is about to measure the stage."""
        self._layout.activate()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._flying.setGeometry(self.rect())
        self._fit_scoreboard()

    def _fit_scoreboard(self) -> None:
        if self._scoreboard:
            self._scoreboard.keep_within(round(self.height() * 0.42))

    def _landing_point(self) -> QPointF:
        """Return the point to which the small dice fly after a hold.

        It is on the player's score bar, or just below the stage if there is no scoreboard.
        """
        if self._scoreboard:
            return self._scoreboard.bar_end() + QPointF(self._scoreboard.pos())
        return QPointF(self.width() / 2, self.height() * 1.1)
