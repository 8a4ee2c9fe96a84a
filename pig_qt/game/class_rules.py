"""The rules of a class or party game, in which all players share the same rolls."""

from dataclasses import dataclass, field
from functools import cache

from pig_qt.game.rules import Way
from pig_qt.game.variants import FACES, LOSE_SCORE, Variant, whole

ROUNDS = range(1, 21)


@dataclass(frozen=True, slots=True)
class ClassRules:
    """The rules of a class or party game. Raises `ValueError` if a value is out of range."""

    rounds: int = 5
    dice: int = 1
    bust: int = 1
    """The face that loses the round.

    If both dice show it, the players who are standing also lose their whole scores.
    """
    variant: Variant | None = field(default=None, kw_only=True)
    """The full rules of the dice, or None if `dice` and `bust` are enough to describe them."""
    party: bool = field(default=False, kw_only=True)
    """Whether a game made with these rules is a `PartyGame`."""

    def __post_init__(self) -> None:
        for name, allowed in (("rounds", ROUNDS), ("dice", range(1, 3)), ("bust", FACES)):
            value = whole(getattr(self, name), name, allowed[0], allowed[-1])
            object.__setattr__(self, name, value)
        object.__setattr__(self, "party", bool(self.party))
        if self.variant is not None:
            given = Variant.of(self.variant)
            bust = min(given.bust, default=FACES[0])
            own = None if given == _plain(given.dice, bust) else given
            for name, part in (("dice", given.dice), ("bust", bust), ("variant", own)):
                object.__setattr__(self, name, part)

    @property
    def way(self) -> Way:
        """Whether these rules are for a party game or a class game, as a `Way`."""
        return Way.PARTY if self.party else Way.CLASS

    @property
    def scoring(self) -> Variant:
        """The `Variant` that says what each roll scores or loses."""
        return self.variant or _plain(self.dice, self.bust)

    @property
    def dice_count(self) -> int:
        """The number of dice in each roll."""
        return self.dice


@cache
def _plain(dice: int, bust: int) -> Variant:
    return Variant.of(Variant(dice=dice, bust=(bust,), bad_double=LOSE_SCORE))


GREEDY_PIG = ClassRules(5, 1)


SKUNK = ClassRules(5, 2)
