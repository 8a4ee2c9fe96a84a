"""The messages that pass between the server's thread and the window's thread."""

from collections.abc import Callable, Mapping
from typing import NamedTuple


class Update(NamedTuple):
    """What the phones are to show, as JSON objects."""

    shared: bytes
    private: Mapping[str, bytes]
    """Extra JSON objects by guest id. Each is merged into `shared` for that guest only."""

    def for_guest(self, guest: str) -> bytes:
        private = self.private.get(guest)
        return b"%s,%s" % (self.shared[:-1], private[1:]) if private else self.shared


class Presence(NamedTuple):
    """A message that a phone has connected or disconnected."""

    guest: str
    here: bool


class PhoneRequest(NamedTuple):
    """A request from a guest's phone.

    To reply, call `answer` with "" for success, or with the reason for refusing. Any thread may
    call it.
    """

    guest: str
    id: str
    """Identifies the request, and stays the same if the phone repeats it."""
    do: str
    at: str
    """The game position that the request was made in."""
    name: str
    choice: str
    """The id of the player that the guest picked, or the avatar for their new player."""
    answer: Callable[[str], None]


Message = Presence | PhoneRequest
