"""The people of a data folder, and their groups. A person is identified by id, not by name."""

import time
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import NamedTuple, TypeVar

from pig_qt.game.players import NOBODY, Help, Player, name_key

T = TypeVar("T")

FAMILY = 1
"""The id of the family's group, which always exists. Every other group is a class."""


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
    """Whether this stands for anybody who plays in a blank seat, and is named after its colour."""
    played: float = 0
    """When they last started a game, in seconds since 1970."""

    def is_called(self, name: str) -> bool:
        return name_key(self.name) == name_key(name)

    def seated(self, player: Player | None = None) -> Player:
        """Return this person as a player, keeping the colour, kind and head start of `player`."""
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
    """The id of the entry's owner, or `NOBODY` for an entry such as a team's."""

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
    """Return an id that is higher than any before, and small enough for JSON.

    It comes from the clock, so the database is not needed.
    """
    return next(_IDS)


def rarest(choices: Sequence[T], used: Iterable[T], wanted: T | None = None) -> T:
    """Return a least used choice: `wanted` if it is one of them, and otherwise the first."""
    counts = Counter(used)
    return min(choices, key=lambda choice: (counts[choice], choice != wanted))


def apart(wishes: Sequence[T], choices: Sequence[T]) -> list[T]:
    """Return the wishes, with each repeated one replaced by an unused choice while any is left."""
    free, given = [choice for choice in choices if choice not in wishes], list[T]()
    for wish in wishes:
        given.append(free.pop(0) if wish in given and free else wish)
    return given
