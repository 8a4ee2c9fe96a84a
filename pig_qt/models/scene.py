"""What is in view: a game, and how far the showing of its last move has got."""

from enum import Enum, auto

from PySide6.QtCore import QObject, Signal

from pig_qt.game import HOLD, Record, Step, Throw, Turn
from pig_qt.models.game_model import EMPTY_TABLE
from pig_qt.wording.results import beaten_by_computer

BIG = 25
"""From this many points, a hold or a loss is a big one."""

HUGE = 60
"""From this many, it is as big as the stage can show."""


class Beat(Enum):
    """One part of showing a move."""

    REST = auto()
    THROW = auto()
    """The dice are in the air. The game in view does not have the move yet."""
    GAIN = auto()
    LOSS = auto()
    BANK = auto()
    PASS = auto()
    WIN = auto()
    RESULT = auto()
    """The winner dialog has opened, and takes no input yet."""


def part(progress: float, start: float, end: float) -> float:
    """How far `progress` is on its way from `start` to `end`: from 0 to 1."""
    return min(1.0, max(0.0, (progress - start) / (end - start)))


def eased(share: float) -> float:
    return share * share * (3 - 2 * share)


class Spectacle(QObject):
    """A beat, and how far it has got. A subclass has the game, and says what the beat is about."""

    changed = Signal()
    """Another moment of the game is in view."""

    beat_changed = Signal()
    advanced = Signal()
    """A new frame of the same beat."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.beat = Beat.REST
        self.progress = 1.0
        self.moving = False
        """If not, the beat is shown as one still picture, and `progress` stays at 1."""
        self.flying: Throw = ()
        """What the dice in the air will show. Only the dice may look."""

    def rest(self) -> None:
        self._set_beat(Beat.REST, False, ())
        self.beat_changed.emit()

    def advance(self, progress: float) -> None:
        self.progress = progress
        self.advanced.emit()

    @property
    def closing(self) -> bool:
        """Whether the end of a turn is being shown."""
        return self.beat in (Beat.LOSS, Beat.BANK)

    @property
    def size(self) -> float:
        """From 0 to 1: how much is at stake."""
        return min(1.0, self.stake / HUGE)

    @property
    def banking(self) -> bool:
        """Whether a hold is being shown that is worth a cheer."""
        return self.beat is Beat.BANK

    @property
    def consoling(self) -> bool:
        """Whether the result calls for a kind word, and no crown."""
        return False

    @property
    def colour(self) -> int:
        return 0

    @property
    def colour_before(self) -> tuple[int, float]:
        """The colour that the stage is passing from, and how much of it is left."""
        return self.colour, 0

    @property
    def bust(self) -> int:
        """The face that ends a turn."""
        return 1

    @property
    def dice(self) -> int:
        raise NotImplementedError

    @property
    def last_throw(self) -> tuple[Throw, int]:
        """The latest in view, and its number, which decides how the dice lie."""
        raise NotImplementedError

    @property
    def next_number(self) -> int:
        """That the next throw will have."""
        raise NotImplementedError

    @property
    def total(self) -> int:
        """The points that are at risk."""
        raise NotImplementedError

    @property
    def stake(self) -> int:
        """The points that are at risk, or are being banked or lost."""
        raise NotImplementedError

    @property
    def busted(self) -> bool:
        """As a turn ends: whether the dice ended it."""
        raise NotImplementedError

    @property
    def decided(self) -> bool:
        """Whether the result is in view."""
        raise NotImplementedError

    def _set_beat(self, beat: Beat, moving: bool, flying: Throw) -> None:
        self.beat, self.moving, self.flying = beat, moving, flying
        self.progress = 0.0 if moving else 1.0


def outcome(step: Step) -> Beat:
    return Beat.BANK if step.move is HOLD else Beat.LOSS if step.ends_turn else Beat.GAIN


def stake(turn: Turn) -> int:
    """The points that a turn banked or lost, with a score that the dice took."""
    return turn.total + max(0, -turn.gain)


def size_of(turn: Turn) -> float:
    """From 0 to 1."""
    return min(1.0, stake(turn) / HUGE)


class Scene(Spectacle):
    """What views draw: a record, and how far the showing of its last move has got."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.record = EMPTY_TABLE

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
        self.record = record
        self._set_beat(beat, moving, flying)
        if another:
            self.changed.emit()
        if lasts:
            self.beat_changed.emit()

    def show_still(self, record: Record) -> None:
        """The record's last move, and what came of it."""
        step = record.last_step
        self.show(record, outcome(step) if step and step.after.winner is None else Beat.REST)

    @property
    def ending(self) -> Turn | None:
        """The turn whose hold or loss is being shown. Until that is over, the stage is its own."""
        return self.record.turns[-1] if self.closing else None

    @property
    def banking(self) -> bool:
        """Not for a hold that gives up the game."""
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
    def colour_before(self) -> tuple[int, float]:
        if self.beat is not Beat.PASS:
            return self.colour, 0
        return self.record.players[self.record.turns[-1].seat].colour, 1 - eased(self.progress)

    @property
    def dice(self) -> int:
        return self.record.rules.dice_count

    @property
    def last_throw(self) -> tuple[Throw, int]:
        moves = self.record.moves
        return self.record.turns[-1].throws[-1], len(moves) - (1 if moves[-1] is HOLD else 0)

    @property
    def next_number(self) -> int:
        return len(self.record.moves) + 1

    @property
    def total(self) -> int:
        return self.record.state.turn_total

    @property
    def stake(self) -> int:
        return stake(self.turn) if self.turn else 0

    @property
    def busted(self) -> bool:
        return self.record.turns[-1].lost

    @property
    def consoling(self) -> bool:
        return beaten_by_computer(self.record)

    @property
    def decided(self) -> bool:
        return self.record.state.winner is not None and not self.ending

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
