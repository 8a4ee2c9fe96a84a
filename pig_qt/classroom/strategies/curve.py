"""The chart of mean points for each "Hold at" number, with each pupil's avatar at their number."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from pig_qt.classroom.strategies import wording
from pig_qt.classroom.strategies.contest import Contest
from pig_qt.game import Player
from pig_qt.models.wording import figures
from pig_qt.models.wording.language import Context, sentences
from pig_qt.ui import colours, drawing, portraits
from pig_qt.ui.plot import Axis, Chart, Plot, Swatch, patch, stroke

tr = Context("MeanCurve")

_LARGEST = 1.4
"""The width of a pupil's avatar, in line heights. Avatars shrink if they do not all fit."""
_SMALLEST = 0.4


class MeanCurve(Chart):
    """A chart of a round's mean points for each "Hold at" number. `Paper.chart` can print it.

    Each number that somebody chose has a dot on the curve. The pupils' avatars are stacked on the
    horizontal axis below that dot, so that nobody reads an avatar's height as a mean.
    """

    def __init__(self, contest: Contest | None = None) -> None:
        super().__init__("meanCurve", tr("Mean points in a round"))
        self._curve: dict[int, float] = {}
        self._peaks: list[int] = []
        self._pupils: list[tuple[int, Player]] = []
        self._left_out = 0
        if contest:
            self.show_contest(contest)

    def show_contest(self, contest: Contest) -> None:
        self._curve, self._peaks = dict(contest.curve), contest.peaks
        pupils = [
            (turn, each.number or 0, player)
            for each in contest.standings
            for turn, player in enumerate(each.players)
        ]
        # Place one picture for each number in turn, so that a popular number does not push its
        # neighbours' pictures far away.
        pupils.sort(key=lambda each: each[0])
        self._pupils = [(number, player) for _, number, player in pupils if number in self._curve]
        self._left_out = len(pupils) - len(self._pupils)
        self.setAccessibleDescription(sentences(self._peak_text(), self._left_out_text()))
        self.update()

    def axes(self) -> tuple[Axis, Axis]:
        highest = max(self._curve.values(), default=1)
        return (
            Axis(tr("Hold at"), 0, max(self._curve, default=40) * 1.03),
            Axis("", 0, highest * 1.15, figures.short, coarsest=highest / 4.5),
        )

    def draw(self, painter: QPainter, plot: Plot) -> None:
        if not self._curve:
            return
        pen = plot.line_pen(colours.player_colour(1, plot.palette))
        faint = plot.line_pen(colours.ink(plot.palette, 0.4), Qt.PenStyle.DotLine)
        for number in {self._peaks[0], self._peaks[-1]}:
            plot.draw_marker(painter, number, faint)
        pictures = self.pictures(plot)
        dots = [plot.at(number, self._curve[number]) for number in dict(self._pupils)]
        painter.setPen(QPen(colours.tint(pen.color(), 0.5, plot.palette), pen.widthF() / 3))
        for dot in dots:
            painter.drawLine(dot, QPointF(dot.x(), plot.area.bottom()))
        for player, box in pictures:
            _draw_picture(plot, player, painter, box)
        painter.setPen(pen)
        painter.setBrush(pen.color())
        painter.drawPolyline([plot.at(number, mean) for number, mean in self._curve.items()])
        for dot in dots:
            painter.drawEllipse(drawing.square(dot, plot.unit * 0.25))
        key: list[tuple[Swatch, str]] = [
            (stroke(pen), self.accessibleName()),
            (stroke(faint), self._peak_text()),
        ]
        if self._left_out:
            key.append((patch(colours.ink(plot.palette, 0.3)), self._left_out_text()))
        plot.draw_key(painter, key)

    def pictures(self, plot: Plot) -> list[tuple[Player, QRectF]]:
        """Return each pupil and the rectangle in which to draw their avatar.

        An avatar sits on the horizontal axis at the pupil's "Hold at" number. If another avatar is
        in the way, it is stacked on top.
        """
        side = plot.unit * _LARGEST
        while True:
            centres, fits = self._spread(plot, side)
            if fits or side < plot.unit * _SMALLEST:
                return [(player, drawing.square(centre, side)) for player, centre in centres]
            side *= 0.88

    def _spread(self, plot: Plot, side: float) -> tuple[list[tuple[Player, QPointF]], bool]:
        """Place the avatars, which are each `side` pixels wide.

        Return a list of (pupil, centre of avatar), and a bool that is true if no avatars overlap.
        """
        peak = plot.at(0, max(self._curve.values())).y()
        top, bottom = peak + side / 2 + plot.unit / 4, plot.area.bottom() - side / 2
        placed, fits = list[tuple[Player, QPointF]](), True
        for number, player in self._pupils:
            spot = plot.at(number, self._curve[number])
            taken = []
            for _, other in placed:
                if (across := abs(other.x() - spot.x())) < side:
                    clear = math.sqrt(side**2 - across**2)
                    taken.append((other.y() - clear, other.y() + clear))
            free = [
                y
                for y in (bottom, *(low for low, _ in taken))
                if top <= y <= bottom and not any(low < y < high for low, high in taken)
            ]
            fits = fits and bool(free)
            placed.append((player, QPointF(spot.x(), max(free, default=bottom))))
        return placed, fits

    def _peak_text(self) -> str:
        return tr("Highest at {numbers}").format(numbers=wording.numbers(self._peaks))

    def _left_out_text(self) -> str:
        return tr("Not shown: {count}").format(count=self._left_out) if self._left_out else ""


def _draw_picture(plot: Plot, player: Player, painter: QPainter, box: QRectF) -> None:
    """Draw a pupil's avatar. For an entry that is not a pupil, draw its initial in a disc."""
    if player.person:
        portraits.draw(painter, box, player)
    else:
        portraits.draw(painter, box, ("", player.colour))
        font = drawing.sized(plot.font, bold=True)
        font.setPixelSize(max(1, round(box.height() * 0.55)))
        drawing.draw_text(painter, box, player.name[0], font, QColor("white"), drawing.CENTRE)
