"""Talks to screen readers."""

from PySide6 import QtGui
from PySide6.QtWidgets import QWidget


def announce(source: QWidget, text: str) -> None:
    """Have `text` read out, without moving the focus."""
    if text:
        event = QtGui.QAccessibleAnnouncementEvent(source.window(), text)
        QtGui.QAccessible.updateAccessibility(event)
