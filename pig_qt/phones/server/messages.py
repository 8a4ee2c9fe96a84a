"""The messages that the server sends to the host."""

from collections.abc import Callable
from typing import NamedTuple


class Presence(NamedTuple):
    guest: str
    here: bool
    address: str = ""


class PhoneRequest(NamedTuple):
    """A guest's request. Call `answer` from any thread, with "" or the reason for refusing."""

    guest: str
    id: str
    """Identifies the request, and stays the same if the phone repeats it."""
    do: str
    at: str
    """The game position that the request was made in."""
    name: str
    choice: str
    """The id of the person whose seat is wanted, or the picture for a new player."""
    answer: Callable[[str], None]


Message = Presence | PhoneRequest
