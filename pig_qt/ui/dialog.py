"""The base class for Pig's dialogs, and a scroll area for their forms."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeGuard

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFrame,
    QPushButton,
    QScrollArea,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from pig_qt.models.wording.language import Context
from pig_qt.ui import drawing
from pig_qt.ui.key_places import Shortcuts

tr = Context("Dialog")

ButtonRole = QDialogButtonBox.ButtonRole

_LARGEST_UNZOOMED_WINDOW = QSize(1050, 680)
"""The largest parent window over which a dialog keeps the platform's font size."""


class Dialog(QDialog):
    """A dialog that is deleted when it closes. Subclasses add `buttons` to their layout."""

    def __init__(self, parent: QWidget, name: str, title: str) -> None:
        super().__init__(parent)
        self.setObjectName(name)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._scale_font_to(parent.window())
        self.shortcuts = Shortcuts(self)
        self._tabbed_to: QWidget | None = None
        self.buttons = QDialogButtonBox(self)
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)

    @property
    def holds_work(self) -> bool:
        """Whether the dialog holds input that would take the user a while to enter again."""
        return False

    def add_button(self, name: str, text: str, slot: Callable[[], None]) -> QPushButton:
        """Add a button that calls `slot` and leaves the dialog open."""
        button = self.buttons.addButton(text, ButtonRole.ActionRole)
        button.setObjectName(name)
        button.clicked.connect(slot)
        return button

    def add_dismissal(self, text: str = "") -> QPushButton:
        """Add a button that rejects the dialog, labelled Close unless `text` is given.

        Qt's standard button is avoided because its icon is slow to load and looks dated.
        """
        button = self.buttons.addButton(text or tr("Close"), ButtonRole.RejectRole)
        button.setAutoDefault(False)
        return button

    def resize_in_lines(self, columns: float, rows: float) -> None:
        """Resize the dialog, but not beyond the size of the screen.

        `columns` is the width and `rows` is the height. Both are multiples of the font's line
        height.
        """
        line, room = self.fontMetrics().height(), self.screen().availableSize()
        self.resize(QSize(round(columns * line), round(rows * line)).boundedTo(room * 0.92))

    def _scale_font_to(self, window: QWidget) -> None:
        """Enlarge the dialog's font when the parent window is large, as on a projector."""
        font = window.font()
        if not isinstance(window, Dialog):
            scale = min(
                window.width() / _LARGEST_UNZOOMED_WINDOW.width(),
                window.height() / _LARGEST_UNZOOMED_WINDOW.height(),
            )
            font = drawing.zoomed(font, scale)
        if font != self.font():
            self.setFont(font)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.shortcuts.take(event):
            return
        # An Enter key that is still held down from the previous screen must not answer this dialog.
        if event.isAutoRepeat() and event.key() != Qt.Key.Key_Escape:
            return
        enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        button = self.focusWidget()
        if enter and button is self._tabbed_to and _takes_enter(button):
            button.click()
        else:
            super().keyPressEvent(event)

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Move the focus, and remember where Tab took it, so that Enter can press that button."""
        # Qt also calls this method when the focused widget is disabled or hidden.
        before = self.focusWidget()
        by_key = before is None or (before.isEnabled() and before.isVisible())
        moved = super().focusNextPrevChild(forward)
        self._tabbed_to = self.focusWidget() if by_key else None
        return moved


def _takes_enter(widget: QWidget | None) -> TypeGuard[QPushButton | QToolButton]:
    """Return whether Enter should press `widget` instead of the default button.

    This is true for tool buttons and for unchecked push buttons. It is false for a checked push
    button, such as the selected preset.
    """
    return isinstance(widget, QToolButton) or (
        isinstance(widget, QPushButton) and not widget.isChecked()
    )


_FRAME = 64
"""The height in pixels that is reserved for the title bar and the dialog's margins."""


class Fitting(QScrollArea):
    """A scroll area that is as large as its `form`, and scrolls only if the screen is too short."""

    def __init__(self, parent: QWidget, buttons: QWidget) -> None:
        super().__init__(parent, widgetResizable=True)
        self._buttons = buttons
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.form = QVBoxLayout(content := QWidget())
        self.form.setContentsMargins(0, 0, 0, 0)
        self.setWidget(content)

    def sizeHint(self) -> QSize:
        width = self.form.sizeHint().width()
        height = max(self.form.heightForWidth(width), self.form.minimumSize().height())
        spare = _FRAME + self.fontMetrics().height() // 2 + self._buttons.sizeHint().height()
        room = self.screen().availableSize().height() - spare
        if height > room:
            return QSize(width + self.verticalScrollBar().sizeHint().width(), room)
        return QSize(width, height)

    def show_the_end(self) -> None:
        """Scroll to the bottom the next time that the form grows."""
        bar = self.verticalScrollBar()
        bar.rangeChanged.connect(
            lambda _, end: bar.setValue(end), Qt.ConnectionType.SingleShotConnection
        )

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.updateGeometry()
        return super().event(event)
