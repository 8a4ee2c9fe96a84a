"""The preferences, with their types. A missing or damaged value reads as its default."""

from __future__ import annotations

import json
import math
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict
from enum import StrEnum
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from PySide6.QtCore import QObject, QSettings, Signal

from pig_qt.game import Variant
from pig_qt.game.class_game import MOST_NAMES
from pig_qt.game.variants import whole
from pig_qt.languages import spoken
from pig_qt.models.pace import Pace, one_shot
from pig_qt.models.setup import ClassSetup, Setup

T = TypeVar("T")

VERSION = 3

RETRY = 5000
"""Milliseconds between tries, while the file cannot be written."""


class Theme(StrEnum):
    SYSTEM = "system"
    LIGHT = "light"
    DARK = "dark"


class OpenInvitation(NamedTuple):
    """An invitation for phones to join, which Pig reopens if it is restarted on the same day."""

    day: str = ""
    began: float = math.inf
    setup: str = ""
    """The name of the setup dialog that was open, if one was."""

    @staticmethod
    def today() -> str:
        """Return today's date. A day ends at 4 a.m., so that a late evening counts as one day."""
        return time.strftime("%Y-%m-%d", time.localtime(time.time() - 4 * 3600))

    @classmethod
    def parse(cls, text: str) -> OpenInvitation:
        day, began, setup = json.loads(text)
        return cls(day, float(began), str(setup)) if day == cls.today() else cls()


class UnplayedGame(NamedTuple):
    """A game that has been started but has no move yet, and so is not in the history.

    This holds just enough to create the game again after a restart. It does not hold the rules. A
    rematch takes its rules and players from the previous game, and a challenge has its own. Any
    other game takes them from the last setup.
    """

    started: float
    pupils: tuple[int, ...] | None = None
    """The ids of the pupils who are present, or None if it is not a class game."""
    rematch_of: int | None = None
    """The id of the game before, or None if it is not a rematch."""
    challenge: tuple[str, int] | None = None
    """The challenge's identifier and its player's id, or None if the game is not a challenge."""

    @classmethod
    def parse(cls, text: str) -> UnplayedGame:
        started, pupils, rematch_of, challenge = json.loads(text)
        if challenge is not None:
            key, person = challenge
            return cls(float(started), challenge=(str(key), whole(person, "player", 0)))
        if rematch_of is not None:
            return cls(float(started), rematch_of=whole(rematch_of, "game", 0))
        if pupils is None:
            return cls(float(started))
        return cls(float(started), tuple(whole(each, "pupil", 0) for each in pupils[:MOST_NAMES]))


class Setting(Generic[T]):
    """One setting.

    It is stored as text, because `QSettings` treats other types differently on each platform.
    """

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


def _counts(text: str) -> dict[str, int]:
    return {key: whole(count, key, 0) for key, count in dict(json.loads(text)).items()}


def _id_lists(text: str) -> dict[str, list[int]]:
    saved = dict(json.loads(text))
    return {str(key): [whole(each, "id", 1) for each in ids] for key, ids in saved.items()}


def _named_rules(text: str) -> tuple[Variant, ...]:
    """Parse the saved house rules, leaving out any that are damaged."""
    found = []
    for parts in json.loads(text):
        with suppress(ValueError, TypeError):
            found.append(Variant(**parts))
    return tuple(found)


class Settings(QObject):
    """The user's preferences. If their file cannot be written, saving is retried later."""

    changed = Signal()

    pace = Setting(Pace.NORMAL, Pace)
    theme = Setting(Theme.SYSTEM, Theme)
    language = Setting("", lambda text: spoken(text) or "")
    """A language code, or an empty string for the system's language."""
    setup = Setting(Setup(), Setup.parse)
    unplayed_game = Setting[UnplayedGame | None](None, UnplayedGame.parse, json.dumps)
    geometry = Setting(b"", bytes.fromhex, bytes.hex)
    turn_log = _switch(True)
    sound = _switch(True)
    talk = _switch(True)
    remarks = Setting[dict[str, int]]({}, _counts, json.dumps)
    """How often each computer character has made a remark in each kind of situation."""
    win_chances = _switch(False)
    class_setup = Setting(ClassSetup(), ClassSetup.parse)
    # The phones feature parses this text itself, so that a plain game need not import it.
    invitation = Setting("", str)
    """The open invitation's code and guests, or an empty string."""
    evening = Setting(OpenInvitation(), OpenInvitation.parse, json.dumps)
    known_phones = Setting[dict[str, list[int]]]({}, _id_lists, json.dumps)
    """For each phone, the ids of the people who have played from it."""
    house_rules = Setting[tuple[Variant, ...]](
        (), _named_rules, lambda new: json.dumps([*map(asdict, new)])
    )
    """The house rules that the family has named."""
    class_total_hidden = _switch(False)
    recent_files = Setting[tuple[Path, ...]]((), _paths, lambda new: json.dumps([*map(str, new)]))

    def __init__(self, folder: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.pace_for_this_run: Pace | None = None
        """The pace from the command line. It overrides `pace` until the player chooses another."""
        self.may_write: Callable[[], bool] = lambda: True
        self._path = str(folder / "settings.ini")
        self._waiting: set[str] = set()
        self._timer = one_shot(self, self.store_now)
        file = QSettings(self._path, QSettings.Format.IniFormat)
        self.texts: dict[str, str] = {}
        for key in filter(None, file.childKeys()):
            # PySide raises an exception for a value that it cannot convert to text.
            with suppress(ValueError, TypeError, RuntimeError, SystemError, EOFError):
                self.texts[key] = str(file.value(key, "", str))
        self.texts.setdefault("version", str(VERSION))

    @property
    def is_old(self) -> bool:
        """Whether the settings file has an old format (version 1 or 2) and must be converted."""
        return self.texts["version"] in ("1", "2")

    @property
    def first_launch(self) -> bool:
        """Whether the user has never set up a game."""
        return self.texts.keys().isdisjoint({"setup", "class_setup"})

    def mark_migrated(self, *unused: str) -> None:
        for key in unused:
            self.texts.pop(key, None)
        self._waiting.update(unused)
        self.put("version", str(VERSION))

    @property
    def pace_now(self) -> Pace:
        return self.pace_for_this_run or self.pace

    def choose_pace(self, pace: Pace) -> None:
        self.pace_for_this_run = None
        self.pace = pace

    def put(self, key: str, text: str) -> None:
        if self.texts.get(key) != text:
            self.texts[key] = text
            self._waiting.add(key)
            self._timer.start(0)
            self.changed.emit()

    def store_now(self) -> None:
        if self._waiting and self.may_write() and self._write():
            self._waiting.clear()
        if self._waiting:
            self._timer.start(RETRY)

    def close(self) -> None:
        self.blockSignals(True)
        self.store_now()
        self._timer.stop()

    def _write(self) -> bool:
        # Use a new `QSettings` each time, because it never clears its first error.
        file = QSettings(self._path, QSettings.Format.IniFormat)
        file.setValue("version", self.texts["version"])
        for key in self._waiting:
            if key in self.texts:
                file.setValue(key, self.texts[key])
            else:
                file.remove(key)
        file.sync()
        return file.status() != QSettings.Status.AccessError
