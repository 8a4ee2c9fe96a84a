"""Message boxes that show their text as it is, and never block the event loop."""

from __future__ import annotations

import sys
from collections.abc import Callable

from PySide6 import QtWidgets
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QWidget


def message_box(
    parent: QWidget | None, icon: QtWidgets.QMessageBox.Icon, text: str, detail: str
) -> QtWidgets.QMessageBox:
    # The format also applies to the informative text.
    box = QtWidgets.QMessageBox(parent, textFormat=Qt.TextFormat.PlainText, icon=icon, text=text)
    box.setInformativeText(detail)
    box.setWindowTitle(QApplication.applicationDisplayName())
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return box


def warn(parent: QWidget, text: str, detail: str) -> QtWidgets.QMessageBox:
    box = message_box(parent, QtWidgets.QMessageBox.Icon.Warning, text, detail)
    box.open()
    return box


def confirm(parent: QWidget, text: str, detail: str, verb: str, then: Callable[[], None]) -> None:
    """Call `then` if the user presses the button that says `verb`. The default is to cancel."""
    box = message_box(parent, QtWidgets.QMessageBox.Icon.Question, text, detail)
    box.addButton(verb, QtWidgets.QMessageBox.ButtonRole.AcceptRole)
    box.setDefaultButton(box.addButton(QtWidgets.QMessageBox.StandardButton.Cancel))
    if sys.platform == "darwin":
        # In the system's own alert, a default button loses its Escape key.
        box.setOption(QtWidgets.QMessageBox.Option.DontUseNativeDialog)
    box.accepted.connect(then)
    box.open()
