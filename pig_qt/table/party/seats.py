"""What only a party's table paints: the seats of up to eight, and the moment to bank."""

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QStyleOptionViewItem

from pig_qt.models.wording.language import Context
from pig_qt.table.at_once.rows import PartySeat, Pupil
from pig_qt.table.party.bank_moment import BankMoment
from pig_qt.table.stage import felt
from pig_qt.table.stage.lettering import fitted
from pig_qt.ui import art, colours, drawing, portraits
from pig_qt.ui.labels import Picture

tr = Context("PartySeats")

SHAPE = 2.6
"""Width to height, of a seat that a usual name and two scores fill."""


def draw_seat(
    painter: QPainter, option: QStyleOptionViewItem, box: QRectF, pupil: Pupil, seat: PartySeat
) -> None:
    """In the player's colour while they are in, and pale once they are out."""
    unit, palette, is_in = (
        min(box.height(), box.width() / SHAPE),
        option.palette,
        pupil.standing and not pupil.caught,
    )
    ink = QColor("white") if is_in else colours.ink(palette, 0.85)
    fill = felt.on_ivory(pupil.picture[1]) if is_in else colours.ink(palette, 0.1)
    drawing.fill_rounded(painter, box, unit / 7, fill)
    picture = drawing.square(QPointF(box.left() + unit * 0.46, box.center().y()), unit * 0.76)
    portraits.draw(painter, picture, pupil.picture)
    if seat.leads:
        drawing.draw_crown(
            painter,
            drawing.square(picture.topLeft() + QPointF(unit * 0.13, unit * 0.07), unit * 0.34),
        )
    top = QRectF(
        box.left() + unit * 0.92, box.center().y() - unit * 0.44, box.width() - unit, unit * 0.38
    )
    corner = drawing.square(QPointF(top.right() - unit * 0.17, top.center().y()), unit * 0.34)
    if not pupil.standing:
        art.draw(painter, corner, "icons/hold")
    elif seat.key:
        _draw_key(painter, corner, seat.key, option.font)
    name = top.adjusted(0, 0, -unit * 0.38 * (bool(seat.key) or not pupil.standing), 0)
    drawing.draw_text(painter, name, pupil.name, fitted(option.font, "Mg", name, is_in), ink)
    below = top.translated(0, unit * 0.4).adjusted(0, 0, 0, unit * 0.1)
    _draw_scores(painter, below, pupil.score, seat, option.font, ink)


def _draw_key(painter: QPainter, box: QRectF, key: str, font: QFont) -> None:
    side = box.width()
    drawing.fill_rounded(painter, box, side / 5, QColor("#b9b4ab"))
    cap = box.adjusted(side / 16, side / 30, -side / 16, -side / 8)
    drawing.fill_rounded(painter, cap, side / 6, QColor("white"))
    drawing.draw_text(
        painter, cap, key, fitted(font, "M", cap, True), QColor("#1d1b1a"), drawing.CENTRE
    )


def _draw_scores(
    painter: QPainter, box: QRectF, score: int, seat: PartySeat, font: QFont, ink: QColor
) -> None:
    """The score, and after an arrow what banking now would make it, crowned if that leads."""
    font = fitted(font, f"{score:03}----{seat.would_have or 0:03}--", box, True)
    metrics = QFontMetricsF(font)
    drawing.draw_text(painter, box, str(score), font, ink)
    if seat.would_have is not None:
        step, y = metrics.height() / 2, box.center().y()
        x = box.left() + metrics.horizontalAdvance(str(score)) + step * 0.8
        drawing.draw_shape(painter, drawing.square(QPointF(x, y), step * 0.7), drawing.POINTER, ink)
        box.setLeft(x + step * 0.7)
        drawing.draw_text(painter, box, str(seat.would_have), font, ink)
        if seat.would_lead:
            x = box.left() + metrics.horizontalAdvance(str(seat.would_have)) + step * 0.9
            drawing.draw_crown(painter, drawing.square(QPointF(x, y), step * 1.3))


class MomentBar(Picture):
    """It runs out while everybody can bank."""

    def __init__(self, moment: BankMoment) -> None:
        super().__init__()
        self.setObjectName("bankMoment")
        self.setAccessibleName(tr("Time to bank before the next throw"))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._moment = moment
        moment.valueChanged.connect(self._follow)
        moment.stateChanged.connect(self._follow)

    def sizeHint(self) -> QSize:
        return QSize(0, self.fontMetrics().height() // 2)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._moment.running:
            gone = self.width() * (1 - self._moment.currentValue()) / 2
            with drawing.painting(self) as painter:
                bar = QRectF(self.rect()).adjusted(gone, 0, -gone, 0)
                drawing.fill_rounded(painter, bar, bar.height() / 2, colours.CROWN.darker(110))

    def _follow(self) -> None:
        self.update()
