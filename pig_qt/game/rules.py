"""The rules of a game in turns: the number of players, the target, the dice and how it ends."""

from dataclasses import dataclass
from enum import Enum, auto

from pig_qt.game.usual_turn import highest_target
from pig_qt.game.variants import VARIANTS, Unplayable, Variant, whole
from pig_qt.languages import QT_TR_NOOP

PLAYERS = range(2, 9)
"""The numbers of players that a game in turns can have."""
TARGETS = range(10, 501)
"""The targets that a game can have."""


class Way(Enum):
    """The ways to play: in turns, or all at once as a party or as a class.

    The window has a separate presenter for each.
    """

    IN_TURNS = auto()
    PARTY = auto()
    CLASS = auto()


@dataclass(frozen=True, slots=True)
class Rules:
    """The rules of a game in turns. Raises `ValueError` if a field is out of range."""

    players: int = 2
    target: int = 100
    variant: str | Variant = "pig"
    """The rules of the dice. Built-in rules are kept as their name in `VARIANTS`, such as "pig"."""
    finish_round: bool = False
    """Once somebody banks the target, the later seats still get their turn."""
    last_turn: bool = False
    """Once somebody banks the target, everybody else gets one more turn."""

    def __post_init__(self) -> None:
        for name, allowed in (("players", PLAYERS), ("target", TARGETS)):
            value = whole(getattr(self, name), name, allowed[0], allowed[-1])
            object.__setattr__(self, name, value)
        dice = Variant.of(self.variant)
        object.__setattr__(self, "variant", dice.key or dice)
        for name in ("finish_round", "last_turn"):
            if (switch := getattr(self, name)) not in (True, False):
                raise ValueError(f"{name} must be True or False, not {switch!r}")
            object.__setattr__(self, name, bool(switch))
        if self.finish_round and self.last_turn:
            raise Unplayable(
                QT_TR_NOOP("A game can have only one ending: “finish_round” or “last_turn”.")
            )
        if self.target > highest_target(dice, TARGETS):
            raise Unplayable(
                QT_TR_NOOP(
                    "With these dice, players lose their whole score so often that nobody would "
                    "reach the target."
                )
            )

    @property
    def has_last_round(self) -> bool:
        """Whether others may still have a turn once somebody has banked the target."""
        return self.finish_round or self.last_turn

    def chasers(self, seat: int) -> int:
        """Return how many players still get a turn if `seat` is the first to bank the target."""
        if self.finish_round:
            return self.players - 1 - seat
        return self.players - 1 if self.last_turn else 0

    @property
    def dice(self) -> Variant:
        """The rules of the dice as a `Variant`, even if `variant` holds a key."""
        return VARIANTS[self.variant] if isinstance(self.variant, str) else self.variant

    @property
    def dice_count(self) -> int:
        """How many dice make a throw."""
        return self.dice.dice

    @property
    def way(self) -> Way:
        """The way to play that these rules are for."""
        return Way.IN_TURNS

    @property
    def scoring(self) -> Variant:
        """The rules of the dice, the same as `dice`. `ClassRules` has this property too."""
        return self.dice
