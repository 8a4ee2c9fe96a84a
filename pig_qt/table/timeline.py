"""Times the animation of each move, as a series of steps (see `Beat`).

For example, a bad roll has three steps: the dice tumble, the points are lost, and the turn passes.
The sounds, the computer players and the winner dialog all wait for these steps.
"""

from collections import deque
from collections.abc import Callable
from typing import Any, NamedTuple

from PySide6.QtCore import QElapsedTimer, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication

from pig_qt.game.dice_rules import DiceRule
from pig_qt.game.ways import Playable
from pig_qt.models.game_model import GameModel
from pig_qt.models.pace import GUARD, Pace
from pig_qt.table.presenter import Presenter
from pig_qt.table.scene import Beat, Scene, last_ruling, outcome, size_of

FRAME = 16
"""The length of a frame. All times here are in milliseconds, at the normal pace."""

LENGTHS = {Beat.GAIN: 240, Beat.LOSS: 500, Beat.BANK: 500, Beat.PASS: 180, Beat.WIN: 1900}
SPECIAL_GAIN = 800
"""How many milliseconds a special scoring roll, such as a double, is shown for."""
SUSPENSE = 1.9
"""How many times longer the dice tumble when a computer player risks a large turn total."""
_MORE_FOR_HUGE = 300

_GUARDED = (Beat.LOSS, Beat.BANK, Beat.WIN, Beat.RESULT)
_ONLY_MOTION = (Beat.THROW, Beat.PASS)
"""The animation steps that show nothing but movement, and are skipped when animation is off."""


class Cue(NamedTuple):
    beat: Beat
    game: Playable
    """The game as it stands after the move that this animation step shows."""


def system_wants_stillness() -> bool:
    """Return whether the system asks for reduced motion. Qt 6.12 reports it on some desktops."""
    if not hasattr(Qt, "MotionPreference"):
        return False
    # Keep a reference, or PySide treats the accessibility hints as deleted with their owner.
    hints = QGuiApplication.styleHints()
    return hints.accessibility().motionPreference() == Qt.MotionPreference.ReducedMotion


class Timeline(QObject):
    """Plays the animation of each move in order, and updates the `Scene` as it goes.

    Moves that arrive during an animation are queued, and make the earlier ones play faster.
    """

    began = Signal(Beat)
    """Emitted when an animation step starts, and with `Beat.REST` when the last one has ended."""
    rested = Signal()
    thrown = Signal()
    """The dice are in the air."""
    shown = Signal()
    """Emitted when a move's result appears on the screen."""
    result_due = Signal()
    """The win has been shown, and its dialog may open."""

    def __init__(self, game: GameModel, pace: Callable[[], Pace], parent: QObject) -> None:
        super().__init__(parent)
        self.scene, self.pace, self._game = Scene(self), pace, game
        self._presenter: Presenter[Any] | None = None
        self._cues: deque[Cue] = deque()
        self._length = 0.0
        self._elapsed = 0.0
        self._clock = QElapsedTimer()
        self._timer = QTimer(self, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)
        game.moved.connect(self._on_moved)
        game.jumped.connect(self._on_jumped)

    def begin(self, presenter: Presenter[Any] | None) -> None:
        """Cancel any animations, and switch to the game that is starting."""
        self._timer.stop()
        self._cues.clear()
        self._presenter = presenter
        self.scene.begin(self._game.record, presenter.describe if presenter else None)

    @property
    def settled(self) -> bool:
        return self.scene.beat is Beat.REST

    @property
    def tumbling(self) -> bool:
        return self.scene.beat is Beat.THROW

    @property
    def guarding(self) -> bool:
        """Whether clicks are ignored now. They are while the end of a turn or game is shown.

        This stops a late click from making the next player's move.
        """
        return self.scene.beat in _GUARDED

    @property
    def has_motion(self) -> bool:
        return self.pace() is not Pace.INSTANT and not system_wants_stillness()

    def hurry(self) -> None:
        """Skip the queued animations, but stop at the end of a turn or of the game."""
        while not (self.settled or self.guarding):
            self.next_beat()

    def finish(self) -> None:
        while not self.settled:
            self.next_beat()

    def next_beat(self) -> None:
        """Start the next queued animation step, passing straight through any that take no time."""
        self._timer.stop()
        while self._cues:
            cue = self._cues.popleft()
            self._length, self._elapsed = self._length_of(cue), 0
            if self._length or cue.beat not in _ONLY_MOTION:
                self._begin(cue)
            if self._length:
                self._clock.start()
                self._timer.start(FRAME if self.scene.moving else round(self._length))
                if self.tumbling:
                    # Skip the first frame, in which nothing has moved, to answer the click at once.
                    self.advance(FRAME)
                return
        self.scene.rest()
        self._tell_of_rest()

    def advance(self, milliseconds: float) -> None:
        """Move the animation on by this much time, but not past the start of its next step."""
        self._elapsed += milliseconds * self._speed
        if self._elapsed >= self._length:
            self.next_beat()
        elif self.scene.moving:
            self.scene.advance(self._elapsed / self._length)
        else:
            self._timer.start(max(1, round(self._length - self._elapsed)))

    @property
    def _speed(self) -> float:
        showing = len(self.scene.game.moves) + (1 if self.tumbling else 0)
        return 1 + (len(self._cues[-1].game.moves) - showing if self._cues else 0)

    def _begin(self, cue: Cue) -> None:
        beat, record = cue
        moving = self.has_motion and beat not in (Beat.RESULT, Beat.REST)
        if beat is Beat.THROW and isinstance(throw := record.moves[-1], tuple):
            self.scene.show(self.scene.record, beat, moving, flying=throw)
            self.thrown.emit()
        else:
            arrives = record is not self.scene.record
            self.scene.show(record, beat, moving, lasts=self._length > 0)
            if arrives:
                self.shown.emit()
        self.began.emit(beat)
        if beat is Beat.RESULT:
            self.result_due.emit()

    def _length_of(self, cue: Cue) -> float:
        assert self._presenter is not None
        (beat, record), pace = cue, self.pace()
        latest = not self._cues or self._cues[-1].game.moment == record.moment
        guard = GUARD if record.has_person and latest else 0
        if beat is Beat.RESULT:
            return guard
        if beat in (Beat.LOSS, Beat.BANK):
            length = LENGTHS[beat] + size_of(record.latest_turn) * _MORE_FOR_HUGE
            return max(guard, (self._presenter.turn_end_length or length) * pace.stretch)
        if beat is Beat.REST or not self.has_motion:
            return 0
        ruling = last_ruling(record) if beat is Beat.GAIN else None
        if ruling and ruling.rule is not DiceRule.PLAIN:
            return SPECIAL_GAIN * pace.stretch
        if beat is not Beat.THROW:
            return LENGTHS[beat] * pace.stretch
        return pace.tumble * (SUSPENSE if self._presenter.is_daring_roll(record) else 1)

    def _on_moved(self) -> None:
        record = self._game.current
        self._cues.extend(Cue(beat, record) for beat in _beats(record))
        if self.settled or self.pace() is Pace.INSTANT:
            self.next_beat()

    def _on_jumped(self) -> None:
        self._timer.stop()
        self._cues.clear()
        self.scene.show(self._game.record)
        self._tell_of_rest()

    def _tell_of_rest(self) -> None:
        self.began.emit(Beat.REST)
        self.rested.emit()

    def _tick(self) -> None:
        self.advance(self._clock.restart())


def _beats(game: Playable) -> list[Beat]:
    # Real dice have already been rolled, so their roll is not animated.
    tumbles = isinstance(game.moves[-1], tuple) and not game.real_dice
    beats = [Beat.THROW, outcome(game)] if tumbles else [outcome(game)]
    if game.over:
        beats += [Beat.WIN, Beat.RESULT]
    elif game.turn_ended:
        beats.append(Beat.PASS)
    return beats
