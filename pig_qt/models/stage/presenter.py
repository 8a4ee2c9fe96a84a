"""Keeps a roll out of view until the die has landed."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from pig_qt.game import HOLD, Record
from pig_qt.models.play.game_model import GameModel
from pig_qt.models.preferences.pace import Pace, one_shot
from pig_qt.models.stage.scene import Scene


class Presenter(QObject):
    """Moves the game's record into the scene, each at its moment."""

    thrown = Signal(int)
    """The dice are in the air, for so many milliseconds."""
    shown = Signal(object)
    """A move has come into view: a `Step`."""

    def __init__(self, game: GameModel, pace: Callable[[], Pace], parent: QObject) -> None:
        super().__init__(parent)
        self.scene = Scene(self)
        self.pace = pace
        self._game = game
        self._in_the_air: Record | None = None
        self._timer = one_shot(self, self.land)
        game.moved.connect(self._on_moved)
        game.jumped.connect(self._on_jumped)

    @property
    def tumbling(self) -> bool:
        return self._in_the_air is not None

    def land(self) -> None:
        """Show the roll that is in the air, if there is one, now."""
        if record := self._catch():
            self._show(record)

    def _catch(self) -> Record | None:
        self._timer.stop()
        record, self._in_the_air = self._in_the_air, None
        return record

    def _show(self, record: Record) -> None:
        self.scene.show(record)
        self.shown.emit(record.last_step)

    def _on_moved(self) -> None:
        self.land()
        record, tumble = self._game.record, self.pace().tumble
        if record.moves[-1] is HOLD or record.real_dice or not tumble:
            self._show(record)
        else:
            self._in_the_air = record
            self._timer.start(tumble)
            self.thrown.emit(tumble)

    def _on_jumped(self) -> None:
        self._catch()
        self.scene.show(self._game.record)
