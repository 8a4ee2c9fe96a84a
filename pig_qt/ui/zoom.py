"""Makes text, and everything that is sized from text, grow with the window."""

from PySide6.QtCore import QEvent, QSize
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QApplication, QStackedWidget

from pig_qt.ui import drawing


class Zoom(QStackedWidget):
    """Enlarges its font as far as leaves it `columns` by `rows` lines of text in size."""

    def __init__(self, columns: float, rows: float) -> None:
        super().__init__()
        self._columns, self._rows = columns, rows

    def minimumSizeHint(self) -> QSize:
        # The content follows the size. If the size also followed the content, it could only grow.
        return QSize(0, 0)

    def sizeHint(self) -> QSize:
        return QSize(0, 0)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.ApplicationFontChange):
            line = QFontMetrics(QApplication.font()).height()
            scale = min(self.width() / self._columns, self.height() / self._rows) / line
            self.setFont(drawing.zoomed(QApplication.font(), scale))
        return super().event(event)
