"""Makes text, and everything that is sized from text, grow with the window."""

from PySide6.QtCore import QEvent, QSize
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QApplication, QMainWindow

from pig_qt.ui import drawing
from pig_qt.ui.stack import Stack


class Zoom(Stack):
    """A container that enlarges its font as it grows.

    The content needs a width of `columns` and a height of `rows`, both measured in line heights.
    The container picks the largest font at which that content fits. The font is never smaller than
    the application's.
    """

    def __init__(self, columns: float, rows: float) -> None:
        super().__init__()
        self._columns, self._rows = columns, rows

    def minimumSizeHint(self) -> QSize:
        # The content scales with this widget. If its size depended on the content, it could never
        # shrink.
        return QSize(0, 0)

    def sizeHint(self) -> QSize:
        return QSize(0, 0)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.ApplicationFontChange):
            line = QFontMetrics(QApplication.font()).height()
            scale = min(self.width() / self._columns, self._room_height() / self._rows) / line
            self.setFont(drawing.zoomed(QApplication.font(), scale))
        return super().event(event)

    def _room_height(self) -> int:
        return self.height()


class WindowZoom(Zoom):
    """A `Zoom` that fills the main window. Its text keeps its size when a bar appears above it."""

    def _room_height(self) -> int:
        window = self.window()
        centre = window.centralWidget() if isinstance(window, QMainWindow) else None
        return (centre or self).height()
