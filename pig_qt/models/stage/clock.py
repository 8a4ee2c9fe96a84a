"""Runs a stage's beats, one after another."""

from collections import deque
from collections.abc import Callable, Iterable
from typing import Generic, NamedTuple, TypeVar

from PySide6.QtCore import QElapsedTimer, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication

from pig_qt.models.preferences.pace import Pace
from pig_qt.models.stage.spectacle import Beat, Spectacle

G = TypeVar("G")

FRAME = 16
"""Milliseconds."""

LENGTHS = {Beat.GAIN: 240, Beat.LOSS: 500, Beat.BANK: 500, Beat.PASS: 180, Beat.WIN: 1900}
"""At the normal pace, in milliseconds."""

_GUARDED = (Beat.LOSS, Beat.BANK, Beat.WIN, Beat.RESULT)

_ONLY_MOTION = (Beat.THROW, Beat.PASS)
"""Without motion these have nothing to show, and do not begin at all."""


class Cue(NamedTuple, Generic[G]):
    beat: Beat
    game: G
    """With the move that the beat belongs to."""


def system_wants_stillness() -> bool:
    """Qt tells of it from version 6.12, on some desktops."""
    if not hasattr(Qt, "MotionPreference"):
        return False
    # By a name, since PySide takes the accessibility hints for gone with their owner's wrapper.
    hints = QGuiApplication.styleHints()
    return hints.accessibility().motionPreference() == Qt.MotionPreference.ReducedMotion


class Clock(QObject, Generic[G]):
    """A subclass turns its game's moves into cues, and puts each into its scene."""

    rested = Signal()
    began = Signal(Beat)
    """The scene is at the start of this beat, which is `REST` once all has settled."""

    def __init__(self, spectacle: Spectacle, pace: Callable[[], Pace], parent: QObject) -> None:
        super().__init__(parent)
        spectacle.setParent(self)
        self._spectacle, self.pace = spectacle, pace
        self._cues: deque[Cue[G]] = deque()
        self._length = 0.0
        self._elapsed = 0.0
        self._clock = QElapsedTimer()
        self._timer = QTimer(self, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)

    @property
    def settled(self) -> bool:
        return self._spectacle.beat is Beat.REST

    @property
    def tumbling(self) -> bool:
        return self._spectacle.beat is Beat.THROW

    @property
    def guarding(self) -> bool:
        """Whether a turn or the game is ending, so that a click cannot be meant for the next."""
        return self._spectacle.beat in _GUARDED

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
                self._timer.start(FRAME if self._spectacle.moving else round(self._length))
                if self.tumbling:
                    # At its very start a throw looks like no throw, which is no answer to a click.
                    self.advance(FRAME)
                return
        self._spectacle.rest()
        self._tell_of_rest()

    def advance(self, milliseconds: float) -> None:
        """Let so much time pass, within the beat."""
        self._elapsed += milliseconds * self._speed
        if self._elapsed >= self._length:
            self.next_beat()
        elif self._spectacle.moving:
            self._spectacle.advance(self._elapsed / self._length)
        else:
            self._timer.start(max(1, round(self._length - self._elapsed)))

    @property
    def _speed(self) -> float:
        return 1

    def _begin(self, cue: Cue[G]) -> None:
        raise NotImplementedError

    def _length_of(self, cue: Cue[G]) -> float:
        """Of a beat that is only there for its motion."""
        if not self.has_motion:
            return 0
        pace = self.pace()
        return pace.tumble if cue.beat is Beat.THROW else LENGTHS[cue.beat] * pace.stretch

    def _cue(self, game: G, beats: Iterable[Beat]) -> None:
        self._cues.extend(Cue(beat, game) for beat in beats)
        if self.settled or self.pace() is Pace.INSTANT:
            self.next_beat()

    def _drop_cues(self) -> None:
        self._timer.stop()
        self._cues.clear()

    def _tell_of_rest(self) -> None:
        self.began.emit(Beat.REST)
        self.rested.emit()

    def _tick(self) -> None:
        self.advance(self._clock.restart())
