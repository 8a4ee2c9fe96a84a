"""Holds the guests who arrive while there is neither a game nor a setup dialog."""

from collections.abc import Sequence

from pig_qt.game import Player
from pig_qt.game.class_game import MOST_NAMES
from pig_qt.game.people import FAMILY, Person
from pig_qt.models.people import People, assign_people


class WaitingList:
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
