"""Holds the guests who arrive while there is neither a game nor a setup dialog."""

from collections.abc import Sequence

from pig_qt.game import Player
from pig_qt.game.class_game import MOST_NAMES
from pig_qt.game.people import FAMILY, Person
from pig_qt.models.people import People, assign_people
from pig_qt.setup.people_rows import by_name


class WaitingList:
    """The list of players while there is no game. For a class, it includes every pupil."""

    def __init__(self, people: People, group: int = FAMILY) -> None:
        self._people, self.group, self._waiting = people, group, list[int]()

    @property
    def players(self) -> Sequence[Player]:
        pupils = {} if self.group == FAMILY else self._people.labelled(self.group)
        guests = (self._people.get(each) for each in self._waiting if each not in pupils)
        people = dict(enumerate([*by_name([*pupils.values()]), *filter(None, guests)]))
        return assign_people([person.seated() for person in people.values()], people)

    @property
    def has_room(self) -> bool:
        return len(self._waiting) < MOST_NAMES

    def add_person(self, person: Person) -> None:
        self._waiting.append(person.id)

    def remove_person(self, person: int) -> None:
        self._waiting = [each for each in self._waiting if each != person]

    def hand_over(self, people: frozenset[int]) -> None:
        pass
