"""What a plain turn comes to under any rules of the dice. It needs no solver."""

import math
from collections import Counter
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from pig_qt.game.variants import Effect, Unplayable, Variant
from pig_qt.languages import QT_TR_NOOP

FURTHEST = 3000
"""No turn total is followed further."""
LONGEST = 10_000
"""Turns, that one player may be expected to need. Dice that take whole scores can pass it."""

_USUAL_CHANCE = 3 / 8
"""With which a turn of classic Pig reaches 20."""


@lru_cache(4096)
def steps(dice: Variant, total: int, free: bool = False) -> dict[int, float]:
    """The chance of each turn total that one roll can lead to. The rest is that of losing it."""
    outcomes = (dice.outcome(throw, total, free) for throw in dice.throws)
    counts = Counter(total + each.points for each in outcomes if each.effect is Effect.SCORE)
    return {reached: count / len(dice.throws) for reached, count in sorted(counts.items())}


@lru_cache(64)
def opening(dice: Variant, start: int = 0, rolls: int = 0) -> dict[int, float]:
    """Return the chance of each turn total after the free rolls, or else after one roll.

    The turn has a total of `start` so far, from so many `rolls`.
    """
    totals, free = {start: 1.0}, dice.free_rolls - rolls
    for _ in range(max(1, free)):
        before, totals = totals, {}
        for total, chance in before.items():
            for reached, share in steps(dice, total, free > 0).items():
                totals[reached] = totals.get(reached, 0) + chance * share
    return totals


@lru_cache(64)
def gains(dice: Variant) -> tuple[dict[int, float], float]:
    """After the opening: the chance of each number of points, and that of doubling."""
    scoring = (o for throw, o in dice.throws.items() if throw not in dice.doubling)
    counts = Counter(each.points for each in scoring if each.effect is Effect.SCORE)
    size = len(dice.throws)
    return {points: count / size for points, count in counts.items()}, len(dice.doubling) / size


def rolling_until(dice: Variant, enough: int) -> list[float]:
    """For each turn total, the chance that a turn comes by it. It holds from `enough` on."""
    (added, doubled), first = gains(dice), opening(dice)
    chances = [0.0] * (max(*first, 2 * enough, enough + max(added, default=0)) + 1)
    for total, chance in first.items():
        chances[total] = chance
    for total in range(1, enough):
        if chance := chances[total]:
            chances[2 * total] += chance * doubled
            for points, share in added.items():
                chances[total + points] += chance * share
    return chances


@lru_cache(64)
def total_reached(dice: Variant, chance: float) -> int:
    """The least turn total that is reached with no more than this chance, or `FURTHEST`."""
    risk, opened = 1 - dice.chance(Effect.SCORE), sum(opening(dice).values())
    passed = accumulate(rolling_until(dice, FURTHEST)[:FURTHEST])
    return next((n for n, sum_ in enumerate(passed, 1) if opened - risk * sum_ <= chance), FURTHEST)


def usual_total(dice: Variant, score: int = 0) -> float:
    """The break-even. Where there is none, the total that is as hard to reach as 20 in Pig."""
    even = dice.break_even(score)
    return even if math.isfinite(even) else total_reached(dice, _USUAL_CHANCE)


class UsualTurn(NamedTuple):
    survives: float
    banked: float
    """On average, if it does."""
    wiped: float
    """The chance that it takes the whole score."""
    rolls: float


@lru_cache(64)
def usual_turn(dice: Variant, target: int) -> UsualTurn:
    """One that holds at the usual total."""
    enough = max(1, math.ceil(min(usual_total(dice), target)))
    chances = rolling_until(dice, enough)
    survives = min(1, sum(chances[enough:]))
    points = sum(total * chance for total, chance in enumerate(chances) if total >= enough)
    wiped = (1 - survives) * dice.wipe_share
    rolls = max(1, dice.free_rolls) + sum(chances[:enough])
    return UsualTurn(survives, points / survives, wiped, rolls)


def turns_needed(dice: Variant, target: int, players: int = 1) -> float:
    """Roughly how many turns each has, until the first of so many players reaches the target."""
    survives, banked, wiped, _ = usual_turn(dice, target)
    holds = max(1, target / banked + 0.15)
    unwiped = (survives / (survives + wiped)) ** holds
    alone = (1 / max(unwiped, 1e-12) - 1) / wiped if wiped > 1e-9 else holds / survives
    # The more the turns that they need vary, the sooner one of several is there.
    spread = min(1, math.sqrt((1 - survives) / holds + (1 - unwiped) ** 2))
    return float(max(1, alone * players ** (-0.9 * spread)))


@lru_cache(64)
def highest_target(dice: Variant, allowed: range) -> int:
    """Return the highest target that is within `LONGEST` turns, or else the lowest target.

    New dice must also pass `require_an_end`. Pig 2.0 stored games and presets with dice that do
    not, and these must still open.
    """
    if dice.key or not dice.chance(Effect.LOSE_SCORE):
        return allowed[-1]
    tens = reversed(allowed[::10])
    return next((each for each in tens if turns_needed(dice, each) <= LONGEST), allowed[0])


def require_an_end(dice: Variant, allowed: range) -> None:
    """Raise `Unplayable` if even the lowest target takes more than `LONGEST` turns."""
    if turns_needed(dice, allowed[0]) > LONGEST:
        raise Unplayable(
            QT_TR_NOOP(
                "These dice take scores so often that a player would need over 10,000 turns to "
                "reach even 10 points. Choose fewer bad faces, or change the bad double."
            )
        )
