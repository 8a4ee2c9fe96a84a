"""What the dialogs here have in common."""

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

_PLAIN = QSize(1050, 680)
"""Over a window up to this size, a dialog has the platform's own font."""


class Dialog(QDialog):
    """A dialog with a row of `buttons`, for the subclass to lay out. It is deleted when closed."""

    def __init__(self, parent: QWidget, name: str, title: str) -> None:
        super().__init__(parent)
        self.setObjectName(name)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._follow_zoom(parent.window())
        self.shortcuts = Shortcuts(self)
        self._tabbed_to: QWidget | None = None
        self.buttons = QDialogButtonBox(self)
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)

    @property
    def holds_work(self) -> bool:
        """Whether closing it would lose more than a few clicks."""
        return False

    def add_button(self, name: str, text: str, slot: Callable[[], None]) -> QPushButton:
        """A button that acts, and leaves the dialog open."""
        button = self.buttons.addButton(text, ButtonRole.ActionRole)
        button.setObjectName(name)
        button.clicked.connect(slot)
        return button

    def add_dismissal(self, text: str = "") -> QPushButton:
        """Close, by default. The standard button has an icon that is slow to find, and dated."""
        button = self.buttons.addButton(text or tr("Close"), ButtonRole.RejectRole)
        button.setAutoDefault(False)
        return button

    def resize_in_lines(self, columns: float, rows: float) -> None:
        """Resize to so many line heights, as far as the screen allows."""
        line, room = self.fontMetrics().height(), self.screen().availableSize()
        self.resize(QSize(round(columns * line), round(rows * line)).boundedTo(room * 0.92))

    def _follow_zoom(self, window: QWidget) -> None:
        """Over a large window, as on a projector, the text is large too."""
        font = window.font()
        if not isinstance(window, Dialog):
            scale = min(window.width() / _PLAIN.width(), window.height() / _PLAIN.height())
            font = drawing.zoomed(font, scale)
        if font != self.font():
            self.setFont(font)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.shortcuts.take(event):
            return
        # An Enter that is still down from the last screen must not answer this one.
        if event.isAutoRepeat() and event.key() != Qt.Key.Key_Escape:
            return
        enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        button = self.focusWidget()
        if enter and button is self._tabbed_to and _takes_enter(button):
            button.click()
        else:
            super().keyPressEvent(event)

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Remembers where a key took the focus, since Enter presses a button there."""
        # Qt calls this too when the widget with the focus is disabled or hidden.
        before = self.focusWidget()
        by_key = before is None or (before.isEnabled() and before.isVisible())
        moved = super().focusNextPrevChild(forward)
        self._tabbed_to = self.focusWidget() if by_key else None
        return moved


def _takes_enter(widget: QWidget | None) -> TypeGuard[QPushButton | QToolButton]:
    """A preset that is chosen already leaves it to the default button."""
    return isinstance(widget, QToolButton) or (
        isinstance(widget, QPushButton) and not widget.isChecked()
    )


_FRAME = 64
"""Pixels of the screen that the title bar and the dialog's margins take."""


class Fitting(QScrollArea):
    """As large as `form` asks, and scrolling only where the screen is too low for that."""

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
        """Scroll there once the form has grown, if it has to scroll at all."""
        bar = self.verticalScrollBar()
        bar.rangeChanged.connect(
            lambda _, end: bar.setValue(end), Qt.ConnectionType.SingleShotConnection
        )

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.updateGeometry()
        return super().event(event)
