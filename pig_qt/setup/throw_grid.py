"""Every throw of some rules, as dice on a ground whose colour says what it does."""

from enum import IntEnum

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QPaintEvent

from pig_qt.game import FACES, Effect, Throw, Variant
from pig_qt.models.wording.dice import faces
from pig_qt.models.wording.language import Context, figure, listed
from pig_qt.ui import colours, drawing
from pig_qt.ui.labels import Picture

tr = Context("ThrowGrid")


class Ground(IntEnum):
    """Each is one of the players' colours."""

    LOSES = 0
    SCORES = 2
    SPECIAL = 3
    WIPES = 4


def ground_of(dice: Variant, throw: Throw) -> tuple[Ground, str]:
    """With a sign, which says the same without colour."""
    effect, points = dice.throws[throw]
    if effect is Effect.LOSE_SCORE:
        return Ground.WIPES, tr("all lost")
    if effect is Effect.LOSE_TURN:
        return Ground.LOSES, tr("lost")
    if throw in dice.doubling:
        return Ground.SPECIAL, figure("\N{MULTIPLICATION SIGN}2")
    return Ground.SCORES if points == sum(throw) else Ground.SPECIAL, figure(f"+{points}")


class ThrowGrid(Picture):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("throwGrid")
        self._dice: Variant | None = None

    def show_dice(self, dice: Variant | None) -> None:
        self._dice = dice
        throws = dice.throws if dice else {}
        spoken = (f"{faces(throw)}: {ground_of(dice, throw)[1]}" for throw in throws if dice)
        self.setAccessibleName(tr("What each throw does"))
        self.setAccessibleDescription(listed(spoken))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(19, 15) * self.fontMetrics().height()

    def minimumSizeHint(self) -> QSize:
        return QSize(15, 12) * self.fontMetrics().height()

    def cell(self, throw: Throw) -> QRectF:
        across, down = (3, 2) if len(throw) == 1 else (len(FACES), len(FACES))
        row, column = (
            divmod(throw[0] - 1, across) if len(throw) == 1 else (throw[0] - 1, throw[1] - 1)
        )
        width = self.width() / across
        height = min(width, self.height() / down)
        return QRectF(column * width, row * height, width, height).adjusted(1, 1, -1, -1)

    def paintEvent(self, event: QPaintEvent) -> None:
        dice, palette = self._dice, self.palette()
        if dice is None:
            return
        with drawing.painting(self) as painter:
            for throw in dice.throws:
                (ground, sign), box = ground_of(dice, throw), self.cell(throw)
                colour = colours.player_colour(ground, palette)
                plain = ground is Ground.SCORES
                drawing.fill_rounded(
                    painter, box, 4, colours.tint(colour, 0.16 if plain else 0.5, palette)
                )
                side = min(box.height() * 0.48, box.width() * 0.8 / len(throw))
                for number, face in enumerate(throw):
                    x = box.center().x() + (number - (len(throw) - 1) / 2) * side * 1.08
                    die = drawing.square(QPointF(x, box.top() + box.height() * 0.33), side)
                    drawing.draw_die(painter, die, face, QColor("white"), QColor("#1d1b1a"))
                box.setTop(box.top() + box.height() * 0.58)
                font = drawing.sized(self.font(), 0.8 if len(throw) > 1 else 1.2, bold=not plain)
                drawing.draw_text(painter, box, sign, font, colours.ink(palette), drawing.CENTRE)
