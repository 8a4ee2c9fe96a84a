"""The fields of a typed file: found by any usual spelling, and checked."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

from pig_qt.game.text import QT_TR_NOOP
from pig_qt.storage.errors import GameFileError, excerpt
from pig_qt.storage.lenient_json import TWICE, squashed

T = TypeVar("T")

SPELLINGS = {
    "finish_round": ("finish the round", "finishing the round"),
    "colour": ("color",),
    "helped": ("with help",),
    "practice": ("practise",),
}
"""Besides those that differ only in letter case, spaces, hyphens and underscores."""

_TRUTHS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}
_WRONG_TYPE = {
    str: QT_TR_NOOP("{what} must be text in quotes, not {value}."),
    int: QT_TR_NOOP("{what} must be a whole number, not {value}."),
    bool: QT_TR_NOOP("{what} must be true or false, not {value}."),
    list: QT_TR_NOOP("{what} must be a list in square brackets, not {value}."),
    dict: QT_TR_NOOP("{what} must be an object in curly brackets, not {value}."),
}


def spellings(key: str) -> list[str]:
    return [squashed(word) for word in (key, *SPELLINGS.get(key, ()))]


class Fields:
    """One or more objects, read as one. Each method raises `GameFileError`."""

    def __init__(self, *objects: Mapping[str, object]) -> None:
        self._objects = objects

    def values(self, key: str) -> list[object]:
        """All that is given for `key`, as it was typed."""
        found = [each[word] for each in self._objects for word in spellings(key) if word in each]
        if any(value is TWICE for value in found):
            raise GameFileError(QT_TR_NOOP("“{key}” is given twice, and the two differ."), key=key)
        return found

    def get(self, key: str, kind: type[T]) -> T | None:
        return self._agreed(key, lambda value: typed(value, kind, f"“{key}”"))

    def need(self, key: str, kind: type[T]) -> T:
        value = self.get(key, kind)
        if value is None:
            raise GameFileError(QT_TR_NOOP("“{key}” is missing."), key=key)
        return value

    def choice(self, key: str, allowed: Mapping[str, Sequence[str]]) -> str | None:
        """One of the keys of `allowed`, whose values are its other names."""

        def meaning(value: object) -> str:
            text = typed(value, str, f"“{key}”")
            for each, names in allowed.items():
                if squashed(text) in map(squashed, (each, *names)):
                    return each
            problem = QT_TR_NOOP("“{key}” must be one of {allowed}, not {value}.")
            raise GameFileError(problem, key=key, allowed=", ".join(allowed), value=excerpt(text))

        return self._agreed(key, meaning)

    def _agreed(self, key: str, meaning: Callable[[object], T]) -> T | None:
        values = self.values(key)
        meanings = list(map(meaning, values))
        for value, meant in zip(values, meanings, strict=True):
            if meant != meanings[0]:
                raise disagreement(key, values[0], value)
        return meanings[0] if meanings else None


def disagreement(key: str, one: object, other: object) -> GameFileError:
    problem = QT_TR_NOOP("“{key}” is given twice: as {one}, and as {other}. Keep one of them.")
    return GameFileError(problem, key=key, one=excerpt(one), other=excerpt(other))


def typed(value: object, kind: type[T], what: str) -> T:
    """`value`, which may be a number or a truth value in quotes."""
    meant: Any = value
    if isinstance(value, str) and kind is int and re.fullmatch(r"\s*\d{1,18}\s*", value):
        meant = int(value.strip())
    elif isinstance(value, str | int) and kind is bool:
        meant = _TRUTHS.get(squashed(str(value)))
    elif isinstance(value, float) and kind is int and value.is_integer():
        meant = int(value)
    if type(meant) is kind:
        return meant
    raise GameFileError(_WRONG_TYPE[kind], what=what, value=excerpt(value))
