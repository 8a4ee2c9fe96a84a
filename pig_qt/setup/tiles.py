"""Draws a player's picture over their name, for the rows of pictures in New Game."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPen
from PySide6.QtWidgets import QWidget

from pig_qt.game import Player
from pig_qt.ui import colours, drawing, portraits

PICTURES_IN_VIEW = 6
"""The number of known players that are shown without scrolling."""


class Tile(NamedTuple):
    player: Player
    name: str
    seated: bool
    hovered: bool
    focused: bool


def tile_size(widget: QWidget) -> QSize:
    line = widget.fontMetrics().height()
    return QSize(round(line * 3.1), round(line * 3.6))


def draw_tile(painter: QPainter, widget: QWidget, place: QRect, tile: Tile) -> None:
    palette, line = widget.palette(), widget.fontMetrics().height()
    box, accent = QRectF(place).adjusted(2, 1, -2, -1), palette.accent().color()
    with drawing.saved(painter):
        if tile.seated:
            painter.setPen(QPen(accent, 2))
            painter.setBrush(colours.tint(accent, 0.18, palette))
            painter.drawRoundedRect(box, 4, 4)
        elif tile.hovered:
            drawing.fill_rounded(painter, box, 4, colours.tint(accent, 0.1, palette))
        if tile.focused:
            painter.setPen(QPen(colours.ink(palette), 1, Qt.PenStyle.DashLine))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(box.adjusted(2.5, 2.5, -2.5, -2.5), 3, 3)
        picture = drawing.square(QPointF(box.center().x(), box.top() + line * 1.3), line * 2.2)
        portraits.draw(painter, picture, tile.player)
        name = QRectF(box.left() + 1, box.bottom() - line * 1.1, box.width() - 2, line)
        font = drawing.sized(widget.font(), 0.9)
        drawing.draw_text(painter, name, tile.name, font, colours.ink(palette), drawing.CENTRE)
