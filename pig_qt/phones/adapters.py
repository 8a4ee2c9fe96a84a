"""What the phones look at: a game that is being set up, or one that is being played."""

import os
from collections.abc import Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Signal

from pig_qt.game import Player
from pig_qt.game.class_game import MOST_NAMES
from pig_qt.game.people import FAMILY, Person
from pig_qt.models.people import People, assign_people
from pig_qt.models.wording.names import level_as_name
from pig_qt.setup.seating import Seating
from pig_qt.table.moods import Mood, layers_of

Picture = dict[str, Any]
"""All that the page shows. It has no words but names, since each phone has its own language."""


class Move(NamedTuple):
    seat: int
    do: str
    at: str


def who(player: Player) -> Picture:
    """A computer that is called after its level gets that name in the phone's language."""
    usual = not player.seats_person and player.name == level_as_name(player.kind)
    return {
        "name": player.name,
        "picture": player.portrait,
        "colour": player.colour,
        "level": player.kind if usual else None,
        "person": player.person if player.seats_person else None,
    }


class PhoneAdapter(QObject):
    """This one shows a game that is being set up."""

    changed = Signal()

    def __init__(self, seating: Seating) -> None:
        super().__init__()
        self.seating, self._stamp = seating, os.urandom(4).hex()

    def picture(self) -> Picture:
        return {
            "kind": "lobby",
            "players": [*map(who, self.seating.players)],
            "pig": layers_of(Mood.EAGER),
        }

    def play(self, moves: Sequence[Move]) -> list[str]:
        """Make moves that came together. For each: "", or the reason why not."""
        return ["late"] * len(moves)

    def has_played(self, seat: int) -> bool:
        """Whether taking this seat out would change a result."""
        return False

    def standing_in(self, seat: int) -> bool | None:
        """Whether a computer plays this seat. None if none can."""
        return None

    def stand_in(self, seat: int, computer: bool) -> None:
        pass

    def _at(self, position: int) -> str:
        """No other adapter has this, not even the same game after a restart."""
        return f"{self._stamp}-{position}"


class WaitingList:
    """Keeps those who come while there is neither a game nor a setup dialog."""

    group = FAMILY

    def __init__(self, people: People) -> None:
        self._people, self._waiting = people, list[int]()

    @property
    def players(self) -> Sequence[Player]:
        people = dict(enumerate(filter(None, map(self._people.get, self._waiting))))
        return assign_people([person.seated() for person in people.values()], people)

    @property
    def has_room(self) -> bool:
        return len(self._waiting) < MOST_NAMES

    def add_person(self, person: Person) -> None:
        self._waiting.append(person.id)

    def remove_person(self, person: int) -> None:
        self._waiting.remove(person)

    def hand_over(self, people: frozenset[int]) -> None:
        pass
