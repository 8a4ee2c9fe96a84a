"""One short turn in pictures, for a child who does not read yet."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy

from pig_qt.models.stage.mood import Mood
from pig_qt.widgets.kit import art, colours, drawing
from pig_qt.widgets.kit.labels import Picture
from pig_qt.widgets.stage import felt
from pig_qt.widgets.stage.lettering import fitted
from pig_qt.widgets.stage.pig import draw_pig
from pig_qt.widgets.stage.turn_total import SmallDie
from pig_qt.wording.language import Context

tr = Context("ExampleTurn")


class _Panel(NamedTuple):
    x: float
    y: float
    """Its middle, as shares of the picture."""
    face: int | None
    """None for a hold."""
    total: str
    mood: Mood


_PANELS = (
    _Panel(0.135, 0.5, 5, "5", Mood.EAGER),
    _Panel(0.455, 0.5, 6, "11", Mood.WORRIED),
    _Panel(0.845, 0.26, None, "+11", Mood.CHEER),
    _Panel(0.845, 0.74, 1, "0", Mood.WINCE),
)
_ARROWS = ((0, 1, "roll"), (1, 2, "hold"), (1, 3, "roll"))
_SHAPE = 2.9
"""Width to height."""


class ExampleTurn(Picture):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("exampleTurn")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setAccessibleName(
            tr("A 5 and then a 6 make 11. Hold banks the 11. Another roll may be a 1, and lose it.")
        )

    def sizeHint(self) -> QSize:
        return QSize(0, self.fontMetrics().height() * 12)

    def paintEvent(self, event: QPaintEvent) -> None:
        whole = QRectF(self.rect())
        height = min(whole.height(), whole.width() / _SHAPE)
        box = QRectF(0, 0, height * _SHAPE, height)
        box.moveCenter(whole.center())
        middles = [box.topLeft() + QPointF(p.x * box.width(), p.y * height) for p in _PANELS]
        with drawing.painting(self) as painter:
            drawing.fill_rounded(painter, whole, height / 16, felt.cloth(whole))
            drawing.mirror(painter, whole)
            for start, end, move in _ARROWS:
                _draw_arrow(painter, middles[start], middles[end], height, move)
            for panel, middle in zip(_PANELS, middles, strict=True):
                self._draw_panel(painter, panel, middle, height * 0.42)

    def _draw_panel(self, painter: QPainter, panel: _Panel, middle: QPointF, side: float) -> None:
        card = QRectF(middle.x() - side * 0.8, middle.y() - side / 2, side * 1.6, side)
        drawing.fill_rounded(painter, card, side / 8, QColor(0, 0, 0, 50))
        draw_pig(
            painter,
            drawing.square(middle - QPointF(side * 0.36, side * 0.04), side * 0.86),
            panel.mood,
        )
        thing = middle + QPointF(side * 0.4, -side * 0.2)
        if panel.face is None:
            art.draw(painter, drawing.square(thing, side * 0.58), "icons/hold")
        else:
            SmallDie(panel.face, thing, side * 0.4).draw(painter, felt.on_ivory(0), 6)
        number = QRectF(thing.x() - side * 0.38, middle.y() + side * 0.03, side * 0.76, side * 0.45)
        colour = colours.CROWN if panel.face is None else QColor("white")
        font = fitted(self.font(), panel.total, number, bold=True)
        drawing.draw_text(painter, number, panel.total, font, colour, drawing.CENTRE)


def _draw_arrow(painter: QPainter, start: QPointF, end: QPointF, height: float, move: str) -> None:
    """With the picture of the button that leads that way."""
    start, end = (
        start + QPointF(height * 0.36, (end.y() - start.y()) / 4),
        end - QPointF(height * 0.38, 0),
    )
    painter.setPen(QPen(QColor("white"), height / 70))
    painter.drawLine(start, end)
    drawing.draw_shape(painter, drawing.square(end, height / 18), drawing.POINTER, QColor("white"))
    above = -1 if end.y() <= start.y() else 1
    spot = (start + end) / 2 + QPointF(-height * 0.02, above * height * 0.11)
    art.draw(painter, drawing.square(spot, height * 0.18), f"icons/{move}")
