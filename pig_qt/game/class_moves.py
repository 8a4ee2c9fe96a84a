"""The moves, other than a roll, of a game that everybody plays at once."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from typing import Final

from pig_qt.game.players import Player
from pig_qt.game.variants import Throw


@dataclass(frozen=True, slots=True)
class Sit:
    seats: tuple[int, ...]
    remote: bool = field(default=False, compare=False)
    """Whether the move came from a phone, in which case Undo leaves it alone."""


@dataclass(frozen=True, slots=True)
class Stand:
    """A player who sat down in this round stands up again, and gives the points back."""

    seat: int


@dataclass(frozen=True, slots=True)
class Join:
    name: str
    player: Player | None = field(default=None, compare=False)
    """The player who joins, if more than their name is known."""
    remote: bool = field(default=False, compare=False)


class End(Enum):
    ROUND = "end"
    GAME = "finish"


END: Final = End.ROUND
"""Everybody who is standing sits down. That ends the round, unless the game rolls on."""
FINISH: Final = End.GAME
"""Everybody who is standing scores the round total, and the game ends without rolling on."""


@dataclass(frozen=True, slots=True)
class Correct:
    """Corrects what one player did in a finished round. Rounds and seats count from 0."""

    round: int
    seat: int
    sat_after: int | None
    """The number of rolls before they sat down, or None if the dice caught them standing."""


@dataclass(frozen=True, slots=True)
class Totals:
    """The scores that pupils added up on paper, handed in after the game."""

    scores: tuple[int, ...]


Amendment = Correct | Totals
"""A move that corrects the scores, and is still allowed after the game is over."""
ClassMove = Throw | Sit | Stand | Join | End | Amendment


def without_stands(moves: Sequence[ClassMove]) -> list[ClassMove]:
    """Return a round's rolls and `Sit` moves, as if nobody had sat down and then stood up again.

    Each `Stand` is dropped, and its seat is removed from the `Sit` that it took back.
    """
    kept, stood = list[ClassMove](), set[int]()
    for move in reversed(moves):
        if isinstance(move, Stand):
            stood.add(move.seat)
        elif isinstance(move, Sit):
            kept.append(replace(move, seats=tuple(n for n in move.seats if n not in stood)))
            stood.difference_update(move.seats)
        elif isinstance(move, tuple):
            kept.append(move)
    return kept[::-1]


def without_seat(move: ClassMove, gone: int) -> ClassMove:
    """Return the move without the seat `gone`, and with the later seats renumbered."""
    if isinstance(move, Sit):
        return replace(move, seats=tuple(n - (n > gone) for n in move.seats if n != gone))
    return move
