"""A player's grade, game by game, against a line for each level."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent

from pig_qt.strategy.levels import LEVELS
from pig_qt.strategy.teaching.grading import level_at
from pig_qt.widgets.common import colours, drawing
from pig_qt.widgets.common.plot import Axis, Chart, Plot, stroke
from pig_qt.wording.language import Context, listed
from pig_qt.wording.names import kind_name

tr = Context("AccuracyChart")

SMOOTHING = 10


def _level(height: float) -> str:
    return kind_name(level_at(height))


class AccuracyChart(Chart):
    def __init__(self) -> None:
        super().__init__("progressChart", tr("Chart of the level played at, game by game"))
        self.values: list[float] = []
        """Heights on the ladder."""

    def show_values(self, heights: list[float]) -> None:
        self.values = heights
        self.setAccessibleDescription(listed(map(_level, self.values)))
        self.update()

    def axes(self) -> tuple[Axis, Axis]:
        games = Axis(tr("Latest games, oldest first"), 0.5, max(5, len(self.values)) + 0.5)
        return games, Axis("", -0.5, len(LEVELS) - 0.7, _level, coarsest=1)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.values:
            super().paintEvent(event)

    def draw(self, painter: QPainter, plot: Plot) -> None:
        pen = plot.line_pen(colours.player_colour(1, self.palette()))
        averages = []
        for game, value in enumerate(self.values, 1):
            self._draw_dot(painter, drawing.square(plot.at(game, value), plot.unit * 0.8))
            latest = self.values[max(0, game - SMOOTHING) : game]
            averages.append(plot.at(game, sum(latest) / len(latest)))
        painter.setPen(pen)
        painter.drawPolyline(averages)

        average = tr("Average of up to {count}").format(count=SMOOTHING)
        plot.draw_key(painter, [(self._draw_dot, tr("One game")), (stroke(pen), average)])

    def _draw_dot(self, painter: QPainter, box: QRectF) -> None:
        dot = drawing.square(box.center(), box.width() / 2)
        drawing.fill_rounded(painter, dot, dot.width() / 2, colours.ink(self.palette(), 0.55))
