"""Adds guests' players to the game that is being played, and lets their phones control them."""

from collections.abc import Sequence

from pig_qt.game import Player
from pig_qt.game.class_moves import Join
from pig_qt.game.people import Person
from pig_qt.game.players import NOBODY
from pig_qt.models.deleted_players import replacement_in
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
        self._game.expel(seat, replacement_in(self._game.current))

    def hand_over(self, people: frozenset[int]) -> None:
        seats = (seat for seat, player in enumerate(self.players) if player.person in people)
        self._table.seats.hand_over(frozenset(seats), self._phones)
        self._table.computers.reconsider()
