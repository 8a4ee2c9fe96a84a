"""What one more roll wins and loses, added up over all the ways that the dice can land."""

from pig_qt.game import Effect, Variant


def wins(dice: Variant, total: int) -> int:
    """Return the points that all the good rolls together add to this turn total."""
    return sum(_fixed_points(dice)) + len(dice.doubling) * total


def losses(dice: Variant, total: int) -> int:
    """Return the points that all the bad rolls together take from this turn total."""
    return ways_to_lose(dice) * total


def ways_to_lose(dice: Variant) -> int:
    return sum(does.effect is not Effect.SCORE for does in dice.throws.values())


def sum_of_wins(dice: Variant, total: int) -> str:
    """Return `wins` as a sum. The many rolls of two dice are already added up."""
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
