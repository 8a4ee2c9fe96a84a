"""One round of a class or party game."""

from collections.abc import Iterator
from typing import NamedTuple

from pig_qt.game.class_moves import Sit
from pig_qt.game.variants import Effect, Throw


class Round(NamedTuple):
    throws: tuple[Throw, ...] = ()
    total: int = 0
    """The sum of the rolls that scored."""
    ending: Effect | None = None
    """The effect of the last roll, if the dice ended the round."""
    caught: frozenset[int] = frozenset()
    """The seats that were still standing when the dice ended the round."""
    moves: int = 0
    """The number of moves in the game when the round ended."""
    reached: tuple[int, ...] = ()
    """The round total after each roll that scored."""
    banked: tuple[int | None, ...] = ()
    """Each seat's points, or None if it never sat down. It is empty until the round has ended."""
    cut_short: bool = False
    """Whether the game was finished in the middle of this round."""
    all_sat_after: int = 0
    """How many rolls had been made when the last player sat down.

    It is 0 unless the rolling went on after everybody had sat down.
    """

    @property
    def whole(self) -> bool:
        """Whether the round ran for as long as it could.

        This is true if a losing roll ended the round, or if the game was finished early during it.
        It is false if the round ended because everybody had sat down.
        """
        return self.lost or self.cut_short

    @property
    def lost(self) -> bool:
        return self.ending is not None

    @property
    def gain(self) -> int:
        """The round total, or 0 if the round was lost."""
        return 0 if self.lost else self.total

    @property
    def stake(self) -> int:
        return self.total

    def sat_after(self, seat: int) -> int | None:
        """Return how many rolls had been made when this seat sat down, or None if it never did."""
        return None if (banked := self.banked[seat]) is None else self.reached.index(banked) + 1

    def score_after(self, seat: int, before: int) -> int:
        """Return the seat's score after this round, given its score `before` the round.

        The score is unchanged if the player had not yet joined the game.
        """
        if seat in self.caught and self.ending is Effect.LOSE_SCORE:
            return 0
        return before + ((self.banked[seat] or 0) if seat < len(self.banked) else 0)

    def as_corrected(self) -> Iterator[Throw | Sit]:
        """Yield the rolls and `Sit` moves that are needed to replay this round.

        If the time at which a player sat down was corrected afterwards, the corrected time is used.
        """
        for number, throw in enumerate(self.throws, 1):
            yield throw
            yield Sit(tuple(n for n in range(len(self.banked)) if self.sat_after(n) == number))
