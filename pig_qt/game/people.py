"""The people of a data folder, and their groups. A person is not a name."""

import time
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import NamedTuple, TypeVar

from pig_qt.game.players import NOBODY, Help, Player, name_key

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

    def is_called(self, name: str) -> bool:
        return name_key(self.name) == name_key(name)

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


def find_by_name(
    name: str, people: Iterable[Person], apart_from: Collection[int | None] = ()
) -> list[Person]:
    """Return everybody who has this name, except for the ids in `apart_from`.

    This is the only way in which a name leads to a person. Names are compared by `name_key`. The
    likeliest person comes first: a named player before the player of a blank seat, then whoever
    played last, and then whoever was added first.
    """
    found = (each for each in people if each.is_called(name) and each.id not in apart_from)
    return sorted(found, key=lambda each: (each.unnamed, -each.played, each.id))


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
