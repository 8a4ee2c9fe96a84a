"""Lists the computer characters, with the strength and the style of play of each."""

from enum import Enum, StrEnum, auto
from typing import Self


class Style(Enum):
    """How a player decides when to hold. `strategy.levels` implements the computers' styles."""

    PERSON = auto()
    BY_WHIM = auto()
    BY_TURN_TOTAL = auto()
    BY_SCORES = auto()
    BY_SOLVER = auto()
    """Used only by `Kind.PERFECT`, the one character that needs computed win chances."""


class Kind(StrEnum):
    """Says who plays a seat: a person, or one of the computer characters.

    Game files and settings store a member's text value, and the database stores its `key`. Never
    change or reuse a text value or a key. `strength` is used only to sort the characters. The order
    of the members in this class does not matter.
    """

    key: int
    strength: int
    style: Style

    # id, database key, strength, style
    HUMAN = "human", 0, 0, Style.PERSON
    BEGINNER = "beginner", -1, 10, Style.BY_WHIM
    STEADY = "steady", -2, 20, Style.BY_TURN_TOTAL
    SHARP = "sharp", -3, 30, Style.BY_SCORES
    PERFECT = "perfect", -4, 40, Style.BY_SOLVER

    def __new__(
        cls, id_: str, key: int = 0, strength: int = 0, style: Style = Style.PERSON
    ) -> Self:
        kind = str.__new__(cls, id_)
        kind._value_ = id_
        kind.key, kind.strength, kind.style = key, strength, style
        return kind


CHARACTERS = tuple(sorted((kind for kind in Kind if kind.key), key=lambda kind: kind.strength))
"""The computer characters, weakest first."""

GRADES = (Kind.BEGINNER, Kind.STEADY, Kind.SHARP, Kind.PERFECT)
"""The characters that a player's choices are measured against.

Grades are stored as positions in this tuple, so do not add new characters to it.
"""
