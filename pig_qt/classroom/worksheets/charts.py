"""The worksheets' charts. They use only black and grey, so that they can be photocopied."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QPainter

from pig_qt.classroom.results.summary import ScoreSummary
from pig_qt.models.wording.language import Context
from pig_qt.ui import colours, drawing
from pig_qt.ui.paper import Paper
from pig_qt.ui.plot import Axis, Plot, stroke

tr = Context("Worksheets")

Points = Mapping[int, float]
_STYLES = (Qt.PenStyle.SolidLine, Qt.PenStyle.DashLine)
_LANES = "BA"
"""The names of the two box plots, from the bottom up."""


def draw_box_plots(
    games: Mapping[str, ScoreSummary], highest: int, paper: Paper, painter: QPainter, box: QRectF
) -> None:
    """Draw the box plots of games "A" and "B" on one scale.

    If a game is not in `games`, leave space for pupils to draw its box plot.
    """
    scores = Axis(tr("Score"), 0, max(10, highest) * 1.04)
    lanes = Axis("", -0.5, 1.5, lambda lane: _LANES[round(lane)], coarsest=1)
    plot = _draw_grid(scores, lanes, paper, painter, box, has_key=False)
    painter.setPen(plot.line_pen(colours.ink(paper.palette)))
    painter.setBrush(colours.ink(paper.palette, 0.14))
    for name, game in games.items():
        lane = _LANES.index(name)
        painter.drawLine(QLineF(plot.at(game.lowest, lane), plot.at(game.highest, lane)))
        corners = (
            plot.at(game.lower_quartile, lane + 0.25),
            plot.at(game.upper_quartile, lane - 0.25),
        )
        painter.drawRect(QRectF(*corners))
        for score, half in ((game.lowest, 0.12), (game.median, 0.35), (game.highest, 0.12)):
            painter.drawLine(QLineF(plot.at(score, lane - half), plot.at(score, lane + half)))


def draw_lines(
    across: str,
    lines: Mapping[str, Points],
    marked: Sequence[tuple[float, float]],
    paper: Paper,
    painter: QPainter,
    box: QRectF,
) -> None:
    """Draw a chart of one or two lines, with a dot at each point in `marked`.

    `across` is the title of the horizontal axis. `lines` maps each line's name to its points.
    """
    right = max(max(points) for points in lines.values())
    top = max(max(points.values()) for points in lines.values())
    x, y = Axis(across, 0, right * 1.02), Axis("", 0, top * 1.15, finest=0.5, coarsest=top / 4.5)
    plot, ink = _draw_grid(x, y, paper, painter, box, has_key=True), colours.ink(paper.palette)
    key = []
    for (name, points), style in zip(lines.items(), _STYLES, strict=False):
        painter.setPen(pen := plot.line_pen(ink, style))
        painter.drawPolyline([plot.at(*point) for point in points.items()])
        key.append((stroke(pen), name))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(ink)
    for point in marked:
        painter.drawEllipse(drawing.square(plot.at(*point), plot.unit * 0.55))
    plot.draw_key(painter, key)


def _draw_grid(
    x: Axis, y: Axis, paper: Paper, painter: QPainter, box: QRectF, has_key: bool
) -> Plot:
    """Draw the axes, with vertical grid lines."""
    plot = Plot(box, x, y, paper.font, paper.palette, has_key)
    plot.draw_axes(painter)
    painter.setPen(colours.ink(paper.palette, 0.2))
    for tick in x.ticks(plot.area.width() / plot.unit / 3):
        painter.drawLine(QLineF(plot.at(tick, y.low), plot.at(tick, y.high)))
    painter.setPen(colours.ink(paper.palette))
    painter.drawLine(QLineF(plot.area.bottomLeft(), plot.area.bottomRight()))
    return plot
