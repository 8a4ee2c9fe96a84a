"""Collects the faces of real dice, one die at a time."""

from PySide6.QtCore import QObject, Signal

from pig_qt.game import Throw
from pig_qt.models.play.game_model import GameModel
from pig_qt.models.seats.computers import Computers
from pig_qt.models.seats.person import Controls
from pig_qt.wording.language import tr
from pig_qt.wording.names import name_of


class FaceEntry(QObject):
    changed = Signal()

    def __init__(
        self, game: GameModel, controls: Controls, computers: Computers, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._game, self._controls, self._computers = game, controls, computers
        self.faces: Throw = ()
        """Of a throw that is not yet whole."""
        game.moved.connect(self.clear)
        game.jumped.connect(self.clear)
        controls.changed.connect(self.changed)
        computers.changed.connect(self.changed)

    @property
    def open(self) -> bool:
        return self._controls.open and self._wanted

    @property
    def prompt(self) -> str:
        record = self._game.record
        if not self._wanted:
            return ""
        if self.faces:
            return tr("One die shows {face}. And the other?").format(face=self.faces[-1])
        if record.mover.is_person and record.state.can_hold:
            return tr("Hold, or throw again and enter what you get.")
        if record.mover.is_person:
            return tr("Throw, and enter what you get.")
        return tr("{name} wants to roll. Throw for the computer.").format(
            name=name_of(record.mover)
        )

    def enter(self, face: int) -> None:
        if self.open:
            self.faces += (face,)
            self._game.enter(self.faces)
            self.changed.emit()

    def clear(self) -> None:
        if self.faces:
            self.faces = ()
            self.changed.emit()

    @property
    def _wanted(self) -> bool:
        record = self._game.record
        rolling = record.mover.is_person or self._computers.wants_throw
        return self._game.playing and record.real_dice and rolling
