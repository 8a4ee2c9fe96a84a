"""Reads JSON that people have edited by hand, forgiving common mistakes and spellings."""

import json
import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

from pig_qt.languages import QT_TR_NOOP
from pig_qt.storage.errors import GameFileError, excerpt
from pig_qt.storage.text_files import decode

TWICE = object()
"""Replaces the value of a key that one object gives twice, with different values."""

# A closing quote is optional, so that one pass is enough even for a string that never ends.
_PIECES = (
    r'(?is)(?P<string>"(?:[^"\\]++|\\.)*+"?)|[“„”](?P<curly>[^“”"]*+)[“”"]?'
    r"|(?P<gap>,(?=(?:\s|//[^\n]*+)*+[]}])|(?://|```)[^\n]*+|[^\S\n]|[\u200b\ufeff\x1a])"
    r"|(?P<word>true|false)"
)


def load(data: bytes) -> object:
    """Parse JSON, accepting comments, curly quotes and trailing commas.

    Object keys are normalised by `squashed`, so "Finish Round" becomes "finishround". Raises
    `GameFileError`.
    """
    text = decode(data).replace("\r\n", "\n").replace("\r", "\n")
    if not text.strip():
        raise GameFileError(QT_TR_NOOP("The file is empty."))
    mended = re.sub(_PIECES, _mend, text)
    try:
        return json.loads(mended, strict=False, object_pairs_hook=_object)
    except json.JSONDecodeError as error:
        if not mended.lstrip().startswith("{"):
            problem = QT_TR_NOOP("This is not a Pig game: it is not JSON text.")
        elif not mended[error.pos :].rstrip(
            "\N{REPLACEMENT CHARACTER}"
        ).strip() or error.msg.startswith("Unterminated"):
            problem = QT_TR_NOOP("The file is incomplete: it ends unexpectedly at line {line}.")
        else:
            problem = QT_TR_NOOP("The file is not valid JSON at line {line}, column {column}.")
        raise GameFileError(problem, line=error.lineno, column=error.colno) from None
    except RecursionError:
        raise GameFileError(QT_TR_NOOP("The file’s brackets are nested too deeply.")) from None
    except ValueError:
        raise GameFileError(QT_TR_NOOP("The file has a number that is far too large.")) from None


def squashed(word: str) -> str:
    """Return the word in lower case and without separators, for comparing keys.

    `finish_round`, `finishRound` and `Finish Round` all become `finishround`.
    """
    return re.sub(r"[-_:\s]", "", word.lower())


def _mend(piece: re.Match[str]) -> str:
    """Return valid JSON text for one match of `_PIECES`.

    Curly quotes become straight ones, and `True` becomes `true`. Comments, trailing commas and
    unusual spaces become a plain space. A proper string is unchanged.
    """
    if piece["curly"] is not None:
        return f'"{piece["curly"]}"'
    return piece["string"] or (" " if piece["gap"] else piece[0].lower())


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    result: dict[str, object] = {}
    for key, value in pairs:
        key = squashed(key)
        result[key] = TWICE if key in result and result[key] != value else value
    return result


T = TypeVar("T")

SPELLINGS = {
    "finish_round": ("finish the round", "finishing the round"),
    "colour": ("color",),
    "helped": ("with help",),
    "practice": ("practise",),
}
"""Other names for keys. Letter case, spaces, hyphens and underscores never matter."""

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
    """Looks up fields in one or more JSON objects. Each method can raise `GameFileError`."""

    def __init__(self, *objects: Mapping[str, object]) -> None:
        self._objects = objects

    def values(self, key: str) -> list[object]:
        """Return every value that is given for `key`, under any of its spellings."""
        found = [each[word] for each in self._objects for word in spellings(key) if word in each]
        if any(value is TWICE for value in found):
            raise GameFileError(
                QT_TR_NOOP("“{key}” is given twice, with different values."), key=key
            )
        return found

    def get(self, key: str, kind: type[T]) -> T | None:
        return self._agreed(key, lambda value: typed(value, kind, f"“{key}”"))

    def need(self, key: str, kind: type[T]) -> T:
        value = self.get(key, kind)
        if value is None:
            raise GameFileError(QT_TR_NOOP("“{key}” is missing."), key=key)
        return value

    def choice(self, key: str, allowed: Mapping[str, Sequence[str]]) -> str | None:
        """Return which of the `allowed` choices the field `key` holds, or None if it is missing.

        `allowed` maps each choice to the other names by which a file may call it.
        """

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
    """Check that `value` has the type `kind`, and return it.

    A number or a boolean in quotes, such as "20" or "true", is converted. A value of the wrong type
    raises `GameFileError`. `what` is the name of the value in the error message.
    """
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
