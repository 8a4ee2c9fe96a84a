"""Adds up the points that one more roll could gain or lose, over all the possible rolls."""

from pig_qt.game import Effect, Variant


def wins(dice: Variant, total: int) -> int:
    """Return the sum of the points gained by all the possible good rolls.

    In classic Pig this is 2 + 3 + 4 + 5 + 6 = 20. `total` is the turn total, which matters only if
    a roll can double it.
    """
    return sum(_fixed_points(dice)) + len(dice.doubling) * total


def losses(dice: Variant, total: int) -> int:
    """Return the turn total, `total`, multiplied by the number of possible bad rolls."""
    return ways_to_lose(dice) * total


def ways_to_lose(dice: Variant) -> int:
    return sum(does.effect is not Effect.SCORE for does in dice.throws.values())


def sum_of_wins(dice: Variant, total: int) -> str:
    """Return the calculation of `wins` as text, such as "2 + 3 + 4 + 5 + 6 = 20".

    Two dice have too many rolls to list, so their points are given as one number.
    """
    points = _fixed_points(dice)
    terms = [*map(str, points)] if dice.dice == 1 else [str(sum(points))]
    if dice.doubling:
        terms.append(f"{len(dice.doubling)} × {total}")
    return terms[0] if len(terms) == 1 else f"{' + '.join(terms)} = {wins(dice, total)}"


def _fixed_points(dice: Variant) -> list[int]:
    """Return the points of each good roll that does not double the total."""
    return [
        does.points
        for roll, does in dice.throws.items()
        if does.effect is Effect.SCORE and roll not in dice.doubling
    ]
