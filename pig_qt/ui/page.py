"""The base of the main window's pages, such as History and the review."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QDialogButtonBox, QPushButton, QWidget

from pig_qt.game import State
from pig_qt.ui import fields
from pig_qt.ui.key_places import Shortcuts


class Page(QWidget):
    """A page in the main window. The window shows the page's title and a Back button above it.

    A subclass lays out its own content and its `buttons`.
    """

    closed = Signal()
    """The player has left the page, which is about to be deleted."""

    roomy_size = (52.0, 36.0)
    """The page's ideal width and height, in line heights. A larger window enlarges the text."""

    def __init__(self, name: str, title: str) -> None:
        super().__init__()
        self.setObjectName(name)
        self.setWindowTitle(title)
        self.setAccessibleName(title)
        self.buttons = QDialogButtonBox(self)
        self.default_button: QPushButton | None = None
        """The button that Enter presses, unless another button has the focus."""
        self.beside_title: Sequence[QWidget] = ()
        """Controls that the window puts at the end of the title's row."""
        self.position: State | None = None
        """The game position that the page shows, such as a puzzle's, or None.

        If it is set, the strategy map opens at this position.
        """
        self.shortcuts = Shortcuts(self)

    def add_button(self, name: str, text: str, slot: Callable[[], object]) -> QPushButton:
        button = fields.button(name, text, slot)
        self.buttons.addButton(button, QDialogButtonBox.ButtonRole.ActionRole)
        return button

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.shortcuts.take(event):
            return
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            event.ignore()
        elif not event.isAutoRepeat():
            # An Enter key that is still down from the last screen presses nothing.
            focus = self.focusWidget()
            if button := focus if isinstance(focus, QAbstractButton) else self.default_button:
                button.click()
