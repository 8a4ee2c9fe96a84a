"""Draws a dot plot of scores."""

from collections import Counter
from collections.abc import Sequence

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPen
from PySide6.QtWidgets import QSizePolicy

from pig_qt.models.wording.language import Context, listed
from pig_qt.ui import colours
from pig_qt.ui.plot import Axis, Chart, Plot, stroke

tr = Context("DotPlot")

_LOOKS = ((2, Qt.PenStyle.SolidLine), (0, Qt.PenStyle.DashLine), (3, Qt.PenStyle.DotLine))
"""The colour and pen style of the lines for the best score, “hold at 20” and the median."""


def score_axis(highest: float) -> Axis:
    highest = max(10, highest)
    return Axis(tr("Score"), -highest / 40, highest * 41 / 40)


def draw_dots(
    painter: QPainter, plot: Plot, scores: Sequence[int], colour: int, floor: float, step: float
) -> None:
    """Draw a dot for each score, stacking equal scores. Neighbouring stacks may overlap.

    `floor` is the base of the stacks and `step` is the distance between dots, both in the units of
    the vertical axis.
    """
    cell = plot.at(1, 0) - plot.at(0, step)
    radius = max(plot.unit * 0.4, min(cell.y() * 0.95, max(cell.x(), plot.unit * 0.7))) / 2
    painter.setPen(QPen(plot.palette.base().color(), radius / 5))
    painter.setBrush(colours.player_colour(colour, plot.palette))
    for score, count in sorted(Counter(scores).items()):
        for place in range(1, count + 1):
            painter.drawEllipse(QPointF(plot.at(score, floor + place * step)), radius, radius)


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
        return score_axis(highest), Axis(tr("Pupils"), 0.01, tallest(self._scores) + 0.7)

    def draw(self, painter: QPainter, plot: Plot) -> None:
        key = []
        for score, name, colour, style in self._marks:
            pen = plot.line_pen(colours.player_colour(colour, plot.palette), style)
            plot.draw_marker(painter, score, pen)
            key.append((stroke(pen), name))
        draw_dots(painter, plot, self._scores, 1, floor=0, step=1)
        plot.draw_key(painter, key)
