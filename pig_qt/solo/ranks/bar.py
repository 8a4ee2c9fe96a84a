"""Draws a rank as a progress bar of three steps, from one level (such as Steady) to the next."""

from PySide6.QtCore import QEasingCurve, QRectF, QSize, QVariantAnimation
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from pig_qt.game.characters import GRADES
from pig_qt.models.wording.names import computer
from pig_qt.solo.ranks.rank import LOWEST, STEPS, Rank
from pig_qt.solo.ranks.wording import rank_name
from pig_qt.ui import colours, drawing, portraits
from pig_qt.ui.labels import Picture

COLOUR = 1
"""The index of the player colour that fills the bar."""


class RankBar(Picture):
    """A bar that shows how close a player is to the next level. It is blank until `show_rank`."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("rankBar")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.movement = QVariantAnimation(self)
        self.movement.setEasingCurve(QEasingCurve.Type.InOutCubic)
        self.movement.valueChanged.connect(lambda _: self.update())

    def show_rank(self, before: Rank, after: Rank, milliseconds: int = 0) -> None:
        """Animate the bar from the rank `before` to the rank `after`."""
        self.setAccessibleName(rank_name(after))
        self.movement.stop()
        self.movement.setStartValue(float(before.height))
        self.movement.setEndValue(float(after.height))
        self.movement.setDuration(milliseconds)
        self.movement.start()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, round(self.fontMetrics().height() * 1.6))

    def paintEvent(self, event: QPaintEvent) -> None:
        height, side = self.movement.currentValue(), self.height()
        if height is None:
            return
        level = GRADES.index(Rank(height).level)
        track = QRectF(side * 1.15, side * 0.27, self.width() - side * 2.3, side * 0.46)
        goal = QRectF(self.width() - side, 0, side, side)
        with drawing.painting(self) as painter:
            drawing.mirror(painter, QRectF(self.rect()))
            portraits.draw(painter, QRectF(0, 0, side, side), computer(GRADES[level]))
            if level + 1 < len(GRADES):
                portraits.draw(painter, goal, computer(GRADES[level + 1]))
            else:
                drawing.draw_star(painter, goal, self.palette())
            self._draw_steps(painter, track, height - LOWEST - level)

    def _draw_steps(self, painter: QPainter, track: QRectF, progress: float) -> None:
        """Draw the bar's three segments. `progress` goes from 0 (empty) to 1 (full)."""
        palette, width = self.palette(), track.width() / STEPS
        fills = (
            (1, colours.ink(palette, 0.15)),
            (progress, colours.player_colour(COLOUR, palette)),
        )
        for step in range(STEPS):
            for share, colour in fills:
                full = min(1, max(0, share * STEPS - step))
                box = QRectF(track.left() + step * width, track.top(), 0, track.height())
                box.setWidth((width - 2) * full)
                drawing.fill_rounded(painter, box, 3, colour)
