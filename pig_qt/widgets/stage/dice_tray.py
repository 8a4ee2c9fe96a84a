"""The large dice."""

import math
from collections.abc import Iterator

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPixmap

from pig_qt.game import Throw
from pig_qt.models.stage.spectacle import Beat, Spectacle, part
from pig_qt.widgets.kit import colours, drawing
from pig_qt.widgets.kit.labels import Picture
from pig_qt.widgets.stage import cube, felt, flight
from pig_qt.widgets.stage.repaint import Repainter
from pig_qt.wording import moves
from pig_qt.wording.language import Context

tr = Context("DiceTray")

_APART = 1.36
"""Between the middles of two dice, in sides."""


class DiceTray(Picture):
    clicked = Signal()

    def __init__(self, scene: Spectacle) -> None:
        super().__init__()
        self.setObjectName("dice")
        self._scene = scene
        self._picture = QPixmap()
        self._picture_of: object = None
        self.faces: Throw = ()
        """What the dice at rest show: none while they wait to be thrown."""
        scene.beat_changed.connect(self._follow)
        self._repainter = Repainter(self, scene, self._look, self._reach)
        self._follow()

    def invite(self, inviting: bool) -> None:
        self.setCursor(
            Qt.CursorShape.PointingHandCursor if inviting else Qt.CursorShape.ArrowCursor
        )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.clicked.emit()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Its first click has rolled."""

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._repainter.shows_in(event.region()):
            return
        with drawing.painting(self) as painter:
            if self._scene.beat in (Beat.THROW, Beat.PASS):
                self._draw(painter)
            else:
                reach = self._reach()
                jolt = QPoint(round(self._shudder() * self._side), 0)
                painter.drawPixmap(reach.topLeft() + jolt, self._lying(reach))

    @property
    def _side(self) -> float:
        dice = self._scene.dice
        return min(self.height() / 2.05, self.width() / (_APART * dice + 0.4))

    def _places(self) -> Iterator[tuple[flight.Place, QPointF]]:
        """Each die, and the spot on the cloth under it."""
        side, dice = self._side, self._scene.dice
        floor = self.height() / 2 + min(self.height() / 2 - side * 0.16, side * 0.72)
        for die in range(dice):
            place = flight.place(self._scene, die)
            across = (die - (dice - 1) / 2) * _APART + place.aside
            yield place, QPointF(self.width() / 2 + across * side, floor)

    def _look(self) -> object:
        scene = self._scene
        return (
            list(self._places()),
            scene.colour,
            scene.colour_before,
            round(self._shudder() * self._side),
        )

    def _reach(self) -> QRect:
        """All that the dice and their shadows cover just now."""
        side, covered = self._side, QRectF()
        for place, spot in self._places():
            top = spot.y() - (1.38 + place.height) * side
            covered |= QRectF(
                QPointF(spot.x() - side * 0.82, top), spot + QPointF(0.82, 0.26) * side
            )
        return covered.toAlignedRect()

    def _draw(self, painter: QPainter) -> None:
        scene, side = self._scene, self._side
        before, share = scene.colour_before
        earlier = felt.on_ivory(before)
        pip = colours.blend(felt.on_ivory(scene.colour), earlier, share)
        for place, spot in self._places():
            cube.draw_shadow(painter, spot, side * place.size * (1.45 - place.height))
            middle = spot - QPointF(0, (0.56 + place.height) * side)
            cube.draw_cube(painter, middle, side * place.size, place.pose, pip, scene.bust)

    def _lying(self, reach: QRect) -> QPixmap:
        """Dice that lie still are drawn once, however much flies over them."""
        scale = self.devicePixelRatioF()
        wanted = ([place for place, _ in self._places()], self._scene.colour, reach, scale)
        if self._picture_of != wanted:
            self._picture_of, self._picture = wanted, drawing.clear_picture(reach.size(), scale)
            with drawing.painting(self._picture) as painter:
                painter.translate(-reach.topLeft())
                self._draw(painter)
        return self._picture

    def _shudder(self) -> float:
        """A 1 lands with a jolt, by how much it costs."""
        scene = self._scene
        if scene.beat is not Beat.LOSS:
            return 0
        share = part(scene.progress, 0, 0.45)
        return (0.02 + 0.07 * scene.size) * math.sin(share * 6 * math.pi) * (1 - share)

    def _follow(self) -> None:
        scene = self._scene
        self.faces = scene.last_throw[0] if scene.total or scene.closing else ()
        shown = tr("Dice: {faces}").format(faces=moves.faces(self.faces))
        self.setAccessibleName(shown if self.faces else tr("Dice: not rolled yet"))
