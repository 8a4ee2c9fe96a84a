"""The input of whoever runs a class game. It lets a click or a key through when it is meant."""

from PySide6.QtCore import QObject, Signal

from pig_qt.game import Throw
from pig_qt.game.class_game import END, MOST_NAMES, Join, Sit, Stand
from pig_qt.models.classroom.class_play import ClassPlay
from pig_qt.models.classroom.class_scene import ClassTimeline


class Teacher(QObject):
    """It judges by what is in view, so that a disabled button never gives a throw away."""

    changed = Signal()
    refused = Signal(str)
    """This pupil sits down by their own device."""

    def __init__(self, play: ClassPlay, timeline: ClassTimeline) -> None:
        super().__init__(play)
        self._play, self._timeline, self._scene = play, timeline, timeline.scene
        self.faces: Throw = ()
        """Of a throw of real dice that is not yet whole."""
        self._scene.changed.connect(self.changed)

    @property
    def can_throw(self) -> bool:
        return not (self._timeline.guarding or self._scene.game.over)

    @property
    def can_end_round(self) -> bool:
        return self.can_throw and self._scene.total > 0 and not self.faces

    @property
    def can_add(self) -> bool:
        return self.can_throw and len(self._play.game.names) < MOST_NAMES

    @property
    def can_undo(self) -> bool:
        return bool(self.faces or self._play.game.moves)

    def roll(self) -> None:
        if self._settle():
            self._play.roll()

    def enter(self, face: int) -> None:
        if self._play.real_dice and self._settle():
            self.faces += (face,)
            if len(throw := self.faces) == self._scene.dice:
                self.faces = ()
                self._play.play(throw)
            self.changed.emit()

    def seat(self, seat: int) -> None:
        """Let a pupil sit down, or take that back."""
        if not self._settle():
            return
        game = self._play.game
        if game.moves[-1:] == (Stand(seat),):
            # A second click mends a stray one, and gives back what the pupil had banked.
            self._play.undo()
        elif seat not in game.standing:
            self._play.play(Stand(seat))
        elif seat in self._scene.remote:
            self.refused.emit(game.names[seat])
        else:
            self._play.play(Sit((seat,)))

    def end_round(self) -> None:
        if self._settle() and self.can_end_round:
            self._play.play(END)

    def add(self, name: str) -> None:
        self._timeline.finish()
        self._play.play(Join(name))

    def undo(self) -> None:
        if self.faces:
            self.faces = ()
            self.changed.emit()
        else:
            self._play.undo()

    def _settle(self) -> bool:
        """Land the dice first: if they end the round, the guard stops the click."""
        self._timeline.hurry()
        return self.can_throw
