"""Keys by their place, for a keyboard that lacks their letters or digits."""

from __future__ import annotations

import sys
import unicodedata
from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

_ROWS = {2: "123456", 16: "QWERTYUIOP", 30: "ASDFGHJKL", 44: "ZXCVBNM,"}
"""A US keyboard, by the scan code at which each row starts."""
_MAC_KEYS = "ASDFHGZXCV BQWERYT123465       OU IP LJ K  , NM"
"""The same, by Apple's key code."""


def meant_by(event: QKeyEvent) -> QKeySequence | None:
    """The shortcut in this key's place, if the keyboard has no other way to give it."""
    key = _key_in_that_place(event)
    if not key or event.isAutoRepeat() or not (key.isdigit() or _is_not_latin(event.key())):
        return None
    modifiers = event.modifiers() & ~Qt.KeyboardModifier.GroupSwitchModifier
    return QKeySequence(modifiers.value | ord(key))


def _key_in_that_place(event: QKeyEvent) -> str:
    """What a US keyboard has where this key is, or "" if that is nothing that Pig uses."""
    if sys.platform == "darwin":
        return _MAC_KEYS[event.nativeVirtualKey() :][:1].strip()
    # X11 and Wayland count from 8.
    code = event.nativeScanCode() - (0 if sys.platform == "win32" else 8)
    keys = {first + n: key for first, row in _ROWS.items() for n, key in enumerate(row)}
    return keys.get(code, "")


def _is_not_latin(key: int) -> bool:
    """A Latin layout has every letter somewhere, and its letters go by name."""
    if not 0xFF < key <= sys.maxunicode:
        return False
    return not unicodedata.name(chr(key), "").startswith("LATIN")


class Shortcuts:
    """The keys of one dialog or page. Like a menu's keys, they also work by their place."""

    def __init__(self, owner: QWidget) -> None:
        self._owner = owner
        self._slots: list[tuple[QKeySequence, Callable[[], object]]] = []

    def add(self, key: str | QKeySequence, slot: Callable[[], object]) -> None:
        shortcut = QShortcut(QKeySequence(key), self._owner, slot, autoRepeat=False)
        self._slots.append((shortcut.key(), slot))

    def take(self, event: QKeyEvent) -> bool:
        """Call the slot whose key is in the pressed key's place. Return whether there was one."""
        meant = meant_by(event)
        slot = next((slot for key, slot in self._slots if key == meant), None)
        if slot:
            slot()
        return slot is not None
