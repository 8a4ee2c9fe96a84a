"""What the server tells the host."""

from collections.abc import Callable
from typing import NamedTuple


class Presence(NamedTuple):
    guest: str
    here: bool
    address: str = ""


class PhoneRequest(NamedTuple):
    """A guest's request. `answer` takes "" or the reason for a refusal, from any thread."""

    guest: str
    id: str
    """The same if the request is repeated."""
    do: str
    at: str
    """The position that it is meant for."""
    name: str
    choice: str
    """The person whose seat is wanted, or the picture for a new one."""
    answer: Callable[[str], None]


Message = Presence | PhoneRequest
