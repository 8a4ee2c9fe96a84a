"""Shows a rank as a bar, with a section of three steps for each grade."""

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from pig_qt.game.characters import GRADES
from pig_qt.models.wording.names import computer
from pig_qt.solo.ranks.rank import LOWEST, STEPS, Rank
from pig_qt.solo.ranks.wording import rank_name
from pig_qt.ui import colours, drawing, portraits
from pig_qt.ui.labels import Picture

RISE, KEPT = 2, 1
"""The colours of the last game's gain, and of the rest of the bar."""


class RankBar(Picture):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("rankBar")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.show_rank(Rank(), Rank())

    def show_rank(self, before: Rank, after: Rank) -> None:
        self._before, self._after = before.height, after.height
        self.setAccessibleName(rank_name(after))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, round(self.fontMetrics().height() * 1.5))

    def paintEvent(self, event: QPaintEvent) -> None:
        side, share, palette = self.height(), self.width() / len(GRADES), self.palette()
        fills = (
            (len(GRADES), colours.ink(palette, 0.15)),
            (self._after, colours.player_colour(RISE, palette)),
            (min(self._before, self._after), colours.player_colour(KEPT, palette)),
        )
        with drawing.painting(self) as painter:
            drawing.mirror(painter, QRectF(self.rect()))
            for number, level in enumerate(GRADES):
                middle = QPointF(number * share + side / 2, side / 2)
                portraits.draw(painter, drawing.square(middle, side), computer(level))
                width = (share - side * 1.15) / STEPS
                for step in range(STEPS):
                    x = number * share + side * 1.05 + step * width
                    for height, colour in fills:
                        full = min(1, max(0, (height - LOWEST - number) * STEPS - step))
                        box = QRectF(x, side * 0.32, (width - 2) * full, side * 0.36)
                        drawing.fill_rounded(painter, box, 2, colour)
