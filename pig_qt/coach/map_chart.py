"""The chart that shows whether to roll or hold at each score and turn total."""

from functools import partial

from PySide6.QtCore import QLineF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QImage, QMouseEvent, QPainter, QPalette, QPen

from pig_qt.coach.best_play import BestPlay, Region
from pig_qt.models.wording.language import Context
from pig_qt.ui import colours, drawing
from pig_qt.ui.plot import Axis, Chart, Plot, Swatch

tr = Context("MapChart")


class BestPlayChart(Chart):
    chosen = Signal(int, int)
    """Emitted with the score and the turn total that the user clicks or drags to."""

    def __init__(self) -> None:
        super().__init__("strategyMap", tr("Map of when to roll and when to hold"))
        self._best_play: BestPlay | None = None

    def show_best_play(self, best_play: BestPlay | None) -> None:
        self._best_play = best_play
        self.update()

    def axes(self) -> tuple[Axis, Axis]:
        columns = self._best_play.columns if self._best_play else [bytes(101)] * 100
        return (
            Axis(tr("Your score"), -0.5, len(columns) - 0.5, clearance=0.4),
            Axis(tr("Turn total"), -0.5, len(columns[0]) - 0.5, clearance=0.5),
        )

    def draw(self, painter: QPainter, plot: Plot) -> None:
        if self._best_play is None:
            return
        palette, columns = plot.palette, self._best_play.columns
        shades = _shades(palette)
        cells, totals = b"".join(columns), len(columns[0])
        image = QImage(cells, totals, len(columns), totals, QImage.Format.Format_Indexed8)
        image.setColorTable([shades[region].rgb() for region in Region])
        with drawing.saved(painter):
            # The image's rows are the map's columns.
            painter.translate(plot.area.bottomLeft())
            painter.rotate(-90)
            painter.drawImage(QRectF(0, 0, plot.area.height(), plot.area.width()), image)
        state = self._best_play.state
        spot = plot.at(state.scores[state.current], min(state.turn_total, totals - 1))
        painter.setPen(QPen(colours.ink(palette, 0.6), 1, Qt.PenStyle.DotLine))
        painter.drawLine(QLineF(spot.x(), plot.area.bottom(), spot.x(), spot.y()))
        painter.drawLine(QLineF(plot.area.left(), spot.y(), spot.x(), spot.y()))
        ring = partial(_draw_ring, palette=palette)
        ring(painter, drawing.square(spot, plot.unit * 1.2))
        names = {Region.ROLL: tr("Roll"), Region.HOLD: tr("Hold"), Region.WIN: tr("Hold and win")}
        key: list[tuple[Swatch, str]] = [
            (partial(_draw_patch, fill=shades[region], palette=palette), name)
            for region, name in names.items()
            if region in cells
        ]
        plot.draw_key(painter, [*key, (ring, tr("This position"))])

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.chosen.emit(*map(round, self.values_at(event.position())))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)


def _shades(palette: QPalette) -> dict[Region, QColor]:
    """Return the map's colours for Roll, Hold, and Hold and win, which differ in lightness.

    The colours are not blended with the background, which would look muddy in the dark theme.
    """
    hold, win = ("#2f6fd0", "#ffd866") if colours.is_dark(palette) else ("#3f7bd0", "#f7d474")
    return {Region.ROLL: palette.base().color(), Region.HOLD: QColor(hold), Region.WIN: QColor(win)}


def _draw_patch(painter: QPainter, box: QRectF, fill: QColor, palette: QPalette) -> None:
    painter.setPen(QPen(colours.quiet(palette), 1))
    painter.setBrush(fill)
    painter.drawRect(box)


def _draw_ring(painter: QPainter, box: QRectF, palette: QPalette) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for colour, width in ((palette.base().color(), 4), (colours.ink(palette), 2)):
        painter.setPen(QPen(colour, width))
        painter.drawEllipse(box)
