"""One or two sets of scores on one scale, as a dot plot, a stem and leaf diagram or a box plot."""

from collections.abc import Collection, Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QPainter, QPalette
from PySide6.QtWidgets import QSizePolicy

from pig_qt.classroom.results.dot_plot import BADGE, draw_dots, score_axis, tallest
from pig_qt.classroom.results.score_set import SET_COLOURS, ScoreSet
from pig_qt.classroom.results.stem_and_leaf import draw_stem_and_leaf
from pig_qt.classroom.results.summary import ScoreSummary
from pig_qt.models.wording.language import Context, listed
from pig_qt.ui import colours, drawing
from pig_qt.ui.plot import Axis, Chart, Plot

tr = Context("ScoreChart")

_TRIANGLE: drawing.Shape = ((0.5, 0), (1, 1), (0, 1))


class View(StrEnum):
    DOTS = auto()
    STEMS = auto()
    BOXES = auto()


class Figure(StrEnum):
    MEDIAN = auto()
    QUARTILES = auto()
    MEAN = auto()
    RANGE = auto()


class Lane(NamedTuple):
    """The horizontal strip of the chart that holds one game's scores.

    `bottom` and `height` are in the units of the vertical axis.
    """

    bottom: float
    height: float

    def y(self, share: float) -> float:
        return self.bottom + share * self.height


class ScoreChart(Chart):
    """The chart on the Results tab. It can also be printed with `Paper.chart`."""

    has_key = False

    def __init__(self, sets: Sequence[ScoreSet] = (), view: View = View.DOTS) -> None:
        super().__init__("scoreChart", tr("Chart of the scores"))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.show_scores(sets, view)

    def show_scores(
        self, sets: Sequence[ScoreSet], view: View, figures: Collection[Figure] = ()
    ) -> None:
        """Show up to two non-empty sets of scores, marking `figures` such as the median."""
        self._sets, self._view, self._figures = sets, view, set(figures)
        if view is View.BOXES:
            self._figures |= {Figure.MEDIAN, Figure.QUARTILES, Figure.RANGE}
        spoken = (f"{each.title}: {listed(map(str, sorted(each.scores)))}." for each in sets)
        self.setAccessibleDescription(" ".join(spoken))
        self.update()

    def axes(self) -> tuple[Axis, Axis]:
        highest = max((max(each.scores) for each in self._sets), default=0)
        # The vertical axis includes no whole number, so it has no labels or grid lines.
        return score_axis(highest), Axis("", 0.001, 0.999)

    def lanes(self, plot: Plot) -> list[Lane]:
        """Return a horizontal strip of the chart for each set of scores, from top to bottom.

        A gap above each strip leaves room for its title. A gap below leaves room for the triangle
        that marks the mean.
        """
        height, line = 1 / max(1, len(self._sets)), _line_height(plot)
        title, foot = min(height * 0.4, 1.1 * line), self._triangle_side(plot) * line / plot.unit
        return [
            Lane(1 - (n + 1) * height + foot, height - title - foot) for n in range(len(self._sets))
        ]

    def paint(self, painter: QPainter, box: QRectF, font: QFont, palette: QPalette) -> None:
        if self._view is View.STEMS:
            draw_stem_and_leaf(painter, box, self._sets, font, palette)
        else:
            super().paint(painter, box, font, palette)

    def draw(self, painter: QPainter, plot: Plot) -> None:
        stack = max((tallest(each.scores) for each in self._sets), default=1)
        for (title, scores), lane, colour in zip(
            self._sets, self.lanes(plot), SET_COLOURS, strict=False
        ):
            left = plot.at(plot.x.low, lane.bottom)
            rule = left.y() + self._triangle_side(plot)
            painter.setPen(colours.ink(plot.palette, 0.25))
            painter.drawLine(QLineF(left.x(), rule, plot.area.right(), rule))
            top = rule - plot.area.height() / len(self._sets) + plot.unit * 0.05
            box = QRectF(left.x(), top, plot.area.width(), plot.unit)
            box.adjust(plot.unit / 3, 0, 0, 0)
            ink = colours.player_ink(colour, plot.palette)
            drawing.draw_text(painter, box, title, drawing.sized(plot.font, bold=True), ink)
            summary = ScoreSummary.of(scores)
            if self._view is View.BOXES:
                self._draw_figures(painter, plot, summary, colour, lane)
                continue
            line = _line_height(plot)
            # The box behind the dots is only as high as they need.
            used = Lane(lane.bottom, min(lane.height, 1.2 * line * (stack + 2)))
            self._draw_figures(painter, plot, summary, colour, used)
            lowest, highest = used.y(0.1) + line / 4, used.y(0.9) - line * BADGE / 2
            step = max(0, highest - lowest) / (stack - 1)
            draw_dots(painter, plot, scores, colour, lowest - step, step)

    def _triangle_side(self, plot: Plot) -> float:
        return min(plot.unit * 0.7, plot.area.height() / max(1, len(self._sets)) / 5)

    def _draw_figures(
        self, painter: QPainter, plot: Plot, summary: ScoreSummary, colour: int, lane: Lane
    ) -> None:
        """Draw the parts of a box plot that the teacher has chosen: range, quartiles, median, mean.

        In a box plot, the line for the range runs through the middle of the box. In a dot plot, it
        runs along the bottom of the box.
        """
        foot, top, whisker = (0.3, 0.7, 0.5) if self._view is View.BOXES else (0.04, 0.92, 0.04)
        ink = colours.ink(plot.palette)

        def at(score: float, share: float) -> QPointF:
            return plot.at(score, lane.y(share))

        painter.setPen(plot.line_pen(ink))
        if Figure.RANGE in self._figures:
            painter.drawLine(QLineF(at(summary.lowest, whisker), at(summary.highest, whisker)))
            for end in (summary.lowest, summary.highest):
                painter.drawLine(QLineF(at(end, whisker - 0.07), at(end, whisker + 0.07)))
        if Figure.QUARTILES in self._figures:
            fill = colours.player_colour(colour, plot.palette)
            painter.setBrush(colours.blend(plot.palette.base().color(), fill, 0.25))
            corners = at(summary.lower_quartile, top), at(summary.upper_quartile, foot)
            painter.drawRect(QRectF(*corners))
        if Figure.MEDIAN in self._figures:
            # The line is longer than the box, so that it shows even if it equals a quartile.
            ends = at(summary.median, foot - 0.08), at(summary.median, top + 0.08)
            painter.drawLine(QLineF(*ends))
        if Figure.MEAN in self._figures:
            side = self._triangle_side(plot)
            spot = at(summary.mean, foot) + QPointF(0, side / 2)
            drawing.draw_shape(painter, drawing.square(spot, side), _TRIANGLE, ink)


def _line_height(plot: Plot) -> float:
    """Return the height of a line of text, in the units of the vertical axis."""
    return plot.unit / max(1, plot.area.height())
