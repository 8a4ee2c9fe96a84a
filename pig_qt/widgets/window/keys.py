"""Makes the keys work by their place, on a keyboard that lacks their letters or digits."""

import sys
import unicodedata

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QMainWindow

_ROWS = {2: "123456", 16: "QWERTYUIOP", 30: "ASDFGHJKL", 44: "ZXCVBNM,"}
"""A US keyboard, by the scan code at which each row starts."""
_MAC_KEYS = "ASDFHGZXCV BQWERYT123465       OU IP LJ K  , NM"
"""The same, by Apple's key code."""


def key_in_that_place(event: QKeyEvent) -> str:
    """What a US keyboard has where this key is, or "" if that is nothing that Pig uses."""
    if sys.platform == "darwin":
        return _MAC_KEYS[event.nativeVirtualKey() :][:1].strip()
    # X11 and Wayland count from 8.
    code = event.nativeScanCode() - (0 if sys.platform == "win32" else 8)
    keys = {first + n: key for first, row in _ROWS.items() for n, key in enumerate(row)}
    return keys.get(code, "")


class KeysByPlace(QObject):
    """An event filter. It sees only the keys that were no shortcut as they are."""

    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window)
        self._window = window

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        return (
            isinstance(event, QKeyEvent)
            and event.type() == QEvent.Type.KeyPress
            and self.take(event)
        )

    def take(self, event: QKeyEvent) -> bool:
        """Trigger the action whose key is in this one's place. Whether there was one."""
        key = key_in_that_place(event)
        if not key or event.isAutoRepeat() or not (key.isdigit() or _is_not_latin(event.key())):
            return False
        modifiers = event.modifiers() & ~Qt.KeyboardModifier.GroupSwitchModifier
        wanted = QKeySequence(modifiers.value | ord(key))
        bar = self._window.menuBar()
        for menu in bar.actions():
            if wanted == QKeySequence.mnemonic(menu.text()):
                bar.setActiveAction(menu)
                return True
        for action in bar.findChildren(QAction):
            if action.isEnabled() and wanted in action.shortcuts():
                action.trigger()
                return True
        return False


def _is_not_latin(key: int) -> bool:
    """A Latin layout has every letter somewhere, and its letters go by name."""
    if not 0xFF < key <= sys.maxunicode:
        return False
    return not unicodedata.name(chr(key), "").startswith("LATIN")
