"""The rules of a game played in turns: its number of players, target, dice and ending."""

from dataclasses import dataclass
from enum import Enum, auto

from pig_qt.game.usual_turn import highest_target
from pig_qt.game.variants import VARIANTS, Unplayable, Variant, whole
from pig_qt.languages import QT_TR_NOOP

PLAYERS = range(2, 9)
"""The numbers of players that a game in turns can have."""
TARGETS = range(10, 501)
"""The targets that a game can have."""
CROWN_TARGET = 50
"""The target of Take the Crown, which is otherwise the same game as Classic Pig."""


class Way(Enum):
    """The three kinds of game: played in turns, a party game or a class game.

    In party and class games, all players share the same rolls. The window has a separate presenter
    for each kind.
    """

    IN_TURNS = auto()
    PARTY = auto()
    CLASS = auto()


@dataclass(frozen=True, slots=True)
class Rules:
    """The rules of a game played in turns. Raises `ValueError` if a field is out of range."""

    players: int = 2
    target: int = 100
    variant: str | Variant = "pig"
    """The rules of the dice. Built-in rules are kept as their name in `VARIANTS`, such as "pig"."""
    finish_round: bool = False
    """Whether the later seats still get their turn after somebody reaches the target."""
    last_turn: bool = False
    """Whether everybody else gets one more turn after somebody reaches the target."""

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
                QT_TR_NOOP("“finish_round” and “last_turn” cannot both be true. Choose one ending.")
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
        """Whether other players may still get a turn after somebody's score reaches the target."""
        return self.finish_round or self.last_turn

    def chasers(self, seat: int) -> int:
        """Return how many players still get a turn if `seat` is the first to reach the target."""
        if self.finish_round:
            return self.players - 1 - seat
        return self.players - 1 if self.last_turn else 0

    @property
    def dice(self) -> Variant:
        """The `Variant` that says what each roll scores or loses.

        The `variant` field may hold just a name, such as "pig". This property is always a
        `Variant`.
        """
        return VARIANTS[self.variant] if isinstance(self.variant, str) else self.variant

    @property
    def dice_count(self) -> int:
        """The number of dice in each roll."""
        return self.dice.dice

    @property
    def way(self) -> Way:
        """The kind of game, which for these rules is always `Way.IN_TURNS`."""
        return Way.IN_TURNS

    @property
    def scoring(self) -> Variant:
        """The same `Variant` as `dice`, under the name that `ClassRules` also uses."""
        return self.dice


def is_take_the_crown(dice: Variant, target: int) -> bool:
    """Return whether a game in turns with these dice and this target is called Take the Crown."""
    return (dice, target) == (Rules().dice, CROWN_TARGET)
