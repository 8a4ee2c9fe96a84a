"""The moves of a class or party game, other than rolling the dice."""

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
    """Whether the move came from a phone, in which case Undo does not take it back."""


@dataclass(frozen=True, slots=True)
class Stand:
    """A move in which a seated player stands up again, and gives back this round's points."""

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
"""Everybody who is standing sits down. That ends the round, unless `roll_on_to` is set."""
FINISH: Final = End.GAME
"""Everybody who is standing scores the round total, and the game ends at once."""


@dataclass(frozen=True, slots=True)
class Correct:
    """A move that corrects when a player sat down in a finished round.

    Rounds and seats count from 0.
    """

    round: int
    seat: int
    sat_after: int | None
    """How many rolls had been made when the player sat down.

    It is None if the player was still standing at a losing roll.
    """


@dataclass(frozen=True, slots=True)
class Totals:
    """A move that records the final scores of pupils who kept score on paper."""

    scores: tuple[int, ...]


Amendment = Correct | Totals
"""A move that corrects the scores, and is still allowed after the game is over."""
ClassMove = Throw | Sit | Stand | Join | End | Amendment


def without_stands(moves: Sequence[ClassMove]) -> list[ClassMove]:
    """Return a round's rolls and `Sit` moves, as if nobody had sat down and then stood up again.

    For example, if seats 0 and 1 sat down together and seat 1 later stood up, the result shows only
    seat 0 sitting down. The result has no `Stand` moves.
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
    """Return the move as it would be if seat number `gone` were removed from the game.

    Only a `Sit` changes: it loses that seat, and each higher seat number goes down by one.
    """
    if isinstance(move, Sit):
        return replace(move, seats=tuple(n - (n > gone) for n in move.seats if n != gone))
    return move
