"""Offers the family's earlier names in a name field."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from PySide6 import QtWidgets
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit


class KnownNames(QObject):
    """They drop down while a name is typed, and on a click or the Down key in an empty field."""

    def __init__(
        self, field: QLineEdit, names: Callable[[], Sequence[str]], enter: Callable[[], None]
    ) -> None:
        """`names` is asked only when they are wanted. `enter` is what the Enter key does."""
        super().__init__(field)
        self._field, self._names, self._enter = field, names, enter
        self._completer: QtWidgets.QCompleter | None = None
        field.installEventFilter(self)
        field.returnPressed.connect(self._on_enter)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        key = isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress
        if key or event.type() == QEvent.Type.MouseButtonRelease:
            completer = self._made()
            asking = not isinstance(event, QKeyEvent) or event.key() == Qt.Key.Key_Down
            if asking and not self._field.text():
                completer.setCompletionPrefix("")
                completer.complete()
        return False

    def _made(self) -> QtWidgets.QCompleter:
        if self._completer is None:
            self._completer = QtWidgets.QCompleter(list(self._names()), self._field)
            self._completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
            self._field.setCompleter(self._completer)
        return self._completer

    def _on_enter(self) -> None:
        """An open list would keep the key from the dialog, even if nothing in it is chosen."""
        popup = self._completer.popup() if self._completer else None
        if popup and popup.isVisible() and not popup.currentIndex().isValid():
            popup.hide()
            self._enter()
