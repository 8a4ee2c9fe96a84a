"""The saved players, and the groups (the family or a class) that they belong to.

A saved player is a `Person`, and is identified by id rather than by name.
"""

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
    """Whether this is a placeholder, such as "Red", for anybody who plays without typing a name."""
    played: float = 0
    """When they last started a game, in seconds since 1970."""

    def is_called(self, name: str) -> bool:
        return name_key(self.name) == name_key(name)

    def seated(self, player: Player | None = None) -> Player:
        """Return a `Player` that represents this person in a game.

        Pass `player` to put this person into an existing seat. The colour, kind and head start are
        then copied from `player`.
        """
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
    """Return everybody in `people` who has this name, with the likeliest match first.

    People whose ids are in `apart_from` are left out. Names are compared by `name_key`, which
    ignores differences such as letter case. All look-ups by name use this function.

    People with real names come before people with placeholder names, such as "Red". Ties go to
    whoever played most recently, and then to whoever was added first.
    """
    found = (each for each in people if each.is_called(name) and each.id not in apart_from)
    return sorted(found, key=lambda each: (each.unnamed, -each.played, each.id))


class LeagueRow(NamedTuple):
    """One entry in a league of strategies, with its name and numbers kept as typed text."""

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
    """Return a new id for a person or a group, without using the database.

    Ids count up from the time at which Pig started, so each is higher than earlier ones. They are
    small enough to be exact in JSON.
    """
    return next(_IDS)


def rarest(choices: Sequence[T], used: Iterable[T], wanted: T | None = None) -> T:
    """Return the item of `choices` that occurs least often in `used`.

    A tie goes to `wanted` if it is among the tied items. Otherwise the earliest tied item wins.
    """
    counts = Counter(used)
    return min(choices, key=lambda choice: (counts[choice], choice != wanted))


def apart(wishes: Sequence[T], choices: Sequence[T]) -> list[T]:
    """Give each player a different item, such as a colour, and return the items in order.

    `wishes` has the item that each player wants, and `choices` has all the possible items. If two
    players want red, the second gets the first colour that nobody wants. If no such colour is left,
    both get red.
    """
    free, given = [choice for choice in choices if choice not in wishes], list[T]()
    for wish in wishes:
        given.append(free.pop(0) if wish in given and free else wish)
    return given
