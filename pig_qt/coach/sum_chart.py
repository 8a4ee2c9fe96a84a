"""How the opening chance, the dice and the choices add up to one player's result."""

from itertools import accumulate

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter, QPen

from pig_qt.coach.wording import review as review_text
from pig_qt.models.wording import figures
from pig_qt.models.wording.language import Context
from pig_qt.strategy import Review
from pig_qt.ui import colours, drawing
from pig_qt.ui.plot import Axis, Chart, Plot

tr = Context("SumChart")

GAIN, LOSS = 2, 0
"""The indexes of the player colours that are used for a rising and a falling bar."""


class SumChart(Chart):
    """A waterfall chart: each bar starts where the previous one ends, and the last is the sum."""

    def __init__(self) -> None:
        super().__init__("sumChart", tr("Chart of how the result adds up"))
        self._shares, self._exact = [0.0] * 5, True

    def show_seat(self, review: Review, seat: int) -> None:
        self._shares, self._exact = review_text.shares(review, seat), review.exact
        self.setAccessibleDescription(review_text.shares_text(review, seat))
        self.update()

    def axes(self) -> tuple[Axis, Axis]:
        names = (tr("Start"), tr("Dice"), tr("Choices"), tr("Others"), tr("Result"))
        levels = [0, 1, *accumulate(self._shares[:-1])]
        room = 0.16 * (max(levels) - min(levels))
        return (
            Axis("", -0.5, len(names) - 0.5, lambda place: names[round(place)], coarsest=1),
            Axis(
                tr("Percentage points") if self._exact else tr("Percentage points (≈)"),
                min(levels) - room / 4,
                max(levels) + room,
                lambda share: figures.number(100 * share, 0),
                0.1,
            ),
        )

    def draw(self, painter: QPainter, plot: Plot) -> None:
        palette, ends = plot.palette, [*accumulate(self._shares[:-1]), self._shares[-1]]
        for place, (share, end) in enumerate(zip(self._shares, ends, strict=True)):
            change = 0 < place < len(ends) - 1
            bar = QRectF(plot.at(place - 0.3, end - share), plot.at(place + 0.3, end)).normalized()
            fill = colours.ink(palette, 0.55)
            if change:
                fill = colours.player_colour(GAIN if share >= 0 else LOSS, palette)
            painter.fillRect(bar.adjusted(0, -0.7, 0, 0.7), fill)
            if place:
                level = ends[place - 1]
                painter.setPen(QPen(colours.quiet(palette), 1))
                painter.drawLine(QLineF(plot.at(place - 0.7, level), plot.at(place - 0.3, level)))
            label = QRectF(0, 0, plot.unit * 5, plot.unit)
            label.moveCenter(QPointF(bar.center().x(), bar.top() - plot.unit * 0.6))
            text = figures.points(share, exact=True, signed=change)
            font = drawing.sized(plot.font, bold=True)
            drawing.draw_text(painter, label, text, font, colours.ink(palette), drawing.CENTRE)
