"""Helpers for painting the shapes, dice and text that several widgets share."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFont,
    QFontMetricsF,
    QGuiApplication,
    QPaintDevice,
    QPainter,
    QPalette,
    QPen,
    QPixmap,
    QPolygonF,
)

from pig_qt.game import Turn
from pig_qt.models.wording.language import standing_alone
from pig_qt.models.wording.names import elision
from pig_qt.ui import colours

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
TOP = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop
CENTRE = Qt.AlignmentFlag.AlignCenter

Shape = Sequence[tuple[float, float]]
"""The corners of a polygon, as points within the unit square."""

POINTER: Shape = ((0.1, 0), (1, 0.5), (0.1, 1))
_CROWN: Shape = ((0.1, 0.86), (0, 0.26), (0.29, 0.52), (0.5, 0.1), (0.71, 0.52), (1, 0.26))
STAR: Shape = [
    (0.5 + reach * math.sin(n * math.pi / 5), 0.54 - reach * math.cos(n * math.pi / 5))
    for n, reach in enumerate([0.6, 0.26] * 5)
]
_TWO, _OTHER_TWO, _MIDDLE = ((-1, 1), (1, -1)), ((-1, -1), (1, 1)), (0, 0)
PIPS: dict[int, Shape] = {
    0: (),
    1: (_MIDDLE,),
    2: _TWO,
    3: (*_TWO, _MIDDLE),
    4: (*_TWO, *_OTHER_TWO),
    5: (*_TWO, *_OTHER_TWO, _MIDDLE),
    6: (*_TWO, *_OTHER_TWO, (-1, 0), (1, 0)),
}
"""The positions of each face's pips, in grid steps from the centre of the face."""


@contextmanager
def painting(device: QPaintDevice) -> Iterator[QPainter]:
    painter = QPainter(device)
    painter.setRenderHint(painter.RenderHint.Antialiasing)
    try:
        yield painter
    finally:
        painter.end()


@contextmanager
def saved(painter: QPainter) -> Iterator[None]:
    painter.save()
    painter.setRenderHint(painter.RenderHint.Antialiasing)
    try:
        yield
    finally:
        painter.restore()


def mirror(painter: QPainter, box: QRectF) -> None:
    """In right-to-left languages, flip the painter horizontally within `box`.

    Text drawn with `write` stays readable.
    """
    if QGuiApplication.isRightToLeft():
        _flip(painter, box)


def mirrored(box: QRectF, width: float) -> QRectF:
    """Return `box`, flipped within an area `width` wide if the language is right-to-left."""
    return (
        box.translated(width - box.left() - box.right(), 0)
        if QGuiApplication.isRightToLeft()
        else box
    )


def mirrored_point(point: QPointF, width: float) -> QPointF:
    return mirrored(QRectF(point, point), width).topLeft()


def _flip(painter: QPainter, box: QRectF) -> None:
    painter.translate(box.left() + box.right(), 0)
    painter.scale(-1, 1)


def clear_picture(size: QSize, scale: float) -> QPixmap:
    """Return a transparent pixmap of logical size `size` and device pixel ratio `scale`."""
    picture = QPixmap(size * scale)
    picture.setDevicePixelRatio(scale)
    picture.fill(Qt.GlobalColor.transparent)
    return picture


def sized(font: QFont, factor: float = 1.0, bold: bool = False) -> QFont:
    """Return a copy of `font` scaled by `factor`.

    A font sized in points never becomes smaller than the system font. A font sized in pixels, as
    used for printed pages, has no such limit.
    """
    font = QFont(font)
    if font.pointSizeF() > 0:
        font.setPointSizeF(max(font.pointSizeF() * factor, QGuiApplication.font().pointSizeF()))
    else:
        font.setPixelSize(round(font.pixelSize() * factor))
    font.setBold(bold)
    return font


def zoomed(font: QFont, scale: float, least: float = 1) -> QFont:
    """Return a copy of `font` scaled by `scale`.

    The scale is first rounded down to one decimal, and raised to `least` if it is smaller. The
    rounding saves memory, because Qt caches the glyphs of every size that it draws.
    """
    return sized(font, max(least, int(scale * 10) / 10))


def square(centre: QPointF, side: float) -> QRectF:
    return QRectF(centre.x() - side / 2, centre.y() - side / 2, side, side)


def draw_text(
    painter: QPainter,
    box: QRectF,
    text: str,
    font: QFont,
    colour: QColor,
    align: Qt.AlignmentFlag = LEFT,
    elide: Qt.TextElideMode | None = None,
) -> None:
    """Draw one line of plain text, elided to fit `box`."""
    painter.setFont(font)
    painter.setPen(colour)
    elide = elision(text) if elide is None else elide
    if elide != Qt.TextElideMode.ElideNone:
        text = QFontMetricsF(font, painter.device()).elidedText(text, elide, box.width() + 1)
    write(painter, box, int(align) | int(Qt.TextFlag.TextDontClip), text)


def write(painter: QPainter, box: QRectF, flags: int, text: str) -> None:
    """Draw text like `QPainter.drawText`, but keep it readable if the painter is mirrored.

    A mirrored painter swaps left and right alignment.
    """
    if not QGuiApplication.isRightToLeft():
        painter.drawText(box, flags, text)
        return
    left, right = int(Qt.AlignmentFlag.AlignLeft), int(Qt.AlignmentFlag.AlignRight)
    with saved(painter):
        if painter.transform().determinant() < 0:
            _flip(painter, box)
            flags ^= (left | right) if flags & (left | right) else 0
        painter.setLayoutDirection(Qt.LayoutDirection.RightToLeft)
        painter.drawText(box, flags | int(Qt.AlignmentFlag.AlignAbsolute), standing_alone(text))


def fill_rounded(painter: QPainter, box: QRectF, radius: float, fill: QColor | QBrush) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(fill)
    painter.drawRoundedRect(box, radius, radius)


def draw_shape(
    painter: QPainter, box: QRectF, shape: Shape, fill: QColor, edge: QPen | None = None
) -> None:
    painter.setPen(edge or QPen(Qt.PenStyle.NoPen))
    painter.setBrush(fill)
    corners = [box.topLeft() + QPointF(x * box.width(), y * box.height()) for x, y in shape]
    painter.drawPolygon(QPolygonF(corners))


def draw_star(painter: QPainter, box: QRectF, palette: QPalette) -> None:
    draw_shape(painter, box, STAR, colours.CROWN, QPen(colours.ink(palette), 1))


def draw_crown(painter: QPainter, box: QRectF) -> None:
    edge = QPen(colours.CROWN_EDGE, box.width() / 28)
    edge.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    draw_shape(painter, box, (*_CROWN, (0.9, 0.86)), colours.CROWN, edge)
    for x, y in _CROWN[1::2]:
        tip = box.topLeft() + QPointF(x * box.width(), y * box.height())
        painter.drawEllipse(tip, box.width() / 15, box.width() / 15)


def draw_die(painter: QPainter, box: QRectF, face: int, body: QColor | QBrush, pip: QColor) -> None:
    """Draw one flat face of a die. Face 0 is blank."""
    side = box.width()
    fill_rounded(painter, box, side * 0.19, body)
    painter.setBrush(pip)
    radius = side * (0.14 if face == 1 else 0.092)
    for x, y in PIPS[face]:
        painter.drawEllipse(box.center() + QPointF(x, y) * side * 0.255, radius, radius)


def draw_throws(
    painter: QPainter,
    box: QRectF,
    turn: Turn,
    colour: QColor,
    palette: QPalette,
) -> None:
    """Draw a turn's rolls as a row of small dice. If they do not all fit, draw the latest."""
    side, throws = box.height(), turn.throws
    dice = len(throws[0])
    gap = side * 0.18 * dice
    each = side * (dice * 1.06 - 0.06) + gap
    fitting = max(1, int((box.width() + gap) / each))
    x = box.left()
    if len(throws) > fitting:
        throws = throws[-max(1, fitting - 1) :]
        more = QRectF(x, box.top(), each - gap, side)
        draw_text(painter, more, "…", painter.font(), colours.quiet(palette), CENTRE)
        x += each
    for place, throw in enumerate(throws, 1):
        scoring = not (turn.lost and place == len(throws))
        body = colours.tint(colour, 0.6 if turn.lost else 1, palette)
        for number, face in enumerate(throw):
            die = QRectF(x + number * side * 1.06, box.top(), side, side)
            fill = body if scoring else colours.ink(palette, 0.8)
            draw_die(painter, die, face, fill, palette.base().color())
        x += each
