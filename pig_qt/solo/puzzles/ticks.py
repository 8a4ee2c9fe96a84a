"""Draws a disc for each puzzle, which gets a tick or a cross when it is answered."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPalette, QPen, QPolygonF

from pig_qt.models.wording.language import Context
from pig_qt.ui import colours, drawing
from pig_qt.ui.labels import Picture

tr = Context("Ticks")

_TICK = (((-0.5, 0.05), (-0.12, 0.4), (0.5, -0.35)),)
_CROSS = (((-0.35, -0.35), (0.35, 0.35)), ((-0.35, 0.35), (0.35, -0.35)))


def draw_ticks(
    painter: QPainter, row: QRectF, results: Sequence[bool], length: int, palette: QPalette
) -> None:
    step, way = min(row.width() / length, row.height()), painter.transform().determinant()
    for number in range(length):
        middle = row.center() + QPointF((number - (length - 1) / 2) * step, 0)
        right = results[number] if number < len(results) else None
        fill = colours.ink(palette, 0.15)
        if right is not None:
            fill = colours.player_colour(2 if right else 0, palette)
        drawing.fill_rounded(painter, drawing.square(middle, step * 0.86), step, fill)
        painter.setPen(QPen(palette.base().color(), step / 9, c=Qt.PenCapStyle.RoundCap))
        for line in () if right is None else _TICK if right else _CROSS:
            # A tick is not mirrored with its row.
            points = (QPointF(x if way > 0 else -x, y) for x, y in line)
            painter.drawPolyline(QPolygonF([middle + point * step / 2 for point in points]))


class Ticks(Picture):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("drillTicks")
        self._ticks, self._length = list[bool](), 1

    def show_results(self, results: list[bool], length: int) -> None:
        self._ticks, self._length = list(results), max(1, length)
        self.updateGeometry()
        text = tr("{right} right of {answered}")
        self.setAccessibleName(text.format(right=sum(results), answered=len(results)))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(self._length, 1) * round(self.fontMetrics().height() * 1.5)

    def paintEvent(self, event: QPaintEvent) -> None:
        with drawing.painting(self) as painter:
            drawing.mirror(painter, row := QRectF(self.rect()))
            draw_ticks(painter, row, self._ticks, self._length, self.palette())
