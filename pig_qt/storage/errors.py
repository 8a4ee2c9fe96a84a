"""Errors that a player gets to read."""

import json
from collections.abc import Callable
from pathlib import Path

from pig_qt.languages import QT_TR_NOOP

_COMMON_REASONS = (
    QT_TR_NOOP("No space left on device"),
    QT_TR_NOOP("Permission denied"),
    QT_TR_NOOP("No such file or directory"),
    QT_TR_NOOP("Read-only file system"),
    QT_TR_NOOP("database is locked"),
)
"""As the system and SQLite say them."""


class Phrase(str):
    """A value of an error that is translated with its sentence, as a user's text never is."""


class ReadableError(Exception):
    """An error for a player to read. It keeps its sentence apart from its values, to translate."""

    def __init__(self, template: str, **values: object) -> None:
        super().__init__(template)
        self.template, self.values = template, values

    def text(self, translate: Callable[[str], str] = str) -> str:
        """The message, with its sentence put through `translate`."""
        sentence = translate(self.template)
        phrases = {k: translate(v) for k, v in self.values.items() if isinstance(v, Phrase)}
        return sentence.format(**self.values | phrases) if self.values else sentence

    def __str__(self) -> str:
        return self.text()


class GameFileError(ReadableError):
    """This is not a game that can be read. The message names the cause."""


class HistoryError(ReadableError):
    """The history cannot be read or changed just now."""


class OwnMistake(HistoryError):
    """Neither the disk nor the file is to blame, so waiting will not help."""


class DamagedGame(HistoryError):
    """One game cannot be read. The others can."""


class HistorySetAside(HistoryError):
    """The database was damaged and has been moved. The next use starts a new one."""

    def __init__(self, path: Path) -> None:
        template = QT_TR_NOOP("The history was damaged, so a new one begins. The old one is {path}")
        super().__init__(template, path=path)


def reason_for(error: Exception) -> str:
    """The cause in the system's words, as a `Phrase` if it is a common one."""
    reason = getattr(error, "strerror", None) or str(error)
    return Phrase(reason) if reason in _COMMON_REASONS else reason


def excerpt(value: object) -> str:
    """Enough of a value from a file to find it by, safe to print."""
    if isinstance(value, list | dict):
        return "[…]" if isinstance(value, list) else "{…}"
    text = repr(value)[1:-1] if isinstance(value, str) else json.dumps(value)
    text = text if len(text) <= 30 else f"{text[:29]}…"
    return f"“{text}”" if isinstance(value, str) else text
