"""Pseudo-random choices that are determined by a seed text."""

import hashlib
from collections.abc import Sequence
from itertools import count
from typing import TypeVar

T = TypeVar("T")


class Draws:
    """Makes pseudo-random choices that depend only on a seed.

    A seed gives the same choices on every machine and Python version. This class is never used to
    roll a game's dice.
    """

    def __init__(self, seed: str) -> None:
        self._seed, self._numbers = seed, count()

    def choice(self, among: Sequence[T]) -> T:
        digest = hashlib.sha256(f"{self._seed} {next(self._numbers)}".encode()).digest()
        return among[int.from_bytes(digest[:8]) % len(among)]
