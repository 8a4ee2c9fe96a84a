"""The guests who have joined by phone. A guest is one browser, and controls at most one player."""

from dataclasses import dataclass
from enum import StrEnum

from pig_qt.game.players import NOBODY
from pig_qt.phones.server.access import GuestList

MOST_KEPT = 300
"""The most guests to remember. To make room, Pig forgets old guests who left without playing."""


class GuestState(StrEnum):
    NEW = "new"
    """The guest has never played, and can pick any free player without asking the host."""
    PLAYING = "playing"
    """The guest plays as `Guest.player` in every game that includes this player."""
    LEFT = "left"
    """The guest stopped playing or was left out of a game, and can return without asking."""
    UNSEATED = "unseated"
    """The host or another phone took over the guest's player. To play again, the guest must ask."""
    REMOVED = "removed"
    """The host removed the guest, who cannot connect until the host lets them in again."""


@dataclass
class Guest:
    id: str
    number: int
    state: GuestState = GuestState.NEW
    player: int = NOBODY
    """The id of the player that the guest plays as, or last played as."""
    wants: int = NOBODY
    """The id of the player that the guest wants to play as, while the host has yet to answer."""
    typed: int = NOBODY
    """The id of the unsaved player that was created when the guest last typed a new name."""
    made: int = NOBODY
    """The id of the last player that the guest created by typing a name, and then played as.

    Removing the guest can delete this player.
    """
    told: tuple[int, str] = (0, "")
    """The latest message for the phone: a counter that marks it as new, and the key of its text."""
    again: bool = False
    """Whether the guest has asked for another game."""
    here: bool = False
    """Whether the phone is connected."""

    @property
    def person(self) -> int:
        """The id of the player that the guest controls now, or `NOBODY`."""
        return self.player if self.state is GuestState.PLAYING else NOBODY

    @property
    def removed(self) -> bool:
        return self.state is GuestState.REMOVED

    def may_return_to(self, player: int) -> bool:
        return player == self.player and self.state in (GuestState.PLAYING, GuestState.LEFT)

    def tell(self, message: str) -> None:
        self.told = self.told[0] + 1, message

    def play_as(self, player: int) -> None:
        self.state, self.player, self.wants = GuestState.PLAYING, player, NOBODY

    def leave_seat(self) -> None:
        if self.state is GuestState.PLAYING:
            self.state = GuestState.LEFT

    def lose_seat(self, message: str) -> None:
        self.state = GuestState.UNSEATED
        self.tell(message)

    def start_afresh(self) -> None:
        """Forget which player the guest was. A guest whom the host has removed stays removed."""
        self.player = self.wants = self.typed = self.made = NOBODY
        if not self.removed:
            self.state = GuestState.NEW


class Guests:
    def __init__(self, group: int = NOBODY) -> None:
        self.group = group
        """The invited group: `FAMILY`, the id of a class, or `NOBODY` if it is not decided yet."""
        self.all: dict[str, Guest] = {}
        self.locked = False
        self._numbered = 0

    def holder(self, person: int | None) -> Guest | None:
        """Return the guest who controls the player with this id, or None."""
        return next(
            (guest for guest in self.all.values() if person and guest.person == person), None
        )

    def get(self, guest: str) -> Guest:
        """Return the guest with this id, adding them if they are new."""
        if guest not in self.all:
            gone = (g.id for g in self.all.values() if g.state is GuestState.NEW and not g.here)
            if len(self.all) >= MOST_KEPT and (first := next(gone, None)):
                del self.all[first]
            self._numbered += 1
            self.all[guest] = Guest(guest, self._numbered)
        return self.all[guest]

    def guest_list(self) -> GuestList:
        seated = frozenset(guest.id for guest in self.all.values() if guest.person)
        removed = frozenset(guest.id for guest in self.all.values() if guest.removed)
        return GuestList(self.locked, frozenset(self.all), seated, removed)
