"""The large dice."""

import math

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, QSize, QVariantAnimation
from PySide6.QtGui import QBrush, QColor, QLinearGradient, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from pig_qt.game import HOLD, Record, Throw
from pig_qt.models.stage.scene import Scene
from pig_qt.widgets.kit import colours, drawing
from pig_qt.widgets.kit.labels import Picture
from pig_qt.wording import moves
from pig_qt.wording.language import Context

tr = Context("DiceTray")

# A die never rests as it did before, so a repeated face shows as a new roll even with no tumble.
_TILTS = (-6, 5, -3, 8, -8, 3)
# What a tumbling die flashes. It has nothing to do with the result, and has no 1 to scare anybody.
_BLUR = (3, 6, 2, 5, 4)


class DiceTray(Picture):
    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self.setObjectName("dice")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self._scene = scene
        self._flight = QVariantAnimation(self)
        self._flight.setStartValue(0.0)
        self._flight.setEndValue(1.0)
        self._flight.setEasingCurve(QEasingCurve.Type.OutQuad)
        self._flight.valueChanged.connect(self._repaint_soon)
        self._in_the_air = False
        self.faces: Throw = ()
        """What the dice at rest show: none while they wait to be thrown."""
        scene.changed.connect(self._rest)
        self._rest()

    def tumble(self, milliseconds: int) -> None:
        self._in_the_air = True
        self._flight.setDuration(milliseconds)
        self._flight.start()
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self.fontMetrics().height() * 3)

    def _repaint_soon(self) -> None:
        self.update()

    def _rest(self) -> None:
        self._flight.stop()
        self._in_the_air = False
        step = self._scene.record.last_step
        self.faces = step.move if step and step.move is not HOLD else ()
        shown = tr("Dice: {faces}").format(faces=moves.faces(self.faces))
        self.setAccessibleName(shown if self.faces else tr("Dice: not rolled yet"))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        record = self._scene.record
        dice = record.rules.dice.dice
        side = min(self.height() * 0.76, self.width() / (dice * 1.2 + 0.1))
        with drawing.painting(self) as painter:
            if record.state.winner is not None and not self.faces:
                size = min(self.width(), self.height()) * 0.7
                drawing.draw_crown(painter, drawing.square(QRectF(self.rect()).center(), size))
                return
            for die in range(dice):
                offset = QPointF((die - (dice - 1) / 2) * side * 1.2, 0)
                with drawing.saved(painter):
                    painter.translate(QRectF(self.rect()).center() + offset)
                    self._paint_die(painter, record, die, side)

    def _paint_die(self, painter: QPainter, record: Record, die: int, side: float) -> None:
        count = len(record.moves) + self._in_the_air
        angle: float = _TILTS[(count + 3 * die) % len(_TILTS)]
        face = self.faces[die] if self.faces else 0
        if self._in_the_air:
            progress = float(self._flight.currentValue())
            face = _BLUR[(int(progress * 6) + count + 2 * die) % len(_BLUR)]
            angle += (1 - progress) * (270 if die else -270)
            side *= 1 - 0.22 * math.sin(progress * math.pi) ** 0.5 if progress < 1 else 1
            painter.translate(0, -side * 0.09 * abs(math.sin(progress * 2 * math.pi)))
        box = drawing.square(QPointF(), side)
        colour = self._colour(record)
        if not face:
            self._paint_waiting(painter, box, colour)
            return
        with drawing.saved(painter):
            painter.translate(0, side * 0.045)
            painter.rotate(angle)
            drawing.fill_rounded(painter, box, side * 0.19, colour.darker(150))
        painter.rotate(angle)
        shine = QLinearGradient(box.topLeft(), box.bottomRight())
        shine.setColorAt(0, colour.lighter(122))
        shine.setColorAt(1, colour)
        drawing.draw_die(painter, box, face, QBrush(shine), self.palette().base().color())

    def _paint_waiting(self, painter: QPainter, box: QRectF, colour: QColor) -> None:
        pale = colours.tint(colour, 0.18, self.palette())
        drawing.fill_rounded(painter, box, box.width() * 0.19, pale)
        font = drawing.sized(self.font(), bold=True)
        font.setPixelSize(max(1, round(box.height() * 0.55)))
        drawing.draw_text(painter, box, "?", font, colour, drawing.CENTRE)

    def _colour(self, record: Record) -> QColor:
        """The colour of the player who throws; for a throw that lost the turn, none."""
        if not self._in_the_air and self.faces and record.turns[-1].lost:
            return colours.ink(self.palette(), 0.78)
        return colours.player_colour(record.mover.colour, self.palette())
