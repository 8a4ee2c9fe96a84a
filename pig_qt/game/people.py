"""The people of a data folder, and their groups. A person is not a name."""

import time
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import NamedTuple, TypeVar

from pig_qt.game.players import NOBODY, Help, Player

T = TypeVar("T")

FAMILY = 1
"""The group that is always there. Every other is a class."""


@dataclass(frozen=True, slots=True)
class Person:
    id: int
    name: str
    picture: str
    colour: int
    group: int = FAMILY
    help: Help = Help.NONE
    young: bool = False
    unnamed: bool = False
    """Whoever sits in a blank seat of this colour, and is called after it."""
    played: float = 0
    """When they last sat down, in seconds since 1970."""

    def seated(self, player: Player | None = None) -> Player:
        """With the colour, the kind and the head start of `player`, if they have a seat."""
        return replace(
            player or Player(self.name, colour=self.colour),
            name=self.name,
            picture=self.picture,
            person=self.id,
            help=self.help,
            young=self.young,
        )


class LeagueRow(NamedTuple):
    """An entry of a league, as it was typed."""

    cells: tuple[str, ...]
    """The name, and then the four numbers of the strategy."""
    person: int = NOBODY
    """Whose entry it is. A team's entry is nobody's."""

    @property
    def name(self) -> str:
        return self.cells[0]


League = tuple[LeagueRow, ...]


class Group(NamedTuple):
    id: int
    name: str = ""
    league: League = ()


_IDS = count(time.time_ns() // 1000)


def new_id() -> int:
    """Higher than any before, without asking the history. JSON holds it exactly."""
    return next(_IDS)


def rarest(choices: Sequence[T], used: Iterable[T], wanted: T | None = None) -> T:
    """One that is used least: `wanted` if it is among those, or else the first."""
    counts = Counter(used)
    return min(choices, key=lambda choice: (counts[choice], choice != wanted))


def apart(wishes: Sequence[T], choices: Sequence[T]) -> list[T]:
    """Each gets their wish, unless somebody earlier has it and another is still free."""
    free, given = [choice for choice in choices if choice not in wishes], list[T]()
    for wish in wishes:
        given.append(free.pop(0) if wish in given and free else wish)
    return given
