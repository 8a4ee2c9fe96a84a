"""The green background of the stage, and the colours that are drawn on it."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPaintEvent, QPixmap, QRadialGradient
from PySide6.QtWidgets import QApplication, QWidget

from pig_qt.ui import colours, drawing

IVORY = QColor("#fffaf0")
BUST = QColor("#1d1b1a")
"""The colour of the pips on a face that busts, such as the 1."""

_LIT, _EDGE = ("#2f8a68", "#26705a"), ("#1a5945", "#123d31")
"""The colours of the cloth's centre and edge, each as a (light theme, dark theme) pair."""


def on_ivory(colour: int) -> QColor:
    """Return a shade of a player's colour that is dark enough for pips or behind white text."""
    return QColor(colours.ON_LIGHT[colour])


def cloth(box: QRectF) -> QBrush:
    dark = colours.is_dark(QApplication.palette())
    light = QRadialGradient(box.center(), max(box.width(), box.height()) * 0.62)
    light.setColorAt(0, QColor(_LIT[dark]))
    light.setColorAt(1, QColor(_EDGE[dark]))
    return QBrush(light)


class Felt(QWidget):
    """A widget with the green background of a games table."""

    def __init__(self) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._cloth = QPixmap()
        self._cloth_for: tuple[object, ...] = ()

    def paintEvent(self, event: QPaintEvent) -> None:
        # Painting the gradient takes longer than everything that moves on it, so cache it.
        ground, scale = QApplication.palette().window().color(), self.devicePixelRatioF()
        if self._cloth_for != (self.size(), ground.rgb(), scale):
            self._cloth_for = (self.size(), ground.rgb(), scale)
            self._cloth = self._render_cloth(scale)
        with drawing.painting(self) as painter:
            painter.drawPixmap(0, 0, self._cloth)

    def _render_cloth(self, scale: float) -> QPixmap:
        picture, box = QPixmap(self.size() * scale), QRectF(self.rect())
        picture.setDevicePixelRatio(scale)
        picture.fill(QApplication.palette().window().color())
        with drawing.painting(picture) as painter:
            drawing.fill_rounded(painter, box, self.fontMetrics().height() * 0.8, cloth(box))
        return picture
