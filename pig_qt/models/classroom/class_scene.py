"""What is in view of a class game, and when."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QObject

from pig_qt.game import Throw
from pig_qt.game.class_game import ClassGame, Round
from pig_qt.models.classroom.class_play import ClassPlay
from pig_qt.models.pace import GUARD, Pace
from pig_qt.models.scene import Beat, Spectacle
from pig_qt.models.timeline import Clock, Cue

ENDING = 1500
"""Milliseconds that the end of a round is shown at the normal pace: a whole room has to see it."""


class Pupil(NamedTuple):
    name: str
    score: int
    standing: bool
    caught: bool = False
    """They stood when the dice ended the round that is being shown."""
    secret: bool = False
    """The score lacks what they banked in this round, which would give a hidden total away."""
    remote: bool = False


class ClassScene(Spectacle):
    def __init__(self, game: ClassGame) -> None:
        super().__init__()
        self.game = self._before = game
        self.total_hidden = False
        self.remote: frozenset[int] = frozenset()
        """The seats whose pupils sit down by their own device."""

    def show(self, game: ClassGame, beat: Beat, moving: bool = False, flying: Throw = ()) -> None:
        if game is not self.game:
            self._before, self.game = self.game, game
        self._set_beat(beat, moving, flying)
        self.changed.emit()
        self.beat_changed.emit()

    def rest(self) -> None:
        super().rest()
        self.changed.emit()

    def hide_total(self, hidden: bool) -> None:
        self.total_hidden = hidden
        self.changed.emit()

    def hand_over(self, seats: frozenset[int]) -> None:
        if seats != self.remote:
            self.remote = seats
            self.changed.emit()

    @property
    def round(self) -> Round:
        """The one on the stage. Until its end has been shown, that is still the last one."""
        return self.game.past[-1] if self.closing else self.game.now

    @property
    def round_number(self) -> int:
        return len(self.game.past) if self.closing else self.game.round

    def pupil(self, seat: int) -> Pupil:
        game = self.game
        name, score, banked = game.names[seat], game.scores[seat], game.banked[seat]
        if self.closing:
            caught = self.busted and self._before.banked[seat] is None
            return Pupil(name, score, standing=caught, caught=caught)
        if banked and self.total_hidden:
            return Pupil(name, score - banked, standing=False, secret=True)
        return Pupil(name, score, banked is None, remote=seat in self.remote)

    @property
    def bust(self) -> int:
        return self.game.rules.bust

    @property
    def dice(self) -> int:
        return self.game.rules.dice

    @property
    def last_throw(self) -> tuple[Throw, int]:
        throws = self.game.now.throws or self.game.past[-1].throws
        return throws[-1], self.next_number - 1

    @property
    def next_number(self) -> int:
        return 1 + sum(len(each.throws) for each in (*self.game.past, self.game.now))

    @property
    def total(self) -> int:
        return self.game.round_total

    @property
    def stake(self) -> int:
        return self.round.total

    @property
    def busted(self) -> bool:
        return self.game.past[-1].ending is not None

    @property
    def decided(self) -> bool:
        return self.game.over and not self.closing


class ClassTimeline(Clock[ClassGame]):
    """Shows throws and the ends of rounds beat by beat. Who sits down is shown at once."""

    def __init__(self, play: ClassPlay, pace: Callable[[], Pace], parent: QObject) -> None:
        scene = ClassScene(play.game)
        super().__init__(scene, pace, parent)
        self.scene, self._play, self._latest = scene, play, play.game
        play.moved.connect(self._on_moved)
        play.jumped.connect(self._on_jumped)

    def _begin(self, cue: Cue[ClassGame]) -> None:
        beat, game = cue
        if beat is Beat.THROW:
            throw = game.moves[-1]
            assert isinstance(throw, tuple)
            self.scene.show(self.scene.game, beat, self.has_motion, flying=throw)
        else:
            self.scene.show(game, beat, self.has_motion and beat is not Beat.REST)
        self.began.emit(beat)

    def _length_of(self, cue: Cue[ClassGame]) -> float:
        if cue.beat in (Beat.LOSS, Beat.BANK):
            return max(GUARD, ENDING * self.pace().stretch)
        return 0 if cue.beat is Beat.REST else super()._length_of(cue)

    def _on_moved(self) -> None:
        before, game = self._latest, self._play.game
        self._latest, thrown = game, isinstance(game.moves[-1], tuple)
        beats = [Beat.THROW] if thrown and not self._play.real_dice else []
        if len(game.past) > len(before.past):
            beats += [Beat.LOSS if thrown else Beat.BANK, Beat.WIN if game.over else Beat.PASS]
        else:
            beats.append(Beat.GAIN if thrown else Beat.REST)
        if self.scene.beat is Beat.GAIN:
            self.next_beat()
        self._cue(game, beats)

    def _on_jumped(self) -> None:
        self._drop_cues()
        self._latest = self._play.game
        self.scene.show(self._latest, Beat.REST)
        self._tell_of_rest()
