"""Errors whose messages are shown to the player."""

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
"""Common messages from the system and SQLite, listed here so that they are translated."""


class Phrase(str):
    """Marks a placeholder value in an error message as text to translate.

    Other values, such as a player's name, are inserted unchanged.
    """


class ReadableError(Exception):
    """An error to show to the player.

    Its message is stored as a template and placeholder values, so that it can be translated later.
    """

    def __init__(self, template: str, **values: object) -> None:
        super().__init__(template)
        self.template, self.values = template, values

    def text(self, translate: Callable[[str], str] = str) -> str:
        """Return the message, translated by `translate`."""
        sentence = translate(self.template)
        phrases = {k: translate(v) for k, v in self.values.items() if isinstance(v, Phrase)}
        return sentence.format(**self.values | phrases) if self.values else sentence

    def __str__(self) -> str:
        return self.text()


class GameFileError(ReadableError):
    """A game file cannot be read or written. The message names the cause."""


class HistoryError(ReadableError):
    """The history cannot be read or changed just now."""


class OwnMistake(HistoryError):
    """A database operation failed because of a bug in Pig's SQL, so trying again will not help."""


class DamagedGame(HistoryError):
    """One stored game cannot be read, although the database works."""


class HistorySetAside(HistoryError):
    """The database file was damaged and has been renamed. The next use creates an empty one."""

    def __init__(self, path: Path) -> None:
        template = QT_TR_NOOP(
            "Your game history was damaged, so Pig has started a new one. The damaged file is "
            "kept at {path}"
        )
        super().__init__(template, path=path)


def reason_for(error: Exception) -> str:
    """Return the system's reason for an error, as a translatable `Phrase` if it is a common one."""
    reason = getattr(error, "strerror", None) or str(error)
    return Phrase(reason) if reason in _COMMON_REASONS else reason


def excerpt(value: object) -> str:
    """Return a short, printable excerpt of a value from a file, for an error message."""
    if isinstance(value, list | dict):
        return "[…]" if isinstance(value, list) else "{…}"
    text = repr(value)[1:-1] if isinstance(value, str) else json.dumps(value)
    text = text if len(text) <= 30 else f"{text[:29]}…"
    return f"“{text}”" if isinstance(value, str) else text
