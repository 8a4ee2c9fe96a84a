"""The charts of a simulation: how often each value came up, and how the mean settles."""

import math
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QPainter, QPalette, QPen
from PySide6.QtWidgets import QSizePolicy

from pig_qt.classroom.simulate.experiment import KEPT, Run
from pig_qt.models.wording import figures
from pig_qt.models.wording.language import Context, listed
from pig_qt.ui import colours, drawing
from pig_qt.ui.plot import Axis, Chart, Plot, Swatch, patch, stroke

tr = Context("TrialCharts")

_COLOURS = (1, 0, 2, 4, 5, 6)
_STYLES = (Qt.PenStyle.SolidLine, Qt.PenStyle.DashDotLine, Qt.PenStyle.DotLine)


class Histogram(Chart):
    def __init__(self, name: str) -> None:
        super().__init__(name, tr("Histogram of the latest run"))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.across = ""
        """The title of the horizontal axis."""
        self.show_shares({}, {}, 30)

    def show_shares(self, seen: dict[int, float], exact: dict[int, float], widest: int) -> None:
        self._seen, self._exact, self._widest = seen, exact, max([widest, *seen])
        item = tr("{score}: {share}")
        shares = ((s, figures.percent(share, True, 1)) for s, share in sorted(seen.items()))
        self.setAccessibleDescription(listed(item.format(score=s, share=p) for s, p in shares))
        self.update()

    def axes(self) -> tuple[Axis, Axis]:
        highest = max([0.1, *self._seen.values(), *self._exact.values()]) if self._seen else 1
        share = partial(figures.percent, exact=True, decided=True)
        return (
            Axis(self.across, -0.9, self._widest + 0.9),
            Axis(tr("Share"), 0, min(1, highest * 1.1), share, 0.01),
        )

    def draw(self, painter: QPainter, plot: Plot) -> None:
        blue = colours.player_colour(1, plot.palette)
        for score, share in self._seen.items():
            bar = QRectF(plot.at(score - 0.42, share), plot.at(score + 0.42, 0))
            painter.fillRect(
                bar.adjusted(0, min(0, bar.height() - 1), max(0, 1 - bar.width()), 0), blue
            )
        key: list[tuple[Swatch, str]] = [(patch(blue), tr("Simulated"))]
        if self._exact:
            side = max(4, min(plot.unit * 0.7, (plot.at(1, 0) - plot.at(0, 0)).x()))
            for score, chance in self._exact.items():
                if score <= self._widest:
                    _draw_dot(painter, drawing.square(plot.at(score, chance), side), plot.palette)
            key.append((partial(_draw_dot, palette=plot.palette), tr("Exact")))
        plot.draw_key(painter, key)


def _draw_dot(painter: QPainter, box: QRectF, palette: QPalette) -> None:
    painter.setPen(QPen(colours.ink(palette), 1))
    painter.setBrush(colours.CROWN)
    painter.drawEllipse(box)


class Settling(Chart):
    """A line chart of how each simulation's mean settles as the number of trials grows.

    The horizontal axis is logarithmic: 1, 10, 100 trials and so on.
    """

    def __init__(self, name: str) -> None:
        super().__init__(name, tr("Chart of how the mean changes during each run"))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.across = ""
        """The title of the horizontal axis."""
        self.show_runs([], None)

    def show_runs(self, runs: Sequence[Run], exact: float | None) -> None:
        self._runs, self._exact = runs, exact
        self.update()

    def axes(self) -> tuple[Axis, Axis]:
        most = max([100, *(run.trials for run in self._runs)])
        highest = max(
            [10, self._exact or 0, *(m for run in self._runs for m in run.means.values())]
        )
        return (
            Axis(self.across, 0, math.log10(most) * 1.06, lambda n: figures.count(10 ** round(n))),
            Axis(tr("Mean so far"), 0, highest * 1.05),
        )

    def draw(self, painter: QPainter, plot: Plot) -> None:
        key = []
        for run in self._runs:
            place = (run.number - 1) % KEPT
            colour = colours.player_colour(_COLOURS[place], plot.palette)
            painter.setPen(pen := plot.line_pen(colour, _STYLES[place % len(_STYLES)]))
            painter.drawPolyline([plot.at(math.log10(n), mean) for n, mean in run.means.items()])
            key.append((stroke(pen), str(run.number)))
        if self._exact is not None:
            painter.setPen(pen := plot.line_pen(colours.ink(plot.palette), Qt.PenStyle.DashLine))
            painter.drawLine(QLineF(plot.at(0, self._exact), plot.at(plot.x.high, self._exact)))
            key.append((stroke(pen), tr("Exact")))
        plot.draw_key(painter, key)
