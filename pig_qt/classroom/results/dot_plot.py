"""Draws a dot plot of scores."""

import math
from collections import Counter
from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QSizePolicy

from pig_qt.models.wording.language import Context, listed
from pig_qt.ui import colours, drawing
from pig_qt.ui.plot import Axis, Chart, Plot, stroke

tr = Context("DotPlot")

_LOOKS = ((2, Qt.PenStyle.SolidLine), (0, Qt.PenStyle.DashLine), (3, Qt.PenStyle.DotLine))
"""The colour and pen style of the lines for the best score, “hold at 20” and the median."""
_SMALLEST_DOT = 0.4
BADGE = 0.95
"""The width of the disc that shows how many dots a stack has, in line heights."""


def score_axis(highest: float) -> Axis:
    highest = max(10, highest)
    return Axis(tr("Score"), -highest / 40, highest * 41 / 40)


def draw_dots(
    painter: QPainter, plot: Plot, scores: Sequence[int], colour: int, floor: float, step: float
) -> None:
    """Draw a dot for each score, stacking equal scores. Neighbouring stacks may overlap.

    `floor` is the base of the stacks, and `step` is the distance between dots. Both are in the
    units of the vertical axis.

    If the dots would be too close to count, each stack of two or more is drawn as a vertical line.
    A disc at the top of the line shows the count.
    """
    cell, smallest = plot.at(1, 0) - plot.at(0, step), plot.unit * _SMALLEST_DOT
    radius = max(smallest, min(cell.y() * 0.95, max(cell.x(), plot.unit * 0.7))) / 2
    fill = colours.player_colour(colour, plot.palette)
    # The tallest stacks are drawn first, so that they hide no smaller ones.
    for score, count in Counter(sorted(scores)).most_common():
        dots = [plot.at(score, floor + place * step) for place in range(1, count + 1)]
        if count > 1 and cell.y() < smallest:
            _draw_counted_stack(painter, plot, dots, fill)
            continue
        painter.setPen(QPen(plot.palette.base().color(), radius / 5))
        painter.setBrush(fill)
        for dot in dots:
            painter.drawEllipse(dot, radius, radius)


def _draw_counted_stack(painter: QPainter, plot: Plot, dots: list[QPointF], fill: QColor) -> None:
    ground, badge = plot.palette.base().color(), drawing.square(dots[-1], plot.unit * BADGE)
    painter.setPen(QPen(ground, plot.unit / 25))
    painter.setBrush(fill)
    painter.drawEllipse(badge)
    painter.setPen(QPen(fill, plot.unit / 4, c=Qt.PenCapStyle.RoundCap))
    painter.drawLine(QLineF(dots[0], dots[-1]))
    font = drawing.sized(plot.font, bold=True)
    font.setPixelSize(round(badge.height() * 0.64))
    count, whole = str(len(dots)), Qt.TextElideMode.ElideNone
    drawing.draw_text(painter, badge, count, font, ground, drawing.CENTRE, whole)


def tallest(scores: Sequence[int]) -> int:
    return max([5, *Counter(scores).values()])


class DotPlot(Chart):
    def __init__(self) -> None:
        super().__init__("dotPlot", tr("Dot plot of the scores"))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.show_scores((), [])

    def show_scores(
        self, scores: Sequence[int], marks: Sequence[tuple[float, str] | None], hidden: bool = False
    ) -> None:
        """Plot the scores, with lines at the median, the “hold at 20” score and the best score.

        If `hidden` is true, draw the axis but no dots.
        """
        self._highest, scores = max(scores, default=0), () if hidden else scores
        looks = zip(marks, reversed(_LOOKS), strict=False)
        self._scores, self._marks = scores, [(*mark, *look) for mark, look in looks if mark]
        self.setAccessibleDescription(listed(map(str, sorted(scores))))
        self.update()

    def axes(self) -> tuple[Axis, Axis]:
        highest = max([self._highest, *(mark[0] for mark in self._marks)])
        return score_axis(highest), Axis(tr("Pupils"), 0.01, tallest(self._scores) * 1.14)

    def draw(self, painter: QPainter, plot: Plot) -> None:
        key, previous = [], -math.inf
        # Lines at the same score stand side by side, so that neither hides the other.
        gap = plot.unit / 5 / max(1, plot.area.width()) * (plot.x.high - plot.x.low)
        for score, name, colour, style in sorted(self._marks, key=lambda mark: mark[0]):
            pen = plot.line_pen(colours.player_colour(colour, plot.palette), style)
            previous = max(score, previous + gap)
            plot.draw_marker(painter, previous, pen)
            key.append((stroke(pen), name))
        draw_dots(painter, plot, self._scores, 1, floor=0, step=1)
        plot.draw_key(painter, key)
