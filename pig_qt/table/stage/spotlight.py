"""Highlights a special roll, such as a double, and shows how many free rolls are left."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from pig_qt.game.dice_rules import DiceRule, Ruling
from pig_qt.table.scene import Beat, Scene, eased, part
from pig_qt.table.stage import signs
from pig_qt.table.stage.dice_tray import DiceTray
from pig_qt.table.stage.repaint import Repainter
from pig_qt.table.stage.signs import Sign, Symbol
from pig_qt.ui import drawing

_RAYS = 14
_BURST: drawing.Shape = [
    (0.5 + reach * math.sin(n * math.pi / _RAYS), 0.5 - reach * math.cos(n * math.pi / _RAYS))
    for n, reach in enumerate([0.5, 0.33] * _RAYS)
]


def badge_for(ruling: Ruling) -> list[Sign]:
    """Return the symbols for the badge above the dice after a special roll, such as a double."""
    effect = signs.effect_of(ruling)
    if ruling.rule is DiceRule.RESCUE:
        return [Symbol.SHIELD, *effect]
    if ruling.rule is DiceRule.BAD_SUM:
        return [str(sum(ruling.throw)), Symbol.ARROW, *effect]
    return effect


class Spotlight(QWidget):
    """Highlights a special roll, such as a double, with rays behind the dice and a badge above.

    It also draws a shield for each remaining free roll (a roll that cannot lose). The highlight
    stays until the next move, so it can be seen even with animation off.
    """

    def __init__(self, scene: Scene, tray: DiceTray, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("spotlight")
        self._scene, self._tray = scene, tray
        Repainter(self, scene, self._appearance)

    def paintEvent(self, event: QPaintEvent) -> None:
        with drawing.painting(self) as painter:
            drawing.mirror(painter, QRectF(self.rect()))
            if ruling := self._scene.special_roll:
                self._draw_rays(painter, signs.colour_of(ruling.rule))
                self._draw_badge(painter, ruling)
            self._draw_shields(painter)

    def _appearance(self) -> object:
        ruling = self._scene.special_roll
        return ruling, ruling and self._growth, self._free_rolls

    @property
    def _dice(self) -> QRectF:
        return self._tray.resting_box().translated(self._tray.pos() - self.pos())

    @property
    def _free_rolls(self) -> int:
        scene = self._scene
        return scene.record.free_rolls if scene.record and not scene.closing else 0

    @property
    def _growth(self) -> float:
        """The scale of the rays and the badge as they pop up.

        It grows from 0, overshoots a little and ends at 1.
        """
        if self._scene.beat not in (Beat.GAIN, Beat.LOSS):
            return 1
        progress = self._scene.progress
        return 1.15 * eased(part(progress, 0, 0.2)) - 0.15 * eased(part(progress, 0.2, 0.4))

    def _draw_rays(self, painter: QPainter, colour: QColor) -> None:
        middle = self._dice.center()
        height = min(2 * (self.height() - middle.y()), self._dice.height() * 1.7)
        width = min(self.width(), self._dice.width() * 1.75)
        bright = QColor.fromHsvF(colour.hueF(), 0.75, 1)
        with drawing.saved(painter):
            painter.translate(middle)
            painter.scale(width * self._growth / 115, height * self._growth / 100)
            drawing.draw_shape(painter, drawing.square(QPointF(), 100), _BURST, bright)

    def _draw_badge(self, painter: QPainter, ruling: Ruling) -> None:
        row, room = badge_for(ruling), self._dice.top()
        length = signs.width_of(row) + 0.9
        side = min(room / 1.5, self.width() * 0.7 / length, self._dice.height() / 2)
        box = QRectF(-length * side / 2, -side * 0.7, length * side, side * 1.4)
        with drawing.saved(painter):
            painter.translate(self.width() / 2, room - side * 0.75)
            painter.scale(self._growth, self._growth)
            painter.setPen(QPen(QColor("white"), side / 12))
            painter.setBrush(signs.colour_of(ruling.rule))
            painter.drawRoundedRect(box, side * 0.7, side * 0.7)
            signs.draw_row(painter, QPointF(), side, row, self.font())

    def _draw_shields(self, painter: QPainter) -> None:
        """Draw a shield for each free roll that is left, beside the dice or else under them."""
        dice, count = self._dice, self._free_rolls
        if not count:
            return
        if self._scene.staging.wide:
            side = min(dice.height() * 0.45, dice.left() * 0.8, dice.height() * 1.2 / count)
            first = QPointF(max(side / 2, dice.left() - side * 1.5), dice.bottom() - side / 2)
            step = QPointF(0, -side)
        else:
            side = min(dice.height() * 0.4, (self.height() - dice.bottom()) * 0.85)
            first = QPointF(dice.center().x() - (count - 1) * side / 2, dice.bottom() + side * 0.65)
            step = QPointF(side, 0)
        for number in range(count):
            signs.draw_shield(painter, drawing.square(first + step * number, side * 0.96))
