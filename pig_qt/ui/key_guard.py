"""Keeps key presses that were meant for one screen from acting on the next."""

from collections.abc import Collection

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from pig_qt.models.pace import one_shot

ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_FOCUS_KEYS = (Qt.Key.Key_Tab, Qt.Key.Key_Backtab, Qt.Key.Key_Left, Qt.Key.Key_Right)
"""Keys that move the focus. Pressing one shows that the user has seen the new screen."""
QUIET = 1000
"""How long the guarded keys must go unpressed before they work again, in milliseconds."""


class KeyGuard(QObject):
    """An event filter that ignores presses of the given keys for a while.

    The keys are ignored while the `held` attribute is true. They are also ignored after a call to
    `arm`, until none of them has been pressed for one second (`QUIET`).
    """

    def __init__(self, keys: Collection[Qt.Key], parent: QObject) -> None:
        super().__init__(parent)
        self.held = False
        self._keys, self._timer = keys, one_shot(self, lambda: None)

    def watch(self, widget: QWidget) -> None:
        for each in (widget, *widget.findChildren(QAbstractButton)):
            each.installEventFilter(self)

    def arm(self) -> None:
        self._timer.start(QUIET)

    def disarm(self) -> None:
        self.held = False
        self._timer.stop()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        if event.key() in _FOCUS_KEYS:
            self._timer.stop()
        if event.key() not in self._keys:
            return False
        if dropped := self.held or self._timer.isActive():
            self.arm()
        return dropped
