"""One source of throws: the app's own dice. `RealDice` is the other, and has the same members."""

from PySide6.QtCore import QObject

from pig_qt.game import Throw
from pig_qt.models.play.game_model import GameModel


class AppDice(QObject):
    """Throws as soon as a driver rolls. Nothing is ever entered."""

    by_hand = False
    wants_face = False
    faces: Throw = ()
    prompt = ""

    def __init__(self, game: GameModel, parent: QObject) -> None:
        super().__init__(parent)
        self._game = game

    def roll(self, at: int) -> None:
        self._game.roll(at=at)

    def enter(self, face: int) -> None:
        pass

    def clear(self) -> None:
        pass
