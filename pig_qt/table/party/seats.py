"""Paints the large card that shows each player in a party game with up to eight players."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter
from PySide6.QtWidgets import QStyleOptionViewItem

from pig_qt.table.at_once.rows import Tile
from pig_qt.table.stage import felt
from pig_qt.table.stage.lettering import fitted
from pig_qt.ui import art, colours, drawing, portraits

SHAPE = 2.6
"""The ratio of width to height at which a usual name and two scores fill a seat."""


def draw_seat(painter: QPainter, option: QStyleOptionViewItem, box: QRectF, tile: Tile) -> None:
    """Draw a player's card: in their colour while they are in the round, and otherwise pale."""
    unit, palette, is_in = (
        min(box.height(), box.width() / SHAPE),
        option.palette,
        tile.standing and not tile.caught,
    )
    ink = QColor("white") if is_in else colours.ink(palette, 0.85)
    fill = felt.on_ivory(tile.picture[1]) if is_in else colours.ink(palette, 0.1)
    drawing.fill_rounded(painter, box, unit / 7, fill)
    picture = drawing.square(QPointF(box.left() + unit * 0.46, box.center().y()), unit * 0.76)
    portraits.draw(painter, picture, tile.picture)
    if tile.leads:
        drawing.draw_crown(
            painter,
            drawing.square(picture.topLeft() + QPointF(unit * 0.13, unit * 0.07), unit * 0.34),
        )
    top = QRectF(
        box.left() + unit * 0.92, box.center().y() - unit * 0.44, box.width() - unit, unit * 0.38
    )
    corner = drawing.square(QPointF(top.right() - unit * 0.17, top.center().y()), unit * 0.34)
    if not tile.standing:
        art.draw(painter, corner, "icons/hold")
    elif tile.key:
        _draw_key(painter, corner, tile.key, option.font)
    name = top.adjusted(0, 0, -unit * 0.38, 0)
    font = fitted(option.font, "Mg", name, is_in)
    drawing.draw_text(painter, name, tile.name_within(name.width(), font), font, ink)
    below = top.translated(0, unit * 0.4).adjusted(0, 0, 0, unit * 0.1)
    _draw_scores(painter, below, tile, option.font, ink)


def _draw_key(painter: QPainter, box: QRectF, key: str, font: QFont) -> None:
    side = box.width()
    drawing.fill_rounded(painter, box, side / 5, QColor("#b9b4ab"))
    cap = box.adjusted(side / 16, side / 30, -side / 16, -side / 8)
    drawing.fill_rounded(painter, cap, side / 6, QColor("white"))
    drawing.draw_text(
        painter, cap, key, fitted(font, "M", cap, True), QColor("#1d1b1a"), drawing.CENTRE
    )


def _draw_scores(painter: QPainter, box: QRectF, tile: Tile, font: QFont, ink: QColor) -> None:
    """Draw the player's score, and beside it the score that holding now would give them.

    The second number gets a crown if it would put the player in the lead.
    """
    font = fitted(font, f"{tile.score:03}----{tile.would_have or 0:03}--", box, True)
    metrics = QFontMetricsF(font)
    drawing.draw_text(painter, box, str(tile.score), font, ink)
    if tile.would_have is not None:
        step, y = metrics.height() / 2, box.center().y()
        x = box.left() + metrics.horizontalAdvance(str(tile.score)) + step * 0.8
        drawing.draw_shape(painter, drawing.square(QPointF(x, y), step * 0.7), drawing.POINTER, ink)
        box.setLeft(x + step * 0.7)
        drawing.draw_text(painter, box, str(tile.would_have), font, ink)
        if tile.would_lead:
            x = box.left() + metrics.horizontalAdvance(str(tile.would_have)) + step * 0.9
            drawing.draw_crown(painter, drawing.square(QPointF(x, y), step * 1.3))
