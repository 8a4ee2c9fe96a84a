"""Remembers which player used each phone, so that they are recognised when they join again."""

from functools import cached_property

from PySide6.QtCore import QObject

from pig_qt.game.people import Person
from pig_qt.models.people import People
from pig_qt.models.settings import Settings

MOST_PHONES = 1000
"""The most phones to remember. When there are more, the oldest entry is forgotten."""


class KnownPhones(QObject):
    """Remembers who used each phone.

    A phone is linked to at most one player in each group (the family, or a class). Players are
    stored by id, so renaming or merging a player does not break the link.
    """

    def __init__(self, settings: Settings, people: People, parent: QObject) -> None:
        super().__init__(parent)
        self._settings, self._people = settings, people
        people.deleted.connect(self._forget_deleted)

    def player(self, phone: str, group: int) -> Person | None:
        """Return the member of `group` who last played from this phone, if any."""
        return next((each for each in self._players(phone) if each.group == group), None)

    def remember(self, phone: str, person: Person) -> None:
        """Record that this person plays from this phone.

        A person who has no name, or is not in the database yet, is ignored.
        """
        if person.unnamed or not self._people.is_kept(person.id):
            return
        if person.id in self._ids.get(phone, ()):
            return
        others = [each.id for each in self._players(phone) if each.group != person.group]
        self._ids.pop(phone, None)
        self._ids[phone] = [*others, person.id]
        if len(self._ids) > MOST_PHONES:
            del self._ids[next(iter(self._ids))]
        self._settings.known_phones = self._ids

    def forget(self, phone: str) -> None:
        if self._ids.pop(phone, None):
            self._settings.known_phones = self._ids

    @cached_property
    def _ids(self) -> dict[str, list[int]]:
        return dict(self._settings.known_phones)

    def _players(self, phone: str) -> list[Person]:
        return list(filter(None, map(self._people.get, self._ids.get(phone, ()))))

    def _forget_deleted(self) -> None:
        left = {phone: [each.id for each in self._players(phone)] for phone in self._ids}
        if left != self._ids:
            self._ids = {phone: ids for phone, ids in left.items() if ids}
            self._settings.known_phones = self._ids
            self._settings.store_now()
