"""Draws the two bars that rate a player's luck and choices, on screen and in a saved review."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QFont, QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QSizePolicy

from pig_qt.game import Player
from pig_qt.ui import colours, drawing, portraits
from pig_qt.ui.labels import Picture


class Reading(NamedTuple):
    """The value and the captions of one bar."""

    share: float | None
    """How full the bar is, from 0 to 1, or None if the game was too short to judge."""
    ends: tuple[str, str]
    """The captions of the empty end and the full end."""
    words: str


def draw_gauge(
    painter: QPainter, box: QRectF, reading: Reading, player: Player, font: QFont, palette: QPalette
) -> None:
    """Draw a bar filled to `reading.share`, with the player's picture at that point.

    Each end of the bar has a caption under it, such as "Unlucky" and "Lucky".
    """
    side = box.height() * 0.62
    track = QRectF(box.left(), box.top() + side * 0.22, box.width(), side * 0.56)
    captions = box.adjusted(0, side, 0, 0)
    empty = colours.ink(palette)
    empty.setAlphaF(0.16)
    with drawing.saved(painter):
        drawing.mirror(painter, box)
        drawing.fill_rounded(painter, track, track.height() / 2, empty)
        for caption, align in zip(reading.ends, (drawing.LEFT, drawing.RIGHT), strict=True):
            drawing.draw_text(painter, captions, caption, font, colours.quiet(palette), align)
        if reading.share is not None:
            x = box.left() + side / 2 + reading.share * (box.width() - side)
            track.setRight(x)
            colour = colours.player_colour(player.colour, palette)
            drawing.fill_rounded(painter, track, track.height() / 2, colour)
            portraits.draw(painter, drawing.square(QPointF(x, track.center().y()), side), player)


class Gauge(Picture):
    def __init__(self, name: str, title: str) -> None:
        super().__init__()
        self.setObjectName(name)
        self.setAccessibleName(title)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._shown: tuple[Reading, Player] | None = None

    def show_reading(self, reading: Reading, player: Player) -> None:
        self._shown = reading, player
        self.setAccessibleDescription(reading.words)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, round(self.fontMetrics().height() * 2.7))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._shown:
            with drawing.painting(self) as painter:
                draw_gauge(painter, QRectF(self.rect()), *self._shown, self.font(), self.palette())
