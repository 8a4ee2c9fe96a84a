"""What is agreed on before a game all at once."""

from dataclasses import dataclass, field
from functools import cache

from pig_qt.game.variants import FACES, LOSE_SCORE, Variant, whole

ROUNDS = range(1, 21)


@dataclass(frozen=True, slots=True)
class ClassRules:
    """The set-up of a game all at once. Raises `ValueError` if a part of it is out of range."""

    rounds: int = 5
    dice: int = 1
    bust: int = 1
    """The face that ends a round. Its double takes the whole score of those who stand."""
    variant: Variant | None = field(default=None, kw_only=True)
    """Any rules of the dice, in place of those two. It is None where those two say it all."""
    party: bool = field(default=False, kw_only=True)
    """Played for fun, with computers too, and counted in its people's records."""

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
    def scoring(self) -> Variant:
        """The rules of the dice."""
        return self.variant or _plain(self.dice, self.bust)

    @property
    def dice_count(self) -> int:
        """How many dice make a throw."""
        return self.dice


@cache
def _plain(dice: int, bust: int) -> Variant:
    return Variant.of(Variant(dice=dice, bust=(bust,), bad_double=LOSE_SCORE))


GREEDY_PIG = ClassRules(5, 1)


SKUNK = ClassRules(5, 2)
