"""Decides which phones are admitted."""

import hashlib
import re
import secrets
from contextlib import suppress
from typing import NamedTuple, TypeGuard

from pig_qt.phones.server import limits
from pig_qt.phones.server.limits import Allowance, Refusal

LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
"""The characters of an invitation code. None of them looks like another."""

LENGTH = 6


def new_code() -> str:
    return "".join(secrets.choice(LETTERS) for _ in range(LENGTH))


def is_code(text: object) -> bool:
    return isinstance(text, str) and bool(re.fullmatch(f"[{LETTERS}]{{{LENGTH}}}", text))


def is_token(text: object) -> TypeGuard[str]:
    return isinstance(text, str) and bool(re.fullmatch("[0-9a-f]{32}", text))


def guest_of(token: object) -> str:
    """Return the public guest id for a secret token. It is a hash, so the token stays secret."""
    if not is_token(token):
        raise Refusal(400, "malformed")
    return hashlib.sha256(token.encode()).hexdigest()[:20]


class GuestList(NamedTuple):
    """Which guests are known, playing or removed, and whether new ones may join."""

    locked: bool = False
    known: frozenset[str] = frozenset()
    seated: frozenset[str] = frozenset()
    """The guests who control a player. The server always has room for them."""
    removed: frozenset[str] = frozenset()


class AccessControl:
    def __init__(self, code: str) -> None:
        self.guests = GuestList()
        self._code = code.encode()
        self._old_codes: dict[bytes, str] = {}
        """Earlier invitation codes, each with the key of the message for phones that use it."""
        self._guesses, self._all_guesses = Allowance(limits.GUESSES), Allowance(limits.ALL_GUESSES)

    def change_code(self, code: str, farewell: str) -> None:
        self._old_codes[self._code] = farewell
        self._code = code.encode()

    def suspects(self, address: str, guest: str) -> bool:
        """Return True if the response must be delayed, because somebody seems to be guessing codes.

        A request with the right code is delayed too. Otherwise a quick response would tell the
        guesser that the code was right. Guests who are already known are never delayed.
        """
        guessing = min(self._guesses.left(address), self._all_guesses.left("")) < 1
        return guessing and guest not in self.guests.known

    def admit(self, address: str, code: object, guest: str) -> None:
        """Raise `Refusal` unless the code is right and the guest is allowed in."""
        given = code.strip().upper().encode(errors="replace") if isinstance(code, str) else b""
        if not secrets.compare_digest(given, self._code):
            if given in self._old_codes:
                raise Refusal(403, self._old_codes[given])
            with suppress(Refusal):
                self._guesses.spend(address)
                self._all_guesses.spend("")
            raise Refusal(403, "wrongCode")
        if guest in self.guests.removed:
            raise Refusal(403, "removed")
        if self.guests.locked and guest not in self.guests.known:
            raise Refusal(403, "locked")
