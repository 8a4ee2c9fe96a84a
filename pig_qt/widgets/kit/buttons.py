"""The table's large buttons."""

from PySide6.QtCore import QEvent, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPaintEvent, QPen
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from pig_qt.widgets.kit import colours, drawing
from pig_qt.wording.language import Context

tr = Context("Buttons")


class BigButton(QPushButton):
    """A large button. Enter presses it as Space does, and a key held down presses it once."""

    def __init__(self, text: str, name: str) -> None:
        super().__init__(text)
        self.setObjectName(name)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.recommended = False

    def recommend(self, recommended: bool) -> None:
        """Mark it as the better choice, with a ring and a star."""
        if recommended != self.recommended:
            self.recommended = recommended
            self.setAccessibleDescription(tr("The better choice") if recommended else "")
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        # Outline the button that Space presses. Qt would wait for a Tab, and forgets it again.
        self.window().setAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
        super().paintEvent(event)
        if self.recommended:
            edge = self.height() / 14
            box = QRectF(self.rect()).adjusted(edge / 2, edge / 2, -edge / 2, -edge / 2)
            with drawing.painting(self) as painter:
                painter.setPen(QPen(colours.CROWN, edge))
                painter.drawRoundedRect(box, edge, edge)
                star = drawing.square(box.center(), edge * 5.5)
                star.moveLeft(edge * 2.5)
                if self.text():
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
    """Keeps the text of its large buttons in step with its own font."""

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FontChange, QEvent.Type.Polish):
            for button in self.findChildren(BigButton):
                button.setFont(drawing.sized(self.font(), 1.45, bold=True))
        return super().event(event)
