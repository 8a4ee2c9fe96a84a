"""Draws a challenge's stars, its padlock and its dice."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from pig_qt.game import FACES, Variant
from pig_qt.storage.challenges import MOST_STARS
from pig_qt.table.stage import felt
from pig_qt.ui import colours, drawing

BAD = QColor("#c62828")
"""The colour of the dice that lose a turn."""


def draw_stars(painter: QPainter, box: QRectF, stars: int, empty: QColor) -> None:
    """Draw a centred row of three stars. Those that are not earned have the colour `empty`."""
    side = min(box.height(), box.width() / MOST_STARS / 1.2)
    edge = QPen(colours.CROWN_EDGE, side / 16)
    edge.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    for number in range(MOST_STARS):
        star = drawing.square(box.center() + QPointF((number - 1) * side * 1.2, 0), side)
        if number < stars:
            drawing.draw_shape(painter, star, drawing.STAR, colours.CROWN, edge)
        else:
            drawing.draw_shape(painter, star, drawing.STAR, empty)


def draw_padlock(painter: QPainter, box: QRectF, colour: QColor) -> None:
    side = box.width()
    painter.setPen(QPen(colour, side / 8))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    shackle = box.adjusted(side * 0.27, side * 0.06, -side * 0.27, -side * 0.25)
    painter.drawRoundedRect(shackle, side * 0.23, side * 0.23)
    body = box.adjusted(side * 0.1, side * 0.42, -side * 0.1, 0)
    drawing.fill_rounded(painter, body, side / 8, colour)


def draw_play_arrow(painter: QPainter, box: QRectF, colour: QColor) -> None:
    drawing.draw_shape(painter, box, [(0.2, 0.05), (0.95, 0.5), (0.2, 0.95)], colour)


def draw_dice(painter: QPainter, box: QRectF, dice: Variant) -> None:
    """Draw dice that show, in red, which rolls lose a turn.

    If a sum such as 7 loses, draw the pairs that make it. Otherwise draw all six faces, with the
    bad ones in red.
    """
    side = min(box.width() / 3.7, box.height() / 2.15)
    if total := dice.bust_total:
        lows = [face for face in FACES if total - face in FACES and face <= total - face]
        columns = [(low, total - low) for low in lows]
    else:
        columns = [(face, face + 3) for face in FACES[:3]]
    # The two dice of a pair stand close together.
    across, down = (1.35, 0.5) if total else (1.12, 0.56)
    for column, faces in enumerate(columns):
        for row, face in zip((-down, down), faces, strict=True):
            away = QPointF((column - (len(columns) - 1) / 2) * across, row) * side
            is_bad = total or face in dice.bust
            body, pip = (BAD, felt.IVORY) if is_bad else (felt.IVORY.darker(114), felt.BUST)
            drawing.draw_die(painter, drawing.square(box.center() + away, side), face, body, pip)
