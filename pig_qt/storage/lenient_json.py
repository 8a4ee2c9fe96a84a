"""JSON as people save it and type it."""

import json
import re

from pig_qt.game.text import QT_TR_NOOP
from pig_qt.storage.errors import GameFileError
from pig_qt.storage.text_files import decode

TWICE = object()
"""The value of a key that an object has twice, with different values."""

# A closing quote is optional, so that one pass is enough even for a string that never ends.
_PIECES = (
    r'(?is)(?P<string>"(?:[^"\\]++|\\.)*+"?)|[“„”](?P<curly>[^“”"]*+)[“”"]?'
    r"|(?P<gap>,(?=(?:\s|//[^\n]*+)*+[]}])|(?://|```)[^\n]*+|[^\S\n]|[\u200b\ufeff\x1a])"
    r"|(?P<word>true|false)"
)


def load(data: bytes) -> object:
    """The value in `data`, with each key `squashed`. Raises `GameFileError`."""
    text = decode(data).replace("\r\n", "\n").replace("\r", "\n")
    if not text.strip():
        raise GameFileError(QT_TR_NOOP("The file is empty."))
    mended = re.sub(_PIECES, _mend, text)
    try:
        return json.loads(mended, strict=False, object_pairs_hook=_object)
    except json.JSONDecodeError as error:
        if not mended.lstrip().startswith("{"):
            problem = QT_TR_NOOP("This is not a Pig game: it is not JSON text.")
        elif not mended[error.pos :].strip() or error.msg.startswith("Unterminated"):
            problem = QT_TR_NOOP("The file is cut short: its JSON stops unfinished at line {line}.")
        else:
            problem = QT_TR_NOOP("The file is not valid JSON at line {line}, column {column}.")
        raise GameFileError(problem, line=error.lineno, column=error.colno) from None
    except RecursionError:
        raise GameFileError(QT_TR_NOOP("The file’s brackets are nested too deeply.")) from None
    except ValueError:
        raise GameFileError(QT_TR_NOOP("The file has a number that is far too large.")) from None


def squashed(word: str) -> str:
    """The same for `finish_round`, `finishRound` and `Finish Round`."""
    return re.sub(r"[-_:\s]", "", word.lower())


def _mend(piece: re.Match[str]) -> str:
    """Outside strings: curly quotes, odd spaces, comments, a last comma, TRUE."""
    if piece["curly"] is not None:
        return f'"{piece["curly"]}"'
    return piece["string"] or (" " if piece["gap"] else piece[0].lower())


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    result: dict[str, object] = {}
    for key, value in pairs:
        key = squashed(key)
        result[key] = TWICE if key in result and result[key] != value else value
    return result
