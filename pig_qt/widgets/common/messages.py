"""Message boxes that show their text as it is, and never block the event loop."""

from __future__ import annotations

import sys
from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QMessageBox, QWidget


def message_box(
    parent: QWidget | None, icon: QMessageBox.Icon, text: str, detail: str
) -> QMessageBox:
    # The format also applies to the informative text.
    box = QMessageBox(parent, textFormat=Qt.TextFormat.PlainText, icon=icon, text=text)
    box.setInformativeText(detail)
    box.setWindowTitle(QApplication.applicationDisplayName())
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return box


def warn(parent: QWidget, text: str, detail: str) -> QMessageBox:
    box = message_box(parent, QMessageBox.Icon.Warning, text, detail)
    box.open()
    return box


def confirm(
    parent: QWidget, text: str, detail: str, verb: str, then: Callable[[], None]
) -> QMessageBox:
    """Call `then` if the user presses the button that says `verb`. The default is to cancel."""
    box = message_box(parent, QMessageBox.Icon.Question, text, detail)
    box.addButton(verb, QMessageBox.ButtonRole.AcceptRole)
    box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
    if sys.platform == "darwin":
        # In the system's own alert, a default button loses its Escape key.
        box.setOption(QMessageBox.Option.DontUseNativeDialog)
    box.accepted.connect(then)
    box.open()
    return box
