"""The large buttons of the game screen, such as Roll and Hold."""

from collections.abc import Mapping

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QIcon, QKeyEvent, QMouseEvent, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from pig_qt.models.wording.language import Context
from pig_qt.ui import art, colours, drawing

tr = Context("Buttons")


class BigButton(QPushButton):
    """A large button that can be pressed with Enter as well as with Space.

    Holding a key down or double-clicking presses the button only once. The button is outlined while
    it has the focus.
    """

    def __init__(self, text: str, name: str, picture: str = "") -> None:
        super().__init__(text)
        self.setObjectName(name)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.recommended = False
        self.takes_double_click = False
        self._picture, self._shown = picture, ""
        self._icons = {"": QIcon()}
        """Icons are reused, because each new one adds to Qt's pixmap cache, up to 10 MiB."""

    def show_picture(self, picture: str) -> None:
        """Show the named icon beside the text whenever there is room for both."""
        self._picture = picture
        both = self.fontMetrics().horizontalAdvance(f" {self.text()} ") + self.iconSize().width()
        if (shown := picture if both < self.width() else "") != self._shown:
            self._shown = shown
            if shown not in self._icons:
                self._icons[shown] = art.icon(shown)
            self.setIcon(self._icons[shown])

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.show_picture(self._picture)

    def recommend(self, recommended: bool) -> None:
        """Show or hide the star that marks this button as the better choice."""
        if recommended != self.recommended:
            self.recommended = recommended
            self.setAccessibleDescription(tr("The better choice") if recommended else "")
            self.update()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.takes_double_click:
            super().mouseDoubleClickEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        edge = max(2, self.height() / 20)
        box = QRectF(self.rect()).adjusted(edge / 2, edge / 2, -edge / 2, -edge / 2)
        with drawing.painting(self) as painter:
            drawing.mirror(painter, box)
            if self.hasFocus():
                ring = colours.CROWN if self.recommended else self.palette().accent().color()
                painter.setPen(QPen(ring, edge))
                painter.drawRoundedRect(box, edge * 1.5, edge * 1.5)
            if self.recommended:
                star = drawing.square(box.topLeft(), self.height() * 0.26)
                star.moveTopLeft(box.topLeft() + QPointF(edge, edge) * 1.4)
                drawing.draw_star(painter, star, self.palette())

    def sizeHint(self) -> QSize:
        return QSize(0, self.fontMetrics().height() * 2)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()


class FaceButton(BigButton):
    chosen = Signal(int)

    def __init__(self, face: int) -> None:
        super().__init__("", f"faceButton{face}")
        self._face = face
        # A click must not give this button the focus, or Enter would enter the same face again.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName(tr("Face {face}").format(face=face))
        self.setToolTip(tr("The die shows {face} (key {face})").format(face=face))
        self.clicked.connect(self._choose)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        box = drawing.square(QRectF(self.rect()).center(), min(self.width(), self.height()) * 0.72)
        body = colours.ink(self.palette(), 0.85 if self.isEnabled() else 0.3)
        with drawing.painting(self) as painter:
            drawing.draw_die(painter, box, self._face, body, self.palette().base().color())

    def _choose(self) -> None:
        self.chosen.emit(self._face)


class ButtonRow(QWidget):
    """A row that scales the text and icons of its `BigButton`s with its own font."""

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FontChange, QEvent.Type.Polish):
            self.scale_buttons()
        return super().event(event)

    def scale_buttons(self) -> None:
        for button in self.findChildren(BigButton):
            button.setFont(drawing.sized(self.font(), 1.45, bold=True))
            button.setIconSize(QSize(1, 1) * round(self.fontMetrics().height() * 2.3))

    def arrange(self, buttons: Mapping[QWidget, tuple[bool, bool]]) -> None:
        """Set whether each button is visible and whether it is enabled.

        `buttons` maps each button to a (visible, enabled) pair. If the focused button is about to
        be hidden or disabled, the row itself takes the keyboard focus.
        """
        # `hasFocus` is no use here: it is false in an inactive window, as when a dialog is closing.
        if not all(buttons.get(self.window().focusWidget(), ())):
            self.setFocus()
        for button, (visible, enabled) in buttons.items():
            button.setHidden(not visible)
            button.setEnabled(visible and enabled)
