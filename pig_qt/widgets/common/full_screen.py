"""Full screen, for the main window and the class game's."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget


def toggle_full_screen(window: QWidget) -> None:
    """A window that was maximised comes back so."""
    window.setWindowState(window.windowState() ^ Qt.WindowState.WindowFullScreen)
