"""Shows who in the family has tried today's five puzzles, and how they did."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from pig_qt.game.people import Person
from pig_qt.models.wording.names import name_of
from pig_qt.solo.puzzles import wording
from pig_qt.solo.puzzles.sets import DAILY
from pig_qt.solo.puzzles.ticks import draw_ticks
from pig_qt.ui import colours, drawing, portraits
from pig_qt.ui.labels import Picture

_WIDTH = 3.6
"""The width of one player's entry, as a multiple of its height."""


class FamilyRow(Picture):
    """A row of portraits, each with the player's name and today's ticks and crosses."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("playedToday")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.played: Sequence[tuple[Person, list[bool]]] = ()

    def show_players(self, played: Sequence[tuple[Person, list[bool]]]) -> None:
        self.played = played
        self.setAccessibleName(wording.played_today(played))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, self.fontMetrics().height() * 2)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.played:
            return
        side = min(self.height(), self.width() / len(self.played) / _WIDTH)
        top, ink = (self.height() - side) / 2, colours.ink(self.palette())
        font = drawing.sized(self.font(), 0.9 * side / self.height())
        with drawing.painting(self) as painter:
            drawing.mirror(painter, QRectF(self.rect()))
            for place, (person, results) in enumerate(self.played):
                left, player = place * side * _WIDTH, person.seated()
                portraits.draw(painter, QRectF(left, top, side, side), player)
                box = QRectF(left + side * 1.1, top, side * 2.25, side * 0.55)
                drawing.draw_text(painter, box, name_of(player, 4.5), font, ink)
                marks = QRectF(box.left(), box.bottom(), box.width(), side * 0.45)
                draw_ticks(painter, marks, results, DAILY, self.palette())
