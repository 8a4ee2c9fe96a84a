"""Stage text that scales to fit its box, but is never smaller than the system font."""

from functools import lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPaintEvent
from PySide6.QtWidgets import QLabel

from pig_qt.ui import drawing

PALE = "#d9f0e5"
MIDDLE = Qt.TextElideMode.ElideMiddle


def fitted(font: QFont, text: str, box: QRectF, bold: bool) -> QFont:
    """Return the largest version of `font` in which `text` fits `box`.

    Sizes change in steps, because Qt caches the glyphs of every size that it draws.
    """
    # Copy the fonts, because the cache may outlive the caller's font.
    return QFont(_fitted(QFont(font), text, box.width(), box.height(), bold))


@lru_cache(16)
def _fitted(font: QFont, text: str, width: float, height: float, bold: bool) -> QFont:
    metrics = QFontMetricsF(drawing.sized(font, bold=bold))
    scale = min(height / metrics.height(), width / max(1, metrics.horizontalAdvance(text)))
    # Glyph widths are rounded to pixels, so a scaled font can be wider than predicted.
    for eighths in range(int(scale * 8), 8, -1):
        larger = drawing.sized(font, eighths / 8, bold)
        if QFontMetricsF(larger).horizontalAdvance(text) <= width:
            return larger
    return drawing.sized(font, min(8, max(1, int(scale * 8))) / 8, bold)


class Lettering(QLabel):
    """A label that scales one line of plain text to fit its size."""

    def __init__(self, name: str, bold: bool = False, colour: str = PALE) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self.setObjectName(name)
        self._bold, self._colour = bold, QColor(colour)

    def emphasise(self, bold: bool, colour: str) -> None:
        if (bold, QColor(colour)) != (self._bold, self._colour):
            self._bold, self._colour = bold, QColor(colour)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        box = QRectF(self.rect())
        font = fitted(self.font(), self.text(), box, self._bold)
        with drawing.painting(self) as painter:
            drawing.draw_text(painter, box, self.text(), font, self._colour, drawing.CENTRE, MIDDLE)
