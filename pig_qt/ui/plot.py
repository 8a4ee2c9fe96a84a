"""Labelled axes, and the widget that the charts share."""

import math
from collections.abc import Callable, Iterable
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPaintEvent, QPalette, QPen
from PySide6.QtWidgets import QSizePolicy

from pig_qt.ui import colours, drawing
from pig_qt.ui.labels import Picture


class Axis(NamedTuple):
    title: str
    low: float
    high: float
    label: Callable[[float], str] = "{:g}".format
    finest: float = 1
    """The smallest step between labels."""
    coarsest: float = math.inf
    room_for: str = ""
    """A sample label whose width is reserved, so that two charts line up."""
    clearance: float = 0
    """Extra space beside the labels, in line heights, for marks that reach outside the plot."""

    def share(self, value: float) -> float:
        return (value - self.low) / (self.high - self.low)

    def ticks(self, most: float) -> list[float]:
        """Return round values for the axis labels. `most` is a rough limit on their number."""
        rough = min(self.coarsest, max(self.finest, (self.high - self.low) / max(1.0, most)))
        power = 10 ** math.floor(math.log10(rough))
        step = next(power * each for each in (1, 2, 5, 10) if power * each >= rough)
        return [n * step for n in range(math.ceil(self.low / step), int(self.high / step) + 1)]


Swatch = Callable[[QPainter, QRectF], None]


def patch(colour: QColor) -> Swatch:
    return lambda painter, box: painter.fillRect(box, colour)


def stroke(pen: QPen) -> Swatch:
    def draw(painter: QPainter, box: QRectF) -> None:
        painter.setPen(pen)
        painter.drawLine(QLineF(box.left(), box.center().y(), box.right(), box.center().y()))

    return draw


class Plot:
    """Maps data values to points within `box`, leaving room for the axes and a legend above."""

    def __init__(
        self, box: QRectF, x: Axis, y: Axis, font: QFont, palette: QPalette, has_key: bool = True
    ) -> None:
        self.x, self.y, self.font, self.palette = x, y, font, palette
        self._box, self._metrics = box, QFontMetricsF(font)
        self.unit = unit = self._metrics.height()
        self._y_ticks = y.ticks((box.height() / unit - 4) / 1.7)
        labels = max(
            map(self._metrics.horizontalAdvance, [y.room_for, *map(y.label, self._y_ticks)])
        )
        left = labels + unit * (y.clearance + (1.7 if y.title else 0.5))
        top = unit * 1.7 if has_key else 0
        self.area = box.adjusted(left, top, -unit * 0.8, -unit * (2.4 + x.clearance))

    def at(self, x: float, y: float) -> QPointF:
        area = self.area
        return area.bottomLeft() + QPointF(
            self.x.share(x) * area.width(), -self.y.share(y) * area.height()
        )

    def values(self, point: QPointF) -> tuple[float, float]:
        x = (point.x() - self.area.left()) / self.area.width()
        y = (self.area.bottom() - point.y()) / self.area.height()
        return (
            self.x.low + x * (self.x.high - self.x.low),
            self.y.low + y * (self.y.high - self.y.low),
        )

    def draw_axes(self, painter: QPainter) -> None:
        area, unit, quiet = self.area, self.unit, colours.quiet(self.palette)
        painter.fillRect(area, self.palette.base())
        for tick in self._y_ticks:
            y = self.at(0, tick).y()
            painter.setPen(QPen(colours.ink(self.palette, 0.14), 1))
            painter.drawLine(QLineF(area.left(), y, area.right(), y))
            label = QRectF(self._box.left(), y - unit / 2, area.left() - self._box.left(), unit)
            label.adjust(0, 0, -unit * (0.3 + self.y.clearance), 0)
            drawing.draw_text(painter, label, self.y.label(tick), self.font, quiet, drawing.RIGHT)
        ticks = self.x.ticks(area.width() / unit / 3)
        room = max(unit * 4, area.width() / max(1, len(ticks)))
        for tick in ticks:
            x, text = self.at(tick, 0).x(), self.x.label(tick)
            # A long last label moves inwards, so that the edge does not cut it off.
            middle = min(x, self._box.right() - self._metrics.horizontalAdvance(text) / 2 - 1)
            top = area.bottom() + unit * (0.2 + self.x.clearance)
            label = QRectF(middle - room / 2, top, room, unit)
            drawing.draw_text(painter, label, text, self.font, quiet, drawing.CENTRE)
            painter.drawLine(QLineF(x, area.bottom(), x, area.bottom() + unit * 0.2))
        title = QRectF(area.left(), self._box.bottom() - unit * 1.1, area.width(), unit)
        drawing.draw_text(painter, title, self.x.title, self.font, quiet, drawing.CENTRE)
        with drawing.saved(painter):
            painter.translate(self._box.left(), self._box.bottom())
            painter.rotate(-90)
            title = QRectF(0, 0, self._box.height(), unit)
            drawing.draw_text(painter, title, self.y.title, self.font, quiet, drawing.CENTRE)

    def draw_key(self, painter: QPainter, entries: Iterable[tuple[Swatch, str]]) -> None:
        """Draw the legend. If space is short, the longest labels are elided first."""
        entries, unit = list(entries), self.unit
        widths = [self._metrics.horizontalAdvance(text) + 1 for _, text in entries]
        room, longest = self._box.width() - len(entries) * unit * 1.8, max(widths, default=0)
        while longest > unit and sum(min(width, longest) for width in widths) > room:
            longest *= 0.95
        widths = [min(width, longest) for width in widths]
        x = min(self.area.left(), self._box.left() + room - sum(widths))
        for (swatch, text), width in zip(entries, widths, strict=True):
            with drawing.saved(painter):
                swatch(painter, QRectF(x, self._box.top() + unit * 0.25, unit * 0.8, unit * 0.8))
            label = QRectF(x + unit * 1.1, self._box.top() + unit * 0.15, width, unit)
            drawing.draw_text(painter, label, text, self.font, colours.ink(self.palette))
            x += width + unit * 1.8

    def draw_marker(self, painter: QPainter, x: float, pen: QPen) -> None:
        """Draw a vertical line across the plot at the value `x`."""
        painter.setPen(pen)
        painter.drawLine(QLineF(self.at(x, self.y.low), self.at(x, self.y.high)))

    def line_pen(self, colour: QColor, style: Qt.PenStyle = Qt.PenStyle.SolidLine) -> QPen:
        pen = QPen(colour, self.unit / 8, style)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        return pen


class Chart(Picture):
    """The base class for charts. Subclasses implement `axes` and `draw`."""

    has_key = True
    """Whether to leave room for a legend above the chart."""

    def __init__(self, name: str, title: str) -> None:
        super().__init__()
        self.setObjectName(name)
        self.setAccessibleName(title)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def axes(self) -> tuple[Axis, Axis]:
        raise NotImplementedError

    def draw(self, painter: QPainter, plot: Plot) -> None:
        raise NotImplementedError

    def plot(self) -> Plot:
        return Plot(QRectF(self.rect()), *self.axes(), self.font(), self.palette(), self.has_key)

    def values_at(self, point: QPointF) -> tuple[float, float]:
        """Return the data values at a point in the widget, such as the mouse position."""
        return self.plot().values(drawing.mirrored_point(point, self.width()))

    def minimumSizeHint(self) -> QSize:
        return QSize(12, 8) * self.fontMetrics().height()

    def paint(self, painter: QPainter, box: QRectF, font: QFont, palette: QPalette) -> None:
        """Paint the whole chart into `box`, on the screen or on paper."""
        plot = Plot(box, *self.axes(), font, palette, self.has_key)
        plot.draw_axes(painter)
        self.draw(painter, plot)

    def paintEvent(self, event: QPaintEvent) -> None:
        with drawing.painting(self) as painter:
            drawing.mirror(painter, QRectF(self.rect()))
            self.paint(painter, QRectF(self.rect()), self.font(), self.palette())
            if self.hasFocus():
                painter.setPen(QPen(self.palette().accent().color(), 1))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRect(self.plot().area)
