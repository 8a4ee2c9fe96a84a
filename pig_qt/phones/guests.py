"""Who has come by phone. A guest holds the seat of one person, in whatever game is on."""

from dataclasses import dataclass, field

from pig_qt.game.players import NOBODY
from pig_qt.phones.server.access import GuestList

MOST_KEPT = 300
"""Past this many, those who only watched and have gone are forgotten, the earliest first."""
FLEETING = 10.0
"""Seconds. Whoever joins and is gone so soon has hardly come to play."""


@dataclass
class Guest:
    id: str
    number: int
    person: int = NOBODY
    """Nobody, while they only watch."""
    was: int = NOBODY
    """The last person that they had."""
    may_return: bool = False
    """Whether they can have that person again without asking."""
    typed: int = NOBODY
    """The person of the last name that they typed."""
    made: int = NOBODY
    """A person whose name they typed, and who was not known before."""
    moved: bool = False
    removed: bool = False
    wants: int = NOBODY
    """The person whom they have asked the host for."""
    again: bool = False
    told: tuple[int, str] = (0, "")
    """The latest sentence for their phone, and its number."""
    here: bool = False
    address: str = ""
    joined_at: float = field(default=-FLEETING, repr=False)
    left_quickly: bool = False

    def tell(self, sentence: str) -> None:
        self.told = self.told[0] + 1, sentence

    def release(self, may_return: bool) -> None:
        self.was, self.person, self.may_return = self.person or self.was, NOBODY, may_return


class Guests:
    def __init__(self) -> None:
        self.all: dict[str, Guest] = {}
        self.locked = False
        self._numbered = 0

    def holder(self, person: int | None) -> Guest | None:
        return next(
            (guest for guest in self.all.values() if person and guest.person == person), None
        )

    def get(self, guest: str) -> Guest:
        if guest not in self.all:
            gone = (
                g.id for g in self.all.values() if not (g.here or g.person or g.was or g.removed)
            )
            if len(self.all) >= MOST_KEPT and (first := next(gone, None)):
                del self.all[first]
            self._numbered += 1
            self.all[guest] = Guest(guest, self._numbered)
        return self.all[guest]

    def guest_list(self) -> GuestList:
        seated = frozenset(guest.id for guest in self.all.values() if guest.person)
        removed = frozenset(guest.id for guest in self.all.values() if guest.removed)
        return GuestList(self.locked, frozenset(self.all), seated, removed)
