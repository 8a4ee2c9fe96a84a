"""Adds guests' players to the game that is being played, and lets their phones control them."""

from collections.abc import Sequence

from pig_qt.game import Player
from pig_qt.game.class_moves import Join
from pig_qt.game.people import Person
from pig_qt.game.players import NAMELESS, NOBODY
from pig_qt.models.wording.names import level_as_name
from pig_qt.strategy.levels import STAND_IN
from pig_qt.table.remote import PhoneDriver
from pig_qt.table.table import Table


class TableSeating:
    def __init__(self, table: Table, phones: PhoneDriver) -> None:
        self._table, self._game, self._phones = table, table.game, phones

    @property
    def group(self) -> int:
        record = self._game.record
        return (record.player_group if record else None) or NOBODY

    @property
    def players(self) -> Sequence[Player]:
        return self._game.players

    @property
    def has_room(self) -> bool:
        presenter = self._table.presenter
        return presenter is not None and presenter.has_room

    def add_person(self, person: Person) -> None:
        self._game.seat(Join(person.name, person.seated(), remote=True))

    def remove_person(self, person: int) -> None:
        seat = [player.person for player in self.players].index(person)
        # Once the game has begun, beating the seat must not earn a character's trophy.
        nameless = Player(NAMELESS, STAND_IN, shared=True, person=NOBODY)
        character = Player(level_as_name(STAND_IN), STAND_IN)
        self._game.expel(seat, nameless if self._game.current.moves else character)

    def hand_over(self, people: frozenset[int]) -> None:
        seats = (seat for seat, player in enumerate(self.players) if player.person in people)
        self._table.seats.hand_over(frozenset(seats), self._phones)
        self._table.computers.reconsider()
