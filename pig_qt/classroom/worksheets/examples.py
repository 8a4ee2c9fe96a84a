"""Makes up rolls and scores for the worksheets' examples, following the chosen rules."""

import math
from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from pig_qt.game import ClassGame, ClassRules, Effect, Throw, Variant
from pig_qt.models.wording.language import figure, listed

_PUPILS = 9
_ATTEMPTS = 20


class GoodRolls(NamedTuple):
    """An example of the first few rolls of a turn, none of which is bad."""

    rolls: list[Throw]
    totals: list[int]
    """The turn total after each roll."""

    @classmethod
    def of(cls, dice: Variant, seed: int, below: float = math.inf) -> "GoodRolls":
        """Make up the start of a turn in which every roll scores.

        It has the rolls that a player must make before they may hold, and two more. Several seeds
        are tried, starting with `seed`, until the turn total is less than `below`. If no seed gives
        such a total, return the rolls of the first seed.
        """
        attempts = [cls._rolled(dice, seed + n) for n in range(_ATTEMPTS)]
        return next((each for each in attempts if each.totals[-1] < below), attempts[0])

    @classmethod
    def _rolled(cls, dice: Variant, seed: int) -> "GoodRolls":
        scoring = [roll for roll, does in dice.throws.items() if does.effect is Effect.SCORE]
        Random(seed).shuffle(scoring)
        rolls = [scoring[n % len(scoring)] for n in range(max(1, dice.free_rolls) + 2)]
        totals, total = [], 0
        for number, roll in enumerate(rolls):
            total += dice.outcome(roll, total, number < dice.free_rolls).points
            totals.append(total)
        return cls(rolls, totals)

    def number_that_holds_at(self, index: int) -> int:
        """Return an N for which “hold at N” stops just after the roll at `index`.

        N is a multiple of 5 if possible. For example, if that roll takes the total from 12 to 17, N
        is 15.
        """
        before, total = self.totals[index - 1], self.totals[index]
        rounded = total - total % 5
        return rounded if rounded > before else total


def bad_rolls(dice: Variant) -> list[Throw]:
    """Return the bad rolls, which end a turn. Those that also wipe out the score come last."""
    return [
        roll
        for effect in (Effect.LOSE_TURN, Effect.LOSE_SCORE)
        for roll, does in dice.throws.items()
        if does.effect is effect
    ]


def written(rolls: Iterable[Throw]) -> str:
    return listed(figure("+".join(map(str, roll))) for roll in rolls)


def example_scores(rules: ClassRules, seed: int) -> list[int]:
    """Make up nine pupils' scores for a game with these rules, with as few ties as possible."""
    random = Random(seed)
    games = (_play(rules, random) for _ in range(_ATTEMPTS))
    return sorted(max(games, key=lambda scores: len(set(scores))))


def _play(rules: ClassRules, random: Random) -> tuple[int, ...]:
    """Simulate a class game, and return its scores.

    At each chance to sit down, each pupil does so with a probability of one in three.
    """
    game = ClassGame(rules, tuple(map(str, range(_PUPILS))))
    rolls = list(rules.scoring.throws)
    while not game.over:
        game = game.play(random.choice(rolls))
        sitting = [seat for seat in sorted(game.standing) if random.random() < 1 / 3]
        if sitting and game.offers_hold:
            game = game.sit(*sitting)
    return game.scores
