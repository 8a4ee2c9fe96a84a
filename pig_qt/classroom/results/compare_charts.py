"""Two sets of scores on one scale: as dots, as boxes, and as stems and leaves."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QSizePolicy

from pig_qt.classroom.results.dot_plot import draw_dots, score_axis, tallest
from pig_qt.classroom.results.summary import ScoreSummary, stems_and_leaves
from pig_qt.models.wording.language import Context, figure, listed
from pig_qt.ui import colours, drawing
from pig_qt.ui.plot import Axis, Chart, Plot

tr = Context("CompareCharts")

DOTS, STEMS, BOXES = "dots", "stems", "boxes"
LETTERS, COLOURS = "AB", (1, 0)
"""Of the two sets."""
_MEAN: drawing.Shape = ((0.5, 0), (1, 1), (0, 1))


class Comparison(NamedTuple):
    sets: Sequence[Sequence[int]] = ((), ())
    view: str = DOTS
    shown: Collection[str] = ()
    """Of "median", "quartiles", "mean" and "range"."""


class CompareChart(Chart):
    def __init__(self) -> None:
        super().__init__("compareChart", tr("Chart of the two sets of scores"))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._what = Comparison()

    def compare(self, what: Comparison) -> None:
        self._what = what
        spoken = (
            f"{n}: {listed(map(str, sorted(s)))}." for n, s in zip(LETTERS, what.sets, strict=True)
        )
        self.setAccessibleDescription(" ".join(spoken))
        self.update()

    def axes(self) -> tuple[Axis, Axis]:
        """The first set lies between 0.5 and 1.5, over the second."""
        highest = max((score for scores in self._what.sets for score in scores), default=0)
        return score_axis(highest), Axis("", -0.5, 1.5, lambda y: LETTERS[1 - round(y)], coarsest=1)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._what.view != STEMS:
            super().paintEvent(event)
            return
        with drawing.painting(self) as painter:
            painter.fillRect(self.rect(), self.palette().base())
            self.draw_stems(painter, QRectF(self.rect()), self.font(), self.palette())

    def draw(self, painter: QPainter, plot: Plot) -> None:
        step = 0.68 / max(map(tallest, self._what.sets))
        painter.fillRect(plot.area, plot.palette.base())
        painter.setPen(colours.ink(plot.palette, 0.25))
        painter.drawLine(QLineF(plot.at(plot.x.low, 0.5), plot.at(plot.x.high, 0.5)))
        for scores, colour, lane in zip(self._what.sets, COLOURS, (1, 0), strict=True):
            if scores:
                self._draw_figures(painter, plot, ScoreSummary.of(scores), colour, lane)
                if self._what.view == DOTS:
                    draw_dots(painter, plot, scores, colour, lane - 0.32, step)
                    _draw_counts(painter, plot, scores, lane - 0.32, step)

    def draw_stems(self, painter: QPainter, box: QRectF, font: QFont, palette: QPalette) -> None:
        """Back to back, with the first set's leaves to the left."""
        unit, stems = stems_and_leaves(self._what.sets)
        digits, ink = len(str(unit)) - 1, colours.ink(palette)
        rows = [(LETTERS[0], "", LETTERS[1])]
        for tens, (first, second) in stems.items():
            before, after = (
                " ".join(f"{n:0{digits}}" for n in each) for each in (first[::-1], second)
            )
            rows.append((before, str(tens), after))
        key = tr("{stem} | {leaf} means {score}").format(
            stem=1, leaf=f"{2:0{digits}}", score=unit + 2
        )
        metrics, height = QFontMetricsF(font), box.height() / (len(rows) + 1)
        widest = max(metrics.horizontalAdvance(text) for row in rows for text in row)
        scale = min(
            2, height / metrics.height(), (box.width() / 2) / (widest + 2 * metrics.height())
        )
        sized = QFont(font)
        sized.setPixelSize(max(1, int(scale * metrics.height() * 0.72)))
        half, middle = QFontMetricsF(sized).height() * 1.1, box.center().x()
        height = min(height, half * 1.4)
        with drawing.saved(painter):
            if painter.transform().determinant() < 0:
                drawing.mirror(painter, box)
            for number, (left, stem, right) in enumerate(rows):
                row = QRectF(box.left(), box.top() + number * height, box.width(), height)
                away = box.width() / 2 + half * 1.3
                for cell, text, colour, align in (
                    (
                        row.adjusted(0, 0, -away, 0),
                        left,
                        colours.player_ink(COLOURS[0], palette),
                        drawing.RIGHT,
                    ),
                    (row, stem, ink, drawing.CENTRE),
                    (
                        row.adjusted(away, 0, 0, 0),
                        right,
                        colours.player_ink(COLOURS[1], palette),
                        drawing.LEFT,
                    ),
                ):
                    drawing.draw_text(
                        painter,
                        cell,
                        figure(text),
                        sized,
                        colour,
                        align,
                        Qt.TextElideMode.ElideNone,
                    )
            painter.setPen(ink)
            for x in (middle - half, middle + half):
                painter.drawLine(QLineF(x, box.top(), x, box.top() + len(rows) * height))
            foot = QRectF(box.left(), box.top() + len(rows) * height, box.width(), height)
            drawing.draw_text(painter, foot, key, font, colours.quiet(palette), drawing.CENTRE)

    def _draw_figures(
        self, painter: QPainter, plot: Plot, summary: ScoreSummary, colour: int, lane: int
    ) -> None:
        """A box plot is made of all but the mean. Behind dots, each shows once asked for."""
        boxed, ink = self._what.view == BOXES, colours.ink(plot.palette)
        shown = {*self._what.shown, *(("median", "quartiles", "range") if boxed else ())}
        lowest, lower, median, upper, highest, mean = summary
        half, base = (0.22, lane) if boxed else (0.38, lane - 0.38)
        painter.setPen(plot.line_pen(ink))
        if "range" in shown:
            painter.drawLine(QLineF(plot.at(lowest, base), plot.at(highest, base)))
            for end in (lowest, highest):
                painter.drawLine(QLineF(plot.at(end, base - 0.07), plot.at(end, base + 0.07)))
        if "quartiles" in shown:
            fill = colours.blend(
                plot.palette.base().color(), colours.player_colour(colour, plot.palette), 0.25
            )
            painter.setBrush(fill)
            painter.drawRect(QRectF(plot.at(lower, lane + half), plot.at(upper, lane - half)))
        if "median" in shown:
            tall = half + 0.08  # Past the box, so that it shows where it equals a quartile.
            painter.drawLine(QLineF(plot.at(median, lane + tall), plot.at(median, lane - tall)))
        if "mean" in shown:
            spot = plot.at(mean, lane - half) + QPointF(0, plot.unit * 0.35)
            drawing.draw_shape(painter, drawing.square(spot, plot.unit * 0.7), _MEAN, ink)


def _draw_counts(
    painter: QPainter, plot: Plot, scores: Sequence[int], floor: float, step: float
) -> None:
    """Over each stack whose dots lie too close to be counted."""
    crowded, ink = (
        (plot.at(0, 0) - plot.at(0, step)).y() < plot.unit * 0.4,
        colours.ink(plot.palette),
    )
    for score, count in Counter(scores).items():
        if crowded and count > 2:
            middle = plot.at(score, floor + count * step) - QPointF(0, plot.unit * 0.7)
            box = drawing.square(middle, plot.unit).adjusted(-plot.unit / 10, 0, plot.unit / 10, 0)
            painter.fillRect(box, plot.palette.base())
            drawing.draw_text(
                painter, box, str(count), plot.font, ink, drawing.CENTRE, Qt.TextElideMode.ElideNone
            )
