"""Draws trophies. Each is a cup with the portrait of the computer player who was beaten."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPaintEvent

from pig_qt.game import Kind
from pig_qt.models.wording.names import computer
from pig_qt.solo.ranks.wording import trophy_list
from pig_qt.ui import art, drawing, portraits
from pig_qt.ui.labels import Picture


class TrophyShelf(Picture):
    """A row of portraits of computer players. Beaten ones are on a cup, and the rest are faded."""

    def __init__(self, name: str, characters: Sequence[Kind], lines: float) -> None:
        """`lines` is the shelf's height, in lines of text."""
        super().__init__()
        self.setObjectName(name)
        self._characters, self._lines = characters, lines
        self._beaten: Collection[Kind] = ()

    def show_beaten(self, beaten: Collection[Kind]) -> None:
        self._beaten = beaten
        self.setAccessibleName(trophy_list(beaten))
        self.setToolTip(trophy_list(beaten))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(len(self._characters), 1) * round(self.fontMetrics().height() * self._lines)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        count, whole = len(self._characters), QRectF(self.rect())
        side = min(whole.height(), whole.width() / count)
        with drawing.painting(self) as painter:
            drawing.mirror(painter, whole)
            for place, character in enumerate(self._characters):
                middle = whole.center() + QPointF((place - (count - 1) / 2) * side, 0)
                won = character in self._beaten
                painter.setOpacity(1 if won else 0.3)
                if won:
                    art.draw(painter, drawing.square(middle, side * 0.96), "icons/trophy")
                    middle -= QPointF(0, side * 0.14)
                portraits.draw(painter, drawing.square(middle, side * 0.52), computer(character))
