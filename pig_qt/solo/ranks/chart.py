"""A chart of a player's rank after each game."""

from PySide6.QtGui import QPainter, QPaintEvent

from pig_qt.game.characters import GRADES
from pig_qt.models.wording.language import Context, listed
from pig_qt.models.wording.names import kind_name
from pig_qt.solo.ranks.rank import LOWEST, Rank
from pig_qt.ui import colours, drawing
from pig_qt.ui.plot import Axis, Chart, Plot

tr = Context("RankChart")


def _level(height: float) -> str:
    return kind_name(Rank(height).level)


def _level_from(value: float) -> str:
    """Return the name of the level that starts at this value of the chart's vertical axis."""
    return _level(value + LOWEST) if value < len(GRADES) else ""


class RankChart(Chart):
    def __init__(self) -> None:
        super().__init__("progressChart", tr("Chart of the player’s rank after each game"))
        self.values: list[float] = []
        """The player's `Rank.height` after each game."""

    def show_values(self, heights: list[float]) -> None:
        self.values = heights
        self.setAccessibleDescription(listed(map(_level, self.values)))
        self.update()

    def axes(self) -> tuple[Axis, Axis]:
        games = Axis(tr("Latest games, oldest first"), 0.5, max(5, len(self.values)) + 0.5)
        return games, Axis("", 0, len(GRADES), _level_from, coarsest=1)

    def paintEvent(self, event: QPaintEvent) -> None:
        plot = self.plot()
        # In a very short window, the names of the levels would overlap.
        if self.values and plot.area.height() >= plot.unit * 0.85 * len(GRADES):
            super().paintEvent(event)

    def draw(self, painter: QPainter, plot: Plot) -> None:
        colour = colours.player_colour(1, self.palette())
        ranks = [plot.at(game, rank - LOWEST) for game, rank in enumerate(self.values, 1)]
        painter.setPen(plot.line_pen(colour))
        painter.drawPolyline([plot.at(0.5, 0), *ranks])
        for point in ranks:
            dot = drawing.square(point, plot.unit * 0.4)
            drawing.fill_rounded(painter, dot, dot.width() / 2, colour)
