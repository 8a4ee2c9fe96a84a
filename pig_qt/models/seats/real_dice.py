"""One source of throws: the players' own dice, entered one face at a time."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from pig_qt.game import Throw
from pig_qt.models.play.game_model import GameModel
from pig_qt.wording import moves


class RealDice(QObject):
    changed = Signal()

    by_hand = True

    def __init__(self, game: GameModel, mover_rolls: Callable[[], bool], parent: QObject) -> None:
        super().__init__(parent)
        self._game, self._mover_rolls = game, mover_rolls
        self.faces: Throw = ()
        """Of a throw that is not yet whole."""
        game.moved.connect(self.clear)
        game.jumped.connect(self.clear)

    @property
    def wants_face(self) -> bool:
        return self._game.playing and self._game.record.real_dice and self._mover_rolls()

    @property
    def prompt(self) -> str:
        return moves.throw_prompt(self._game.record, self.faces) if self.wants_face else ""

    def roll(self, at: int) -> None:
        """Only a hand can throw these. The roll is made when its last face is entered."""

    def enter(self, face: int) -> None:
        if self.wants_face:
            self.faces += (face,)
            self._game.enter(self.faces)
            self.changed.emit()

    def clear(self) -> None:
        if self.faces:
            self.faces = ()
            self.changed.emit()
