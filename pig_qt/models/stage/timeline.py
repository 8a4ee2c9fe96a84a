"""The one clock of the stage. It shows each move, beat by beat, and all else waits for it."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from pig_qt.game import HOLD, Record
from pig_qt.models.play.game_model import GameModel
from pig_qt.models.preferences.pace import GUARD, Pace
from pig_qt.models.stage.clock import LENGTHS, Clock, Cue
from pig_qt.models.stage.scene import Scene, outcome, size_of
from pig_qt.models.stage.spectacle import Beat

_MORE_FOR_HUGE = 300
"""Milliseconds, at the normal pace."""


class Timeline(Clock[Record]):
    """Moves the game's record into the scene, each move at its moment.

    Moves that come faster than they are shown wait in order, and hurry those before them.
    """

    thrown = Signal()
    """The dice are in the air."""

    shown = Signal(object)
    """A move has come into view: a `Step`."""

    result_due = Signal()
    """The win has been shown, and its dialog may open."""

    def __init__(self, game: GameModel, pace: Callable[[], Pace], parent: QObject) -> None:
        scene = Scene()
        super().__init__(scene, pace, parent)
        self.scene, self._game = scene, game
        game.moved.connect(self._on_moved)
        game.jumped.connect(self._on_jumped)

    @property
    def _speed(self) -> float:
        showing = len(self.scene.record.moves) + (1 if self.tumbling else 0)
        return 1 + (len(self._cues[-1].game.moves) - showing if self._cues else 0)

    def _begin(self, cue: Cue[Record]) -> None:
        beat, record = cue
        moving = self.has_motion and beat is not Beat.RESULT
        move = record.moves[-1]
        if beat is Beat.THROW and move is not HOLD:
            self.scene.show(self.scene.record, beat, moving, flying=move)
            self.thrown.emit()
        else:
            arrives = record is not self.scene.record
            self.scene.show(record, beat, moving, lasts=self._length > 0)
            if arrives:
                self.shown.emit(record.last_step)
        self.began.emit(beat)
        if beat is Beat.RESULT:
            self.result_due.emit()

    def _length_of(self, cue: Cue[Record]) -> float:
        beat, record = cue
        last_move = not self._cues or self._cues[-1].game is record
        guard = GUARD if record.has_person and last_move else 0
        if beat is Beat.RESULT:
            return guard
        if beat in (Beat.LOSS, Beat.BANK):
            size = size_of(record.turns[-1])
            return max(guard, (LENGTHS[beat] + size * _MORE_FOR_HUGE) * self.pace().stretch)
        return super()._length_of(cue)

    def _on_moved(self) -> None:
        self._cue(self._game.record, _beats(self._game.record))

    def _on_jumped(self) -> None:
        self._drop_cues()
        self.scene.show(self._game.record)
        self._tell_of_rest()


def _beats(record: Record) -> list[Beat]:
    step = record.turns[-1].last
    # Real dice have tumbled already, on the real table.
    beats = [] if step.move is HOLD or record.real_dice else [Beat.THROW]
    beats.append(outcome(step))
    if step.after.winner is not None:
        beats += [Beat.WIN, Beat.RESULT]
    elif step.ends_turn:
        beats.append(Beat.PASS)
    return beats
