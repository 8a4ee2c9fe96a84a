"""The widget that shows the turn total, and the turn's rolls as small dice."""

import math
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QApplication, QWidget

from pig_qt.models.wording import dice as dice_text
from pig_qt.models.wording.language import Context
from pig_qt.table.scene import Beat, Scene, part
from pig_qt.table.stage import felt
from pig_qt.table.stage.lettering import Lettering, fitted
from pig_qt.table.stage.repaint import Repainter
from pig_qt.ui import colours, drawing
from pig_qt.ui.labels import Picture

tr = Context("TurnTotal")

MOST_DICE = 24
"""The most dice that the heap shows. In a longer turn, only the latest dice are shown."""
_SWELL = 0.7
"""The fraction of a scoring roll's animation during which the turn total is drawn enlarged."""


class SmallDie(NamedTuple):
    face: int
    middle: QPointF
    side: float
    bust: tuple[int, ...]

    def draw(self, painter: QPainter, pip: QColor, degrees: float = 0) -> None:
        with drawing.saved(painter):
            painter.translate(self.middle)
            painter.rotate(degrees)
            box = drawing.square(QPointF(), self.side)
            drawing.draw_die(
                painter, box, self.face, felt.IVORY, felt.BUST if self.face in self.bust else pip
            )


class Heap(Picture):
    """Shows this turn's rolls as small dice. `FlyingDice` draws them while they fly or fall."""

    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self._scene = scene
        Repainter(self, scene, self._appearance)

    def dice(self) -> list[SmallDie]:
        turn = self._scene.turn
        throws = [] if turn is None else turn.throws[:-1] if turn.lost else turn.throws
        faces = [face for throw in throws[-MOST_DICE:] for face in throw][-MOST_DICE:]
        across = 4 if len(faces) <= 8 else 5 if len(faces) <= 15 else 6
        if self.width() > 3.5 * self.height():
            across *= 2
        rows = max(1 if across > 6 else 2, math.ceil(len(faces) / across))
        step = min(self.width() / across, self.height() / rows)
        dice = []
        for number, face in enumerate(faces):
            row, column = divmod(number, across)
            in_row = min(across, len(faces) - row * across)
            x = self.width() / 2 + (column - (in_row - 1) / 2) * step
            middle = drawing.mirrored_point(QPointF(x, (row + 0.5) * step), self.width())
            dice.append(SmallDie(face, middle, step * 0.88, self._scene.bust))
        return dice

    def paintEvent(self, event: QPaintEvent) -> None:
        scene = self._scene
        if scene.ending and scene.moving:
            return
        dice, pip = self.dice(), felt.on_ivory(scene.colour)
        settled = len(dice) - scene.dice_count
        with drawing.painting(self) as painter:
            painter.setOpacity(0.45 if scene.beat is Beat.LOSS else 1)
            for number, die in enumerate(dice):
                grown = 1 if number < settled else self._newest_dice_scale
                die._replace(side=die.side * grown).draw(painter, pip)

    @property
    def _newest_dice_scale(self) -> float:
        """The size of the latest roll's dice as they grow into view, from 0 to 1."""
        return part(self._scene.progress, 0, 0.6) ** 0.5 if self._scene.beat is Beat.GAIN else 1

    def _appearance(self) -> object:
        scene = self._scene
        return scene.turn, scene.colour, scene.ending and scene.moving, self._newest_dice_scale


class _Number(Lettering):
    def __init__(self, scene: Scene) -> None:
        super().__init__("turnTotal")
        self._scene = scene
        Repainter(self, scene, self._appearance)

    def _appearance(self) -> object:
        scene = self._scene
        swelling = scene.beat is Beat.GAIN and scene.progress < _SWELL
        return (scene.beat, scene.progress) if swelling or scene.ending else scene.decided

    def paintEvent(self, event: QPaintEvent) -> None:
        scene, box, text = self._scene, QRectF(self.rect()), self.text()
        room = QRectF(0, 0, box.width() * 0.84, box.height())
        font = fitted(self.font(), text, room, bold=True)
        swell = math.sin(math.pi * part(scene.progress, 0, _SWELL))
        colour, scale = QColor("white"), 1.0
        if scene.beat is Beat.GAIN:
            scale += 0.16 * swell
        elif scene.beat is Beat.BANK or scene.decided:
            colour = colours.CROWN.lighter(112)
            scale += (0.06 + 0.12 * scene.size) * swell if scene.ending else 0
        elif scene.beat is Beat.LOSS:
            colour.setAlphaF(1 - 0.4 * scene.paid)
        with drawing.painting(self) as painter:
            painter.translate(box.center())
            painter.scale(scale, scale)
            painter.translate(-box.center())
            drawing.draw_text(painter, box, text, font, colour, drawing.CENTRE)
            if (
                scene.beat is Beat.LOSS
                and scene.ending
                and scene.ending.total
                and not scene.ending.gain
            ):
                self._strike(painter, QFontMetricsF(font).horizontalAdvance(text))

    def _strike(self, painter: QPainter, width: float) -> None:
        height, middle = self.height(), QRectF(self.rect()).center()
        reach = QPointF(width / 2 + height / 14, -height / 6)
        painter.setPen(QPen(QColor("#ff8f98"), height / 15, c=Qt.PenCapStyle.RoundCap))
        drawn = part(self._scene.progress, 0, 0.25)
        painter.drawLine(middle - reach, middle + reach * (2 * drawn - 1))


class TurnTotal(QWidget):
    """Shows the turn total and its dice, or the winner's score once the game is decided."""

    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self._scene = scene
        self._number_share = 0.55
        self._caption = Lettering("turnTotalCaption")
        self._number = _Number(scene)
        self.heap = Heap(scene)
        for widget in (self._caption, self._number, self.heap):
            widget.setParent(self)
        scene.beat_changed.connect(self._update_texts)
        self._update_texts()

    def enlarge_number(self, large: bool) -> None:
        """Set whether the number is enlarged for a classroom, which leaves the dice less space."""
        if (share := 0.8 if large else 0.55) != self._number_share:
            self._number_share = share
            self._place()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place()

    def _place(self) -> None:
        width, height = self.width(), self.height()
        caption = max(round(QFontMetricsF(QApplication.font()).height()), round(height * 0.12))
        number = round((height - caption) * self._number_share)
        self._caption.setGeometry(0, 0, width, caption)
        self._number.setGeometry(0, caption, width, number)
        self.heap.setGeometry(0, caption + number, width, height - caption - number)

    def _update_texts(self) -> None:
        scene, turn = self._scene, self._scene.ending
        if scene.decided:
            caption, number = tr("Score"), str(max(scene.game.scores, default=0))
        elif turn is None:
            caption, number = scene.words.caption, "?" if scene.total_hidden else str(scene.total)
        elif turn.gain < 0:
            caption, number = tr("Whole score lost"), f"−{-turn.gain}"
        elif turn.lost:
            caption, number = tr("Lost") if turn.total else tr("No points"), str(turn.total)
        else:
            caption, number = tr("Held"), f"+{turn.gain}"
        self._caption.setText(caption)
        self._number.setText(number)
        rolls = (
            " ".join(map(dice_text.faces, scene.turn.throws[-MOST_DICE:]))
            if scene.turn
            else tr("none")
        )
        self.heap.setAccessibleName(tr("Rolls: {rolls}").format(rolls=rolls))
