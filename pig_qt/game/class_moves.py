"""The moves of a game all at once, besides a throw."""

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
    """Made on a phone, so not the teacher's to undo."""


@dataclass(frozen=True, slots=True)
class Stand:
    """Takes back a sitting in this round."""

    seat: int


@dataclass(frozen=True, slots=True)
class Join:
    name: str
    player: Player | None = field(default=None, compare=False)
    """Who it is, if more than the name is known."""
    remote: bool = field(default=False, compare=False)


class End(Enum):
    ROUND = "end"
    GAME = "finish"


END: Final = End.ROUND
"""The teacher ends the round, and whoever stands banks its total."""
FINISH: Final = End.GAME
"""Likewise, and no other round follows."""


@dataclass(frozen=True, slots=True)
class Correct:
    """What one pupil did in a round that is over. Both count from 0."""

    round: int
    seat: int
    sat_after: int | None
    """How many throws. None if they stood until the dice ended the round."""


@dataclass(frozen=True, slots=True)
class Totals:
    """What the pupils have added up on paper, once the game is over."""

    scores: tuple[int, ...]


Amendment = Correct | Totals
"""It changes what is written down, and can come after the end."""
ClassMove = Throw | Sit | Stand | Join | End | Amendment


def settled(moves: Sequence[ClassMove]) -> list[ClassMove]:
    """A round's throws and sittings. One that was taken back never happens."""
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


def closing_up(move: ClassMove, gone: int) -> ClassMove:
    """The move, once the seats after `gone` have moved up."""
    if isinstance(move, Sit):
        return replace(move, seats=tuple(n - (n > gone) for n in move.seats if n != gone))
    return move
