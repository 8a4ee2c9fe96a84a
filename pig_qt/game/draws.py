"""Choices that look like chance, and follow from a text."""

import hashlib
from collections.abc import Sequence
from itertools import count
from typing import TypeVar

T = TypeVar("T")


class Draws:
    """The same on every machine and Python. No game is played with them."""

    def __init__(self, seed: str) -> None:
        self._seed, self._numbers = seed, count()

    def choice(self, among: Sequence[T]) -> T:
        digest = hashlib.sha256(f"{self._seed} {next(self._numbers)}".encode()).digest()
        return among[int.from_bytes(digest[:8]) % len(among)]
