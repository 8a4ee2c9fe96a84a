"""Who gets in."""

import hashlib
import re
import secrets
from collections.abc import Collection
from typing import NamedTuple

from pig_qt.server import limits
from pig_qt.server.limits import Allowance, Refusal

LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
"""None can be taken for another."""

LENGTH = 6


def new_code() -> str:
    return "".join(secrets.choice(LETTERS) for _ in range(LENGTH))


def is_code(text: object) -> bool:
    return isinstance(text, str) and bool(re.fullmatch(f"[{LETTERS}]{{{LENGTH}}}", text))


def guest_of(token: object) -> str:
    """The name under which a token's owner is known. Others may see it: it opens nothing."""
    if not isinstance(token, str) or not re.fullmatch("[0-9a-f]{32}", token):
        raise Refusal(400, "malformed")
    return hashlib.sha256(token.encode()).hexdigest()[:20]


class GuestList(NamedTuple):
    """What the host has decided."""

    locked: bool = False
    known: frozenset[str] = frozenset()
    seated: frozenset[str] = frozenset()
    """There is always room for these."""
    removed: frozenset[str] = frozenset()


class AccessControl:
    def __init__(self, code: str) -> None:
        self.guests = GuestList()
        self._code = code.encode()
        self._guesses, self._all_guesses = Allowance(limits.GUESSES), Allowance(limits.ALL_GUESSES)

    def admit(self, address: str, code: object, token: object, present: Collection[str]) -> str:
        """The guest. Raises `Refusal`."""
        guest = guest_of(token)
        known = guest in self.guests.known or guest in present
        # Past the allowance even the right code is refused, or else the refusal would tell.
        # Those who are in already do not suffer for a neighbour's guesses.
        if not known and min(self._guesses.left(address), self._all_guesses.left("")) < 1:
            raise Refusal(429, "slowDown")
        given = code.strip().upper().encode(errors="replace") if isinstance(code, str) else b""
        if not secrets.compare_digest(given, self._code):
            self._guesses.spend(address)
            self._all_guesses.spend("")
            raise Refusal(403, "wrongCode")
        if guest in self.guests.removed:
            raise Refusal(403, "removed")
        if self.guests.locked and not known:
            raise Refusal(403, "locked")
        if len(present) >= limits.GUESTS and guest not in {*present, *self.guests.seated}:
            raise Refusal(429, "full")
        return guest
