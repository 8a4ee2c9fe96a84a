"""What is in view."""

from enum import Enum, auto

from PySide6.QtCore import QObject, Signal

from pig_qt.game import HOLD, Record, Step, Throw, Turn
from pig_qt.models.play.game_model import EMPTY_TABLE

BIG = 25
"""From this many points, a hold or a loss is a big one."""
HUGE = 60
"""From this many, it is as big as the stage can show."""


class Beat(Enum):
    """One part of showing a move."""

    REST = auto()
    THROW = auto()
    """The dice are in the air. The record does not have the move yet."""
    GAIN = auto()
    LOSS = auto()
    BANK = auto()
    PASS = auto()
    WIN = auto()
    RESULT = auto()
    """The winner dialog has opened, and takes no input yet."""


def outcome(step: Step) -> Beat:
    return Beat.BANK if step.move is HOLD else Beat.LOSS if step.ends_turn else Beat.GAIN


def stake(turn: Turn) -> int:
    """The points that a turn banked or lost, with a score that the dice took."""
    return turn.total + max(0, -turn.gain)


def size_of(turn: Turn) -> float:
    """From 0 to 1."""
    return min(1.0, stake(turn) / HUGE)


def part(progress: float, start: float, end: float) -> float:
    """How far `progress` is on its way from `start` to `end`: from 0 to 1."""
    return min(1.0, max(0.0, (progress - start) / (end - start)))


def eased(share: float) -> float:
    return share * share * (3 - 2 * share)


class Scene(QObject):
    """What views draw: a record, and how far the showing of its last move has got."""

    changed = Signal()
    """Another record is in view."""
    beat_changed = Signal()
    advanced = Signal()
    """A new frame of the same beat."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.record = EMPTY_TABLE
        self.beat = Beat.REST
        self.progress = 1.0
        self.moving = False
        """If not, the beat is shown as one still picture, and `progress` stays at 1."""
        self.flying: Throw = ()
        """What the dice in the air will show. Only the dice may look."""

    def show(
        self,
        record: Record,
        beat: Beat = Beat.REST,
        moving: bool = False,
        flying: Throw = (),
        lasts: bool = True,
    ) -> None:
        """A beat that `lasts` no time is never painted, so `beat_changed` passes over it."""
        another = record is not self.record or beat is Beat.REST
        self.record, self.beat, self.moving, self.flying = record, beat, moving, flying
        self.progress = 0.0 if moving else 1.0
        if another:
            self.changed.emit()
        if lasts:
            self.beat_changed.emit()

    def show_still(self, record: Record) -> None:
        """The record's last move, and what came of it."""
        step = record.last_step
        self.show(record, outcome(step) if step and step.after.winner is None else Beat.REST)

    def rest(self) -> None:
        self.beat, self.moving, self.flying, self.progress = Beat.REST, False, (), 1.0
        self.beat_changed.emit()

    def advance(self, progress: float) -> None:
        self.progress = progress
        self.advanced.emit()

    @property
    def ending(self) -> Turn | None:
        """The turn whose hold or loss is being shown. Until that is over, the stage is its own."""
        return self.record.turns[-1] if self.beat in (Beat.LOSS, Beat.BANK) else None

    @property
    def banking(self) -> bool:
        """Whether a hold is being shown that is worth a cheer: not one that gives up the game."""
        return self.beat is Beat.BANK and not self.record.turns[-1].last.before.hold_loses

    @property
    def turn(self) -> Turn | None:
        """The turn on the stage, once it has a roll."""
        return self.record.turns[-1] if self.ending or self.record.state.turn_total else None

    @property
    def seat(self) -> int:
        """Whose the stage is."""
        return self.ending.seat if self.ending else self.record.state.current

    @property
    def colour(self) -> int:
        return self.record.players[self.seat].colour

    @property
    def passing(self) -> tuple[int, float]:
        """The seat that the turn is passing from, and how much of the stage is still theirs."""
        if self.beat is not Beat.PASS:
            return self.seat, 0
        return self.record.turns[-1].seat, 1 - eased(self.progress)

    @property
    def decided(self) -> bool:
        """Whether the result is in view."""
        return self.record.state.winner is not None and not self.ending

    @property
    def size(self) -> float:
        """From 0 to 1: how much the turn on the stage has at stake."""
        return size_of(self.turn) if self.turn else 0.0

    @property
    def paid(self) -> float:
        """From 0 to 1: how much of a hold has reached the bar, or of a loss has left it."""
        start, end = (0.35, 0.92) if self.beat is Beat.BANK else (0.2, 0.8)
        return part(self.progress, start, end) if self.ending else 1.0

    def score(self, seat: int) -> float:
        """As it counts up, or down."""
        score = self.record.state.scores[seat]
        if self.ending and seat == self.seat:
            return score - self.ending.gain * (1 - self.paid)
        return score

    def head_start(self, seat: int) -> float:
        """As much of it as the dice have not taken."""
        given = self.record.players[seat].head_start
        turns = self.record.turns[:-1] if self.ending else self.record.turns
        if given and any(turn.gain < 0 for turn in turns if turn.seat == seat):
            return 0
        return min(given, self.score(seat))

    def at_risk(self, seat: int) -> float:
        if seat != self.seat or self.turn is None:
            return 0
        return self.turn.total * (1 - self.paid) if self.ending else self.turn.total
