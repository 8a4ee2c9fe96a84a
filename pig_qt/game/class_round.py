"""One round of a game all at once."""

from collections.abc import Iterator
from typing import NamedTuple

from pig_qt.game.class_moves import Sit
from pig_qt.game.variants import Effect, Throw


class Round(NamedTuple):
    throws: tuple[Throw, ...] = ()
    total: int = 0
    """Of its scoring throws."""
    ending: Effect | None = None
    """What its last throw did, if the dice ended it."""
    caught: frozenset[int] = frozenset()
    """The seats that stood when they did."""
    moves: int = 0
    """How many the game had when it ended."""
    reached: tuple[int, ...] = ()
    """Its total after each scoring throw."""
    banked: tuple[int | None, ...] = ()
    """By seat, once it has ended."""
    cut_short: bool = False
    """Whether the game was finished in the middle of it."""

    @property
    def whole(self) -> bool:
        """Whether nobody could have had another throw."""
        return self.lost or self.cut_short

    @property
    def lost(self) -> bool:
        return self.ending is not None

    @property
    def gain(self) -> int:
        """What it has brought the last to sit."""
        return 0 if self.lost else self.total

    @property
    def stake(self) -> int:
        return self.total

    def sat_after(self, seat: int) -> int | None:
        """How many throws, once it has ended. None for one whom the dice caught."""
        return None if (banked := self.banked[seat]) is None else self.reached.index(banked) + 1

    def score_after(self, seat: int, before: int) -> int:
        """Once it has ended. Somebody who came later keeps what they have."""
        if seat in self.caught and self.ending is Effect.LOSE_SCORE:
            return 0
        return before + ((self.banked[seat] or 0) if seat < len(self.banked) else 0)

    def as_corrected(self) -> Iterator[Throw | Sit]:
        """The moves that would have led straight to what it came to."""
        for number, throw in enumerate(self.throws, 1):
            yield throw
            yield Sit(tuple(n for n in range(len(self.banked)) if self.sat_after(n) == number))
