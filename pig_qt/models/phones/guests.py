"""Who has come by phone. A guest holds the seat that has their name, in whatever game is on."""

from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal

from pig_qt.game import name_key
from pig_qt.server.access import GuestList

MOST_KEPT = 300
"""Past this many, those who have gone are forgotten, the earliest first."""


@dataclass
class Guest:
    id: str
    number: int
    name: str = ""
    """Empty while they only watch."""
    added: str = ""
    """The name that they typed to join."""
    was: str = ""
    """The name that they had when they were removed, by which the host knows them."""
    here: bool = False
    removed: bool = False


class Guests(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.all: dict[str, Guest] = {}
        self.locked = False
        self._numbered = 0

    def holders(self) -> dict[str, Guest]:
        """By the key of each name that is held."""
        return {name_key(guest.name): guest for guest in self.all.values() if guest.name}

    def get(self, guest: str) -> Guest:
        if guest not in self.all:
            self._numbered += 1
            self.all[guest] = Guest(guest, self._numbered)
        return self.all[guest]

    def note_presence(self, guest: Guest, here: bool) -> None:
        guest.here = here
        # Behind a lock, even one who only watches must be known, to come back after a reload.
        if not (here or guest.name or guest.removed or self.locked):
            del self.all[guest.id]
        self.changed.emit()

    def forget_some(self, seated: frozenset[str]) -> None:
        gone = [g.id for g in self.all.values() if not g.here and g.id not in seated]
        for guest in gone[: max(0, len(self.all) - MOST_KEPT)]:
            del self.all[guest]

    def call(self, guest: Guest, name: str) -> None:
        """With no name, they give up their seat."""
        guest.name = name
        self.changed.emit()

    def remove(self, guest: Guest, removed: bool = True) -> None:
        guest.removed, guest.was, guest.name = removed, guest.name or guest.was, ""
        self.changed.emit()

    def lock(self, locked: bool) -> None:
        self.locked = locked
        self.changed.emit()

    def guest_list(self, seated: frozenset[str]) -> GuestList:
        removed = frozenset(guest.id for guest in self.all.values() if guest.removed)
        return GuestList(self.locked, frozenset(self.all), seated, removed)
