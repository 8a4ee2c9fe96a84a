"""The one clock of the stage. It shows each move, beat by beat, and all else waits for it."""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QElapsedTimer, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication

from pig_qt.game import HOLD, Record
from pig_qt.models.play.game_model import GameModel
from pig_qt.models.preferences.pace import GUARD, Pace
from pig_qt.models.stage.scene import Beat, Scene, outcome, size_of

FRAME = 16
"""Milliseconds."""

_LENGTHS = {Beat.GAIN: 240, Beat.LOSS: 500, Beat.BANK: 500, Beat.PASS: 180, Beat.WIN: 1900}
"""At the normal pace, in milliseconds."""
_MORE_FOR_HUGE = 300
_GUARDED = (Beat.LOSS, Beat.BANK, Beat.WIN, Beat.RESULT)
_ONLY_MOTION = (Beat.THROW, Beat.PASS)
"""Without motion these have nothing to show, and do not begin at all."""


class _Cue(NamedTuple):
    beat: Beat
    record: Record
    """With the move that the beat belongs to."""


def system_wants_stillness() -> bool:
    """Qt tells of it from version 6.12, on some desktops."""
    if not hasattr(Qt, "MotionPreference"):
        return False
    # By a name, since PySide takes the accessibility hints for gone with their owner's wrapper.
    hints = QGuiApplication.styleHints()
    return hints.accessibility().motionPreference() == Qt.MotionPreference.ReducedMotion


class Timeline(QObject):
    """Moves the game's record into the scene, each move at its moment.

    Moves that come faster than they are shown wait in order, and hurry those before them.
    """

    thrown = Signal()
    """The dice are in the air."""
    shown = Signal(object)
    """A move has come into view: a `Step`."""
    result_due = Signal()
    """The win has been shown, and its dialog may open."""
    rested = Signal()
    began = Signal(Beat)
    """The scene is at the start of this beat, which is `REST` once all has settled."""

    def __init__(self, game: GameModel, pace: Callable[[], Pace], parent: QObject) -> None:
        super().__init__(parent)
        self.scene = Scene(self)
        self.pace = pace
        self._game = game
        self._cues: deque[_Cue] = deque()
        self._length = 0.0
        self._elapsed = 0.0
        self._clock = QElapsedTimer()
        self._timer = QTimer(self, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)
        game.moved.connect(self._on_moved)
        game.jumped.connect(self._on_jumped)

    @property
    def settled(self) -> bool:
        return self.scene.beat is Beat.REST

    @property
    def tumbling(self) -> bool:
        return self.scene.beat is Beat.THROW

    @property
    def guarding(self) -> bool:
        """Whether a turn or the game is ending, so that a click cannot be meant for the next."""
        return self.scene.beat in _GUARDED

    @property
    def has_motion(self) -> bool:
        return self.pace() is not Pace.INSTANT and not system_wants_stillness()

    def hurry(self) -> None:
        """Finish what is being shown, as far as the end of a turn."""
        while not (self.settled or self.guarding):
            self.next_beat()

    def finish(self) -> None:
        while not self.settled:
            self.next_beat()

    def next_beat(self) -> None:
        """Begin the next beat that takes any time."""
        self._timer.stop()
        while self._cues:
            cue = self._cues.popleft()
            self._length, self._elapsed = self._length_of(cue), 0
            if self._length or cue.beat not in _ONLY_MOTION:
                self._begin(cue)
            if self._length:
                self._clock.start()
                self._timer.start(FRAME if self.scene.moving else round(self._length))
                return
        self.scene.rest()
        self.began.emit(Beat.REST)
        self.rested.emit()

    def advance(self, milliseconds: float) -> None:
        """Let so much time pass, within the beat."""
        self._elapsed += milliseconds * (1 + self._moves_waiting)
        if self._elapsed >= self._length:
            self.next_beat()
        elif self.scene.moving:
            self.scene.advance(self._elapsed / self._length)
        else:
            self._timer.start(max(1, round(self._length - self._elapsed)))

    @property
    def _moves_waiting(self) -> int:
        showing = len(self.scene.record.moves) + (1 if self.tumbling else 0)
        return len(self._cues[-1].record.moves) - showing if self._cues else 0

    def _tick(self) -> None:
        self.advance(self._clock.restart())

    def _begin(self, cue: _Cue) -> None:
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

    def _length_of(self, cue: _Cue) -> float:
        beat, record = cue
        last_move = not self._cues or self._cues[-1].record is record
        guard = GUARD if record.has_person and last_move else 0
        if beat is Beat.RESULT:
            return guard
        if beat in (Beat.LOSS, Beat.BANK):
            size = size_of(record.turns[-1])
            return max(guard, (_LENGTHS[beat] + size * _MORE_FOR_HUGE) * self.pace().stretch)
        if not self.has_motion:
            return 0
        return self.pace().tumble if beat is Beat.THROW else _LENGTHS[beat] * self.pace().stretch

    def _on_moved(self) -> None:
        record = self._game.record
        self._cues.extend(_Cue(beat, record) for beat in _beats(record))
        if self.settled or self.pace() is Pace.INSTANT:
            self.next_beat()

    def _on_jumped(self) -> None:
        self._timer.stop()
        self._cues.clear()
        self.scene.show(self._game.record)
        self.began.emit(Beat.REST)
        self.rested.emit()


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
