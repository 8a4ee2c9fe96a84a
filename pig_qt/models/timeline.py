"""The one clock of the stage. It shows each move, beat by beat, and all else waits for it."""

from collections import deque
from collections.abc import Callable, Iterable
from typing import Generic, NamedTuple, TypeVar

from PySide6.QtCore import QElapsedTimer, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication

from pig_qt.game import HOLD, Record
from pig_qt.models.game_model import GameModel
from pig_qt.models.pace import GUARD, Pace
from pig_qt.models.scene import Beat, Scene, Spectacle, outcome, size_of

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
