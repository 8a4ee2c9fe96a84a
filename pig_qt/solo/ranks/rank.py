"""Works out a player's rank from their choices in many games. See docs/solver.md."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from pig_qt.coach import Errors, height_of_rate
from pig_qt.game import Kind
from pig_qt.game.characters import GRADES

STEPS = 3
"""The number of steps within each level."""
LOWEST, HIGHEST = -0.5, len(GRADES) - 0.5
MEMORY = 250
"""The weight of an old choice in the rank halves each time the player makes this many more."""
STRIDE, FULL_GAME = 0.25, 16
"""One game moves a rank by at most `STRIDE` levels.

The limit is proportionally lower if the game had fewer than `FULL_GAME` real choices.
"""
HIGHEST_WITH_REAL_DICE = 1.45
"""Games with real dice cannot raise a rank above this height.

The player types in the rolls of those games, and so could arrange easy positions.
"""
_RUNGS = ((1, LOWEST), (0.085, 0.5), (0.007, 1.5), (0.0003, 2.5), (0.00001, HIGHEST))
_AS_STEADY = 0.012
"""The lowest error rate for a player whose mistakes cost as much as the Steady level's would.

Without this limit, always holding at 20 could earn the rank of Sharp in long games.
"""


class Played(NamedTuple):
    """The results of one game that matter for a rank."""

    choices: int
    errors: Errors
    grade: float | None
    real_dice: bool = False


class Rank(NamedTuple):
    height: float = LOWEST
    """The position on the scale of grades, where Beginner is 0 and Perfect is 3."""
    pool: Errors = Errors()

    @property
    def level(self) -> Kind:
        return GRADES[self._steps // STEPS]

    @property
    def step(self) -> int:
        """The step within the level, from 0 to 2. For example, "Steady II" is step 1."""
        return self._steps % STEPS

    def after(self, game: Played) -> "Rank":
        """Return the new rank after `game`.

        The rank can rise only if the player's choices in that game were above their current rank.
        It can fall only if they were below it.
        """
        top = HIGHEST_WITH_REAL_DICE if game.real_dice else HIGHEST
        if not game.choices or self.height > top:
            return self
        kept = 0.5 ** (game.choices / MEMORY)
        pool = Errors(*(kept * old + new for old, new in zip(self.pool, game.errors, strict=True)))
        played, wanted = _height(game.errors), _height(pool)
        # A game that was played far above or below the rank always moves the rank a little.
        if not game.errors.lost or played > self.height + STRIDE:
            wanted = max(wanted, self.height + STRIDE / 10)
        played = max(played, LOWEST if game.grade is None else game.grade)
        if played < self.height - STRIDE:
            wanted = min(wanted, self.height - STRIDE / 10)
        most = STRIDE * min(1, game.choices / FULL_GAME)
        low = max(LOWEST, self.height - most * (played < self.height))
        high = min(top, self.height + most * (played > self.height))
        return Rank(min(high, max(low, wanted)), pool)

    @property
    def _steps(self) -> int:
        return min(STEPS * len(GRADES) - 1, math.floor(STEPS * (self.height - LOWEST)))


def ranks(games: Iterable[Played]) -> list[Rank]:
    """Return the rank at the start, and after each game."""
    found = [Rank()]
    for game in games:
        found.append(found[-1].after(game))
    return found


def _height(errors: Errors) -> float:
    lost, stake, steady = errors
    if not lost:
        return HIGHEST
    rate = max(lost / max(lost, stake), _AS_STEADY * lost / max(lost, steady))
    return height_of_rate(rate, _RUNGS)
