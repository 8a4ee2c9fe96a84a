"""Draws rows of small pictures, such as dice, arrows and coins, that explain the dice rules."""

from collections.abc import Sequence
from enum import Enum, auto

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPen

from pig_qt.game import Throw
from pig_qt.game.dice_rules import DiceRule, Ruling
from pig_qt.models.wording.language import figure
from pig_qt.table.moods import Mood, layers_of
from pig_qt.table.stage import felt
from pig_qt.ui import art, drawing

GOOD, SAFE, GOLD, BAD = map(QColor, ("#14523d", "#1f62b8", "#9a6400", "#b3222f"))
"""The backgrounds for a plain roll, a free roll, a double and a bust."""
ANY_FACE = 0
"""Stands for a die whose face does not matter. It is drawn with a question mark."""
_WHITE = QColor("white")


class Symbol(Enum):
    ARROW = auto()
    SHIELD = auto()
    """One free roll."""
    COINS = auto()
    """The points at risk."""
    LOST_COINS = auto()
    LOST_CROWN = auto()
    """The loss of the whole score."""
    CRYING_PIG = auto()


Sign = Symbol | Throw | str
"""A symbol, the dice of one roll, or a figure such as "+70"."""


def colour_of(rule: DiceRule) -> QColor:
    if rule.loses:
        return BAD
    return {DiceRule.PLAIN: GOOD, DiceRule.RESCUE: SAFE}.get(rule, GOLD)


def effect_of(ruling: Ruling) -> list[Sign]:
    """Return the symbols that show a roll's effect, such as "+7" or crossed-out coins."""
    if ruling.rule is DiceRule.WIPE:
        return [Symbol.LOST_COINS, Symbol.LOST_CROWN]
    if ruling.rule.loses:
        return [Symbol.LOST_COINS]
    if ruling.rule is DiceRule.DOUBLING:
        return [Symbol.COINS, "\N{MULTIPLICATION SIGN}2"]
    if ruling.rule is DiceRule.COUNTS_TWICE:
        return [f"+{sum(ruling.throw)}" * 2]
    return [f"+{ruling.points}"]


def width_of(signs: Sequence[Sign]) -> float:
    """Return the width of a row of symbols, measured in widths of a die."""
    return sum(map(_width, signs))


def draw_row(
    painter: QPainter, centre: QPointF, side: float, signs: Sequence[Sign], font: QFont
) -> None:
    """Draw the symbols in a row centred on `centre`. Each die is about `side` pixels wide."""
    left = centre.x() - width_of(signs) * side / 2
    for sign in signs:
        box = QRectF(left, centre.y() - side / 2, _width(sign) * side, side)
        if isinstance(sign, Symbol):
            _draw_symbol(painter, drawing.square(box.center(), side), sign)
        elif isinstance(sign, str):
            _draw_figure(painter, box, sign, font, _WHITE)
        else:
            _draw_dice(painter, box, sign, font)
        left = box.right()


def draw_shield(painter: QPainter, box: QRectF) -> None:
    def at(x: float, y: float) -> QPointF:
        return box.topLeft() + QPointF(x, y) * box.width()

    outline = QPainterPath(at(0.5, 0.04))
    outline.quadTo(at(0.68, 0.17), at(0.88, 0.17))
    outline.cubicTo(at(0.9, 0.6), at(0.78, 0.82), at(0.5, 0.97))
    outline.cubicTo(at(0.22, 0.82), at(0.1, 0.6), at(0.12, 0.17))
    outline.quadTo(at(0.32, 0.17), at(0.5, 0.04))
    painter.setPen(_pen(_WHITE, box.width() / 14))
    painter.setBrush(QColor("#55a4ff"))
    painter.drawPath(outline)
    painter.setPen(_pen(_WHITE, box.width() / 10))
    painter.drawPolyline([at(0.33, 0.5), at(0.46, 0.63), at(0.68, 0.36)])


def _width(sign: Sign) -> float:
    if isinstance(sign, str):
        return 0.54 * len(sign) + 0.1
    if isinstance(sign, tuple):
        return len(sign) + 0.25
    return {Symbol.ARROW: 0.6, Symbol.SHIELD: 0.88}.get(sign, 1.25)


def _pen(colour: QColor, width: float) -> QPen:
    return QPen(colour, width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)


def _draw_figure(painter: QPainter, box: QRectF, text: str, font: QFont, colour: QColor) -> None:
    font = QFont(font)
    font.setBold(True)
    font.setPixelSize(max(1, round(box.height() * 0.76)))
    whole = Qt.TextElideMode.ElideNone
    drawing.draw_text(painter, box, figure(text), font, colour, drawing.CENTRE, whole)


def _draw_dice(painter: QPainter, box: QRectF, throw: Throw, font: QFont) -> None:
    side = box.height()
    for number, face in enumerate(throw):
        middle = box.center() + QPointF((number - (len(throw) - 1) / 2) * side, 0)
        die = drawing.square(middle, side * 0.94)
        drawing.draw_die(painter, die, face, felt.IVORY, felt.BUST)
        if face == ANY_FACE:
            _draw_figure(painter, die, "?", font, QColor("#8a8378"))


def _draw_symbol(painter: QPainter, box: QRectF, symbol: Symbol) -> None:
    middle, side = box.center(), box.width()
    if symbol is Symbol.ARROW:
        drawing.draw_shape(painter, drawing.square(middle, side * 0.36), drawing.POINTER, _WHITE)
    elif symbol is Symbol.SHIELD:
        draw_shield(painter, box)
    elif symbol is Symbol.CRYING_PIG:
        layers = (f"pig/{layer}" for layer in layers_of(Mood.WAIL))
        art.draw(painter, drawing.square(middle, side * 1.35), *layers)
    elif symbol is Symbol.LOST_CROWN:
        drawing.draw_crown(painter, box)
    else:
        art.draw(painter, drawing.square(middle, side * 1.15), "icons/hold")
    if symbol in (Symbol.LOST_COINS, Symbol.LOST_CROWN):
        cross = drawing.square(middle, side * 0.8)
        for colour, width in ((BAD, side / 5), (_WHITE, side / 10)):
            painter.setPen(_pen(colour, width))
            painter.drawLine(cross.topLeft(), cross.bottomRight())
            painter.drawLine(cross.bottomLeft(), cross.topRight())
