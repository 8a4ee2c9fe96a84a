"""The widget that shows the large dice in the middle of the stage."""

import math

from PySide6.QtCore import QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPixmap

from pig_qt.game import Throw
from pig_qt.models.wording import dice as dice_text
from pig_qt.models.wording.language import Context
from pig_qt.table.scene import Beat, Scene, part
from pig_qt.table.stage import cube, felt, flight
from pig_qt.table.stage.repaint import Repainter
from pig_qt.ui import colours, drawing
from pig_qt.ui.labels import Picture

tr = Context("DiceTray")

_SPACING = 1.36
"""The distance between the centres of two dice, as a multiple of a die's side."""

Places = list[tuple[flight.Place, QPointF]]
"""For each die, its rotation and height, and the point on the table beneath it."""


class DiceTray(Picture):
    clicked = Signal()

    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self.setObjectName("dice")
        self._scene = scene
        self._drawn: object = None
        self._picture: QPixmap | None = None
        self.faces: Throw = ()
        """The faces that the resting dice show. The tuple is empty before a roll."""
        scene.beat_changed.connect(self._update_faces)
        self._repainter = Repainter(self, scene, self._appearance, self._covered_rect)
        self._update_faces()

    def invite(self, inviting: bool) -> None:
        self.setCursor(
            Qt.CursorShape.PointingHandCursor if inviting else Qt.CursorShape.ArrowCursor
        )

    def resting_box(self) -> QRectF:
        """Return the rectangle that the dice fill once they have landed."""
        side = self._side
        width = (_SPACING * (self._scene.dice_count - 1) + 1.15) * side
        return QRectF((self.width() - width) / 2, self._floor - side * 1.15, width, side * 1.18)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.clicked.emit()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignore the second click of a double click, because the first has already rolled."""

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._repainter.shows_in(event.region()):
            return
        reach, places = self._covered_rect(), self._places()
        wanted = (places, self._pip.rgb(), self.devicePixelRatioF(), reach)
        with drawing.painting(self) as painter:
            painter.translate(round(self._shake_offset() * self._side), 0)
            if wanted != self._drawn:
                self._drawn, self._picture = wanted, None
                self._draw(painter, places)
            else:
                painter.drawPixmap(reach.topLeft(), self._cached_picture(reach, places))

    @property
    def _side(self) -> float:
        dice = self._scene.dice_count
        return min(self.height() / 2.05, self.width() / (_SPACING * dice + 0.4))

    @property
    def _floor(self) -> float:
        """The y coordinate, in this widget, on which the resting dice stand."""
        return self.height() / 2 + min(self.height() / 2 - self._side * 0.16, self._side * 0.72)

    def _places(self) -> Places:
        side, dice, floor = self._side, self._scene.dice_count, self._floor
        places = []
        for die in range(dice):
            place = flight.place(self._scene, die)
            across = (die - (dice - 1) / 2) * _SPACING + place.aside
            places.append((place, QPointF(self.width() / 2 + across * side, floor)))
        return places

    def _appearance(self) -> object:
        scene = self._scene
        return (
            self._places(),
            scene.colour,
            scene.colour_before,
            round(self._shake_offset() * self._side),
        )

    def _covered_rect(self) -> QRect:
        """Return the rectangle that the dice and their shadows currently cover."""
        side, covered = self._side, QRectF()
        for place, spot in self._places():
            top = spot.y() - (1.38 + place.height) * side
            covered |= QRectF(
                QPointF(spot.x() - side * 0.82, top), spot + QPointF(0.82, 0.26) * side
            )
        return covered.toAlignedRect()

    @property
    def _pip(self) -> QColor:
        before, share = self._scene.colour_before
        pip = felt.on_ivory(self._scene.colour)
        return colours.blend(pip, felt.on_ivory(before), share) if share else pip

    def _draw(self, painter: QPainter, places: Places) -> None:
        side, pip = self._side, self._pip
        for place, spot in places:
            cube.draw_shadow(painter, spot, side * place.size * (1.45 - place.height))
            middle = spot - QPointF(0, (0.56 + place.height) * side)
            cube.draw_cube(painter, middle, side * place.size, place.pose, pip, self._scene.bust)

    def _cached_picture(self, reach: QRect, places: Places) -> QPixmap:
        """Return a picture of the resting dice, drawing it only if it is not cached yet.

        The dice are repainted many times while small dice fly over them.
        """
        if self._picture is None:
            self._picture = drawing.clear_picture(reach.size(), self.devicePixelRatioF())
            with drawing.painting(self._picture) as painter:
                painter.translate(-reach.topLeft())
                self._draw(painter, places)
        return self._picture

    def _shake_offset(self) -> float:
        """Return how far the dice shake sideways after a bust. A larger loss shakes them more."""
        scene = self._scene
        if scene.beat is not Beat.LOSS:
            return 0
        share = part(scene.progress, 0, 0.45)
        return (0.02 + 0.07 * scene.size) * math.sin(share * 6 * math.pi) * (1 - share)

    def _update_faces(self) -> None:
        scene = self._scene
        self.faces = scene.entered or (scene.last_throw[0] if scene.total or scene.closing else ())
        shown = tr("Dice: {faces}").format(faces=dice_text.faces(self.faces))
        self.setAccessibleName(shown if self.faces else tr("Dice: not rolled yet"))
