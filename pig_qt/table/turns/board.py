"""The widgets of a game in turns: the scoreboard over the stage, and the turn log beside it."""

from PySide6.QtCore import QObject

from pig_qt.game.tally import Tally
from pig_qt.table.adviser import Adviser
from pig_qt.table.board import Board
from pig_qt.table.scene import Scene
from pig_qt.table.scene_view import SceneView
from pig_qt.table.turns.rows import ScoreboardModel
from pig_qt.table.turns.scoreboard import Scoreboard
from pig_qt.table.turns.turn_log import TurnLog


class TurnsBoard(Board):
    def __init__(self, scene: Scene, adviser: Adviser, parent: QObject) -> None:
        super().__init__(parent)
        self._adviser, self._scores = adviser, ScoreboardModel(scene, self)
        self.over_stage = Scoreboard(self._scores)
        self.turn_log = TurnLog(scene)

    def refresh(self, tally: Tally, status: str) -> None:
        self._scores.show_chances(self._adviser.chances)
        self._scores.show_tally(tally)


class TurnsView(SceneView):
    """The stage with its scoreboard, for showing a position outside a live game, as in a review."""

    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        self.board = ScoreboardModel(scene, self)
        self.set_scoreboard(Scoreboard(self.board))
