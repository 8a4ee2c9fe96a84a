"""Preferences, typed. A missing or damaged value reads as its default."""

from __future__ import annotations

import json
from collections.abc import Callable
from contextlib import suppress
from enum import StrEnum
from pathlib import Path
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, QSettings, Signal

from pig_qt.languages import spoken
from pig_qt.models.pace import Pace
from pig_qt.models.setup import Setup

T = TypeVar("T")

VERSION = 2


class Theme(StrEnum):
    SYSTEM = "system"
    LIGHT = "light"
    DARK = "dark"


class Setting(Generic[T]):
    """One value, kept as text: `QSettings` gives other types back differently by platform."""

    def __init__(
        self, default: T, parse: Callable[[str], T], write: Callable[[T], str] = str
    ) -> None:
        self._default, self._parse, self._write = default, parse, write

    def __set_name__(self, owner: type, name: str) -> None:
        self._key = name

    def __get__(self, settings: Settings, owner: type) -> T:
        try:
            return self._parse(settings.texts[self._key])
        except (ValueError, TypeError, LookupError, RecursionError):
            return self._default

    def __set__(self, settings: Settings, value: T) -> None:
        settings.put(self._key, self._write(value))


def _switch(default: bool) -> Setting[bool]:
    return Setting(default, lambda text: {"true": True, "false": False}[text.lower()])


def _paths(text: str) -> tuple[Path, ...]:
    paths = json.loads(text)
    return tuple(map(Path, paths)) if isinstance(paths, list) else ()


class Settings(QObject):
    """The preferences. If their file cannot be written, changes hold until the game is closed."""

    changed = Signal()

    pace = Setting(Pace.NORMAL, Pace)
    theme = Setting(Theme.SYSTEM, Theme)
    language = Setting("", lambda text: spoken(text) or "")
    """Empty for the system's."""
    setup = Setting(Setup(), Setup.parse)
    geometry = Setting(b"", bytes.fromhex, bytes.hex)
    turn_log = _switch(True)
    sound = _switch(True)
    win_chances = _switch(False)
    coach = _switch(False)
    # The classroom and the phones read their own texts, so that a plain game need not load them.
    class_setup = Setting("", str)
    league = Setting("", str)
    invitation = Setting("", str)
    """While one is open, so that the phones find their seats again if the game is resumed."""
    class_total_hidden = _switch(False)
    class_open = _switch(False)
    """Whether a class game is on the screen. Still on at a launch, it tells of a crash."""
    recent_files = Setting[tuple[Path, ...]]((), _paths, lambda new: json.dumps([*map(str, new)]))

    def __init__(self, folder: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.pace_for_this_run: Pace | None = None
        """From the command line. It stands in for `pace` until the player chooses another."""
        self._file = QSettings(str(folder / "settings.ini"), QSettings.Format.IniFormat, self)
        self.texts: dict[str, str] = {}
        for key in filter(None, self._file.childKeys()):
            # PySide raises for a value that it cannot make into text.
            with suppress(ValueError, TypeError, RuntimeError, SystemError, EOFError):
                self.texts[key] = str(self._file.value(key, "", str))

    @property
    def pace_now(self) -> Pace:
        return self.pace_for_this_run or self.pace

    def choose_pace(self, pace: Pace) -> None:
        self.pace_for_this_run = None
        self.pace = pace

    def put(self, key: str, text: str) -> None:
        if self.texts.get(key) != text:
            self.texts[key] = text
            self._file.setValue("version", VERSION)
            self._file.setValue(key, text)
            self.changed.emit()

    def store_now(self) -> None:
        self._file.sync()

    def close(self) -> None:
        self.store_now()
