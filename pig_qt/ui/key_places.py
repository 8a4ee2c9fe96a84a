"""Matches shortcuts by physical key position, for layouts without Latin letters or digits."""

from __future__ import annotations

import sys
import unicodedata
from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

_ROWS = {2: "123456", 16: "QWERTYUIOP", 30: "ASDFGHJKL", 44: "ZXCVBNM,"}
"""The rows of a US keyboard, keyed by the scan code of each row's first key."""
_MAC_KEYS = "ASDFHGZXCV BQWERYT123465       OU IP LJ K  , NM"
"""The keys of a US keyboard, indexed by Apple's virtual key code."""


def meant_by(event: QKeyEvent) -> QKeySequence | None:
    """Return the shortcut that the same physical key would give on a US keyboard.

    Return None if the key is repeating because it is held down. Also return None for a letter key
    in a Latin layout, because Qt's ordinary shortcuts already work there.
    """
    key = _key_in_that_place(event)
    if not key or event.isAutoRepeat() or not (key.isdigit() or _is_not_latin(event.key())):
        return None
    modifiers = event.modifiers() & ~Qt.KeyboardModifier.GroupSwitchModifier
    return QKeySequence(modifiers.value | ord(key))


def _key_in_that_place(event: QKeyEvent) -> str:
    """Return the character that a US keyboard has at the pressed key's position.

    Return "" for a position that none of Pig's shortcuts uses.
    """
    if sys.platform == "darwin":
        return _MAC_KEYS[event.nativeVirtualKey() :][:1].strip()
    # X11 and Wayland add 8 to each scan code.
    code = event.nativeScanCode() - (0 if sys.platform == "win32" else 8)
    keys = {first + n: key for first, row in _ROWS.items() for n, key in enumerate(row)}
    return keys.get(code, "")


def _is_not_latin(key: int) -> bool:
    """Return whether `key` is a non-Latin character.

    Only such characters need to be matched by position, because a Latin layout already has a key
    for every shortcut letter.
    """
    if not 0xFF < key <= sys.maxunicode:
        return False
    return not unicodedata.name(chr(key), "").startswith("LATIN")


class Shortcuts:
    """The keyboard shortcuts of one dialog or page.

    They also work in layouts without Latin letters, by matching the physical position of the key.
    """

    def __init__(self, owner: QWidget) -> None:
        self._owner = owner
        self._slots: list[tuple[QKeySequence, Callable[[], object]]] = []

    def add(self, key: str | QKeySequence, slot: Callable[[], object]) -> None:
        shortcut = QShortcut(QKeySequence(key), self._owner, slot, autoRepeat=False)
        self._slots.append((shortcut.key(), slot))

    def take(self, event: QKeyEvent) -> bool:
        """Call the slot whose shortcut matches the key's position. Return whether one matched."""
        meant = meant_by(event)
        slot = next((slot for key, slot in self._slots if key == meant), None)
        if slot:
            slot()
        return slot is not None
