"""The variant table: every throw of the dice, and what it does."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from itertools import product
from typing import NamedTuple

from pig_qt.languages import QT_TR_NOOP

FACES = range(1, 7)
"""What one die can show."""

Throw = tuple[int, ...]
"""A face for each die."""


class Effect(Enum):
    """What a throw does to the turn."""

    SCORE = auto()
    LOSE_TURN = auto()
    LOSE_SCORE = auto()
    """The banked score is lost along with the turn total."""


class Outcome(NamedTuple):
    """A throw's effect, and the points that it adds to the turn total."""

    effect: Effect
    points: int = 0


@dataclass(frozen=True)
class Variant:
    """A way to play. Some throws must score, and some must end the turn."""

    name: str
    summary: str
    """What the dice do, in words that a child can follow."""
    dice: int
    outcome: Callable[[Throw], Outcome]

    @cached_property
    def throws(self) -> dict[Throw, Outcome]:
        """Every throw, all equally likely."""
        return {throw: self.outcome(throw) for throw in product(FACES, repeat=self.dice)}

    def chance(self, effect: Effect) -> float:
        """How likely one throw is to have this effect."""
        return sum(o.effect is effect for o in self.throws.values()) / len(self.throws)

    def break_even(self, score: int = 0) -> float:
        """The turn total at which one more roll loses as many points, on average, as it gains."""
        effects = [outcome.effect for outcome in self.throws.values()]
        gain = sum(outcome.points for outcome in self.throws.values())
        loss = effects.count(Effect.LOSE_SCORE) * score
        return (gain - loss) / (len(effects) - effects.count(Effect.SCORE))


def _pig(throw: Throw) -> Outcome:
    return Outcome(Effect.LOSE_TURN) if 1 in throw else Outcome(Effect.SCORE, sum(throw))


def _two_dice(throw: Throw) -> Outcome:
    return Outcome(Effect.LOSE_SCORE) if throw == (1, 1) else _pig(throw)


def _big_pig(throw: Throw) -> Outcome:
    if throw[0] != throw[1]:
        return _pig(throw)
    return Outcome(Effect.SCORE, 25 if throw == (1, 1) else 2 * sum(throw))


VARIANTS: dict[str, Variant] = {
    "pig": Variant(
        QT_TR_NOOP("Pig"),
        QT_TR_NOOP("One die. A 1 loses your turn total."),
        dice=1,
        outcome=_pig,
    ),
    "two-dice": Variant(
        QT_TR_NOOP("Two-Dice Pig"),
        QT_TR_NOOP(
            "Two dice, added up. A single 1 loses your turn total. "
            "Two 1s lose your whole score as well."
        ),
        dice=2,
        outcome=_two_dice,
    ),
    "big-pig": Variant(
        QT_TR_NOOP("Big Pig"),
        QT_TR_NOOP(
            "Two dice, added up. A single 1 loses your turn total. "
            "Doubles count twice, and two 1s are worth 25."
        ),
        dice=2,
        outcome=_big_pig,
    ),
}
"""Each variant, by the key that `Rules` and game files use."""
