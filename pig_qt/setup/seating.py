"""The seats of a game that is being set up, as a guest with a phone can use them."""

from collections.abc import Sequence
from typing import Protocol

from pig_qt.game import Player
from pig_qt.game.people import Person


class Seating(Protocol):
    """Seats that guests can take, and add to."""

    @property
    def group(self) -> int: ...

    @property
    def players(self) -> Sequence[Player]:
        """The players, in the order of their seats."""

    @property
    def has_room(self) -> bool: ...

    def add_person(self, person: Person) -> None: ...

    def remove_person(self, person: int) -> None: ...

    def hand_over(self, people: frozenset[int]) -> None:
        """Note that phones hold the seats of these people, and no other seats."""
