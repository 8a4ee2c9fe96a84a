"""What the pig, the dice and the sounds follow, in any kind of game."""

from enum import Enum, auto

from PySide6.QtCore import QObject, Signal

from pig_qt.game import Throw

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
