"""A chart of how well a player played in each game, and of their rank after it."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent

from pig_qt.game.characters import GRADES
from pig_qt.models.wording.language import Context, listed
from pig_qt.models.wording.names import kind_name
from pig_qt.solo.ranks.rank import LOWEST, Rank
from pig_qt.ui import colours, drawing
from pig_qt.ui.plot import Axis, Chart, Plot, stroke

tr = Context("RankChart")


def _level(height: float) -> str:
    return kind_name(Rank(height).level)


class RankChart(Chart):
    def __init__(self) -> None:
        super().__init__("progressChart", tr("Chart of how well the player played in each game"))
        self.values: list[tuple[float | None, float]] = []
        """For each game, its own grade (or None) and the player's `Rank.height` after it."""

    def show_values(self, heights: list[tuple[float | None, float]]) -> None:
        self.values = heights
        self.setAccessibleDescription(listed(_level(rank) for _, rank in self.values))
        self.update()

    def axes(self) -> tuple[Axis, Axis]:
        games = Axis(tr("Latest games, oldest first"), 0.5, max(5, len(self.values)) + 0.5)
        return games, Axis("", -0.5, len(GRADES) - 0.5, _level, coarsest=1)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.values:
            super().paintEvent(event)

    def draw(self, painter: QPainter, plot: Plot) -> None:
        pen = plot.line_pen(colours.player_colour(1, self.palette()))
        for game, (grade, _) in enumerate(self.values, 1):
            if grade is not None:
                self._draw_dot(painter, drawing.square(plot.at(game, grade), plot.unit * 0.8))
        painter.setPen(pen)
        ranks = [plot.at(game, rank) for game, (_, rank) in enumerate(self.values, 1)]
        painter.drawPolyline([plot.at(0.5, LOWEST), *ranks])
        plot.draw_key(painter, [(self._draw_dot, tr("One game")), (stroke(pen), tr("Rank"))])

    def _draw_dot(self, painter: QPainter, box: QRectF) -> None:
        dot = drawing.square(box.center(), box.width() / 2)
        drawing.fill_rounded(painter, dot, dot.width() / 2, colours.ink(self.palette(), 0.55))
