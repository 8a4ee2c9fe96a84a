"""Statistics of a typical turn for any `Variant`, computed without the solver."""

import math
from collections import Counter
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from pig_qt.game.variants import Effect, Unplayable, Variant
from pig_qt.languages import QT_TR_NOOP

FURTHEST = 3000
"""The highest turn total that these calculations consider."""
LONGEST = 10_000
"""The most turns that one player may be expected to need to reach the target.

Dice that wipe out whole scores can exceed this limit.
"""

_USUAL_CHANCE = 3 / 8
"""The chance that a turn of classic Pig reaches 20."""


@lru_cache(4096)
def steps(dice: Variant, total: int, free: bool = False) -> dict[int, float]:
    """Return the chance of each turn total after one more roll.

    The chances add up to less than 1 if the roll can lose the turn.
    """
    outcomes = (dice.outcome(throw, total, free) for throw in dice.throws)
    counts = Counter(total + each.points for each in outcomes if each.effect is Effect.SCORE)
    return {reached: count / len(dice.throws) for reached, count in sorted(counts.items())}


@lru_cache(64)
def opening(dice: Variant, start: int = 0, rolls: int = 0) -> dict[int, float]:
    """Return the chance of each turn total after the opening rolls of a turn.

    The opening rolls are the free rolls, which cannot lose. If there are none left, the opening is
    one ordinary roll. For a turn that has already begun, `start` is its total so far and `rolls` is
    the number of rolls already made.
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
    """Return the chances that one roll raises the turn total, as a pair.

    The first item maps each number of points to the chance that the roll adds that many. The second
    item is the chance that the roll doubles the turn total. These chances do not apply to a turn's
    first roll or to free rolls.
    """
    scoring = (o for throw, o in dice.throws.items() if throw not in dice.doubling)
    counts = Counter(each.points for each in scoring if each.effect is Effect.SCORE)
    size = len(dice.throws)
    return {points: count / size for points, count in counts.items()}, len(dice.doubling) / size


def rolling_until(dice: Variant, enough: int) -> list[float]:
    """Return the chance of landing on each turn total, as a list indexed by total.

    For example, item 12 is the chance that the total is exactly 12 at some point in the turn. The
    player is assumed to keep rolling until the total is `enough` or more.
    """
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
    """Return the turn total that a player who never holds reaches with the given chance.

    For example, a chance of 0.5 gives the total that about half of all turns reach. To be exact,
    the result is the lowest total whose chance is `chance` or less. It is capped at `FURTHEST`.
    """
    risk, opened = 1 - dice.chance(Effect.SCORE), sum(opening(dice).values())
    passed = accumulate(rolling_until(dice, FURTHEST)[:FURTHEST])
    return next((n for n, sum_ in enumerate(passed, 1) if opened - risk * sum_ <= chance), FURTHEST)


def usual_total(dice: Variant, score: int = 0) -> float:
    """Return the turn total at which a player with this score would typically hold.

    Normally this is the total at which one more roll stops gaining points on average. With some
    dice, another roll always gains on average. The result is then the total that a turn has a 3 in
    8 chance of reaching. That is the chance of reaching 20 in classic Pig.
    """
    even = dice.break_even(score)
    return even if math.isfinite(even) else total_reached(dice, _USUAL_CHANCE)


class UsualTurn(NamedTuple):
    survives: float
    """The chance that the turn ends with a hold."""
    banked: float
    """The average points scored if the turn ends with a hold."""
    wiped: float
    """The chance that the turn wipes out the player's whole score."""
    rolls: float


@lru_cache(64)
def usual_turn(dice: Variant, target: int) -> UsualTurn:
    """Return the statistics of a turn in which the player holds at `usual_total`.

    If the target is lower than that total, the player holds at the target.
    """
    enough = max(1, math.ceil(min(usual_total(dice), target)))
    chances = rolling_until(dice, enough)
    survives = min(1, sum(chances[enough:]))
    points = sum(total * chance for total, chance in enumerate(chances) if total >= enough)
    wiped = (1 - survives) * dice.wipe_share
    rolls = max(1, dice.free_rolls) + sum(chances[:enough])
    return UsualTurn(survives, points / survives, wiped, rolls)


def turns_needed(dice: Variant, target: int, players: int = 1) -> float:
    """Estimate how many turns each player takes before somebody reaches the target."""
    survives, banked, wiped, _ = usual_turn(dice, target)
    holds = max(1, target / banked + 0.15)
    unwiped = (survives / (survives + wiped)) ** holds
    alone = (1 / max(unwiped, 1e-12) - 1) / wiped if wiped > 1e-9 else holds / survives
    # The more the number of turns varies, the sooner the fastest of several players finishes.
    spread = min(1, math.sqrt((1 - survives) / holds + (1 - unwiped) ** 2))
    return float(max(1, alone * players ** (-0.9 * spread)))


@lru_cache(64)
def highest_target(dice: Variant, allowed: range) -> int:
    """Return the highest target in `allowed` that does not make the game too long.

    A game is too long if a player is expected to need more than `LONGEST` turns to reach the
    target. If every target makes the game too long, the lowest one is returned. This lets Pig open
    games that Pig 2.0 stored with such dice. New rules with such dice are rejected by
    `require_an_end`.
    """
    if dice.key or not dice.chance(Effect.LOSE_SCORE):
        return allowed[-1]
    tens = reversed(allowed[::10])
    return next((each for each in tens if turns_needed(dice, each) <= LONGEST), allowed[0])


def require_an_end(dice: Variant, allowed: range) -> None:
    """Raise `Unplayable` if even the lowest target takes more than `LONGEST` turns to reach."""
    if turns_needed(dice, allowed[0]) > LONGEST:
        raise Unplayable(
            QT_TR_NOOP(
                "With these dice, players lose their whole score so often that reaching even 10 "
                "points would take over 10,000 turns. Choose fewer bad faces, or change what a "
                "bad double does."
            )
        )
