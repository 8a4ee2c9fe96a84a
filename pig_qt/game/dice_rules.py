"""Works out which single rule of a `Variant` applies to a roll.

The window uses this to explain each rule with a picture of the dice.
"""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from pig_qt.game.variants import TWICE, Effect, Throw, Variant


class DiceRule(Enum):
    """The rule that decides what a roll does."""

    PLAIN = auto()
    """The roll scores its sum."""
    RESCUE = auto()
    """A roll that would normally lose scores points instead, because it is a free roll."""
    DOUBLING = auto()
    """A double doubles the total."""
    COUNTS_TWICE = auto()
    BONUS = auto()
    """A double scores a fixed number of points."""
    BAD_FACE = auto()
    BAD_SUM = auto()
    WIPE = auto()
    """A double loses the whole score."""

    @property
    def loses(self) -> bool:
        return self in (DiceRule.BAD_FACE, DiceRule.BAD_SUM, DiceRule.WIPE)


class Ruling(NamedTuple):
    """A roll, the rule that applied to it, and the points that it added."""

    throw: Throw
    rule: DiceRule
    points: int


def latest_ruling(dice: Variant, throws: Sequence[Throw]) -> Ruling:
    """Return which rule applied to the last of `throws`, and how many points that roll added.

    `throws` are all the rolls of one turn or round so far.
    """
    total = points = 0
    for made, throw in enumerate(throws):
        total += points
        points = dice.outcome(throw, total, made < dice.free_rolls).points
    return Ruling(throws[-1], _rule_for(dice, throws[-1], len(throws) - 1), points)


def rulings(dice: Variant) -> dict[DiceRule, list[Ruling]]:
    """Return each rule that this variant uses, with all the rolls to which that rule applies.

    The rules are in the order of `DiceRule`.
    """
    good = next(throw for throw, outcome in dice.throws.items() if outcome.points)
    opening = [good] * max(1, dice.free_rolls)
    later = [latest_ruling(dice, [*opening, throw]) for throw in dice.throws]
    first = [latest_ruling(dice, [throw]) for throw in dice.throws]
    every = later + [each for each in first if each.rule is DiceRule.RESCUE]
    by_rule = {rule: [each for each in every if each.rule is rule] for rule in DiceRule}
    return {rule: found for rule, found in by_rule.items() if found}


def _rule_for(dice: Variant, throw: Throw, made: int) -> DiceRule:
    """Return the rule that applies to `throw`. `made` is the number of earlier rolls this turn."""
    effect = dice.throws[throw].effect
    if made < dice.free_rolls:
        return DiceRule.PLAIN if effect is Effect.SCORE else DiceRule.RESCUE
    if effect is Effect.LOSE_SCORE:
        return DiceRule.WIPE
    if effect is Effect.LOSE_TURN:
        return DiceRule.BAD_FACE if set(throw) & set(dice.bust) else DiceRule.BAD_SUM
    if throw in dice.bad_doubles:
        return DiceRule.BONUS
    if made and throw in dice.doubling:
        return DiceRule.DOUBLING
    if dice.doubles == TWICE and throw in dice.other_doubles:
        return DiceRule.COUNTS_TWICE
    return DiceRule.PLAIN
