"""The heading over the stage: whose turn it is, or who has won."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPaintEvent, QPen

from pig_qt.game import Player
from pig_qt.table.scene import Beat, Scene, eased
from pig_qt.table.stage import felt
from pig_qt.table.stage.lettering import MIDDLE, Lettering, fitted
from pig_qt.table.stage.repaint import Repainter
from pig_qt.ui import drawing, portraits


class Banner(Lettering):
    """Shows whose turn it is, in that player's colour, or which round it is.

    When the turn passes, the old heading slides out and the new one slides in.
    """

    def __init__(self, scene: Scene) -> None:
        super().__init__("heading")
        self._scene, self._result = scene, ""
        scene.beat_changed.connect(self._update_text)
        Repainter(
            self,
            scene,
            lambda: (
                scene.colour,
                scene.staging.player and scene.staging.player.portrait,
                self._slide_progress,
            ),
        )
        self._update_text()

    def proclaim(self, result: str) -> None:
        """Set the heading to show once the game is decided.

        The caller supplies the text, because the scene knows nothing about matches.
        """
        self._result = result
        self._update_text()

    @property
    def _slide_progress(self) -> float:
        return eased(self._scene.progress) if self._scene.beat is Beat.PASS else 1

    @property
    def _text_box(self) -> QRectF:
        """The rectangle that is available for the text."""
        tenth = self.height() / 10
        token = 6 * tenth if self._scene.staging.player else 0
        return QRectF(self.rect()).adjusted(5 * tenth + token, tenth, -5 * tenth, -tenth)

    def paintEvent(self, event: QPaintEvent) -> None:
        scene, arrived = self._scene, self._slide_progress
        with drawing.painting(self) as painter:
            drawing.mirror(painter, QRectF(self.rect()))
            if arrived < 1:
                self._draw(painter, scene.words.ending, scene.staging.previous, away=-arrived)
            self._draw(painter, self.text(), scene.staging.player, away=1 - arrived)

    def _draw(self, painter: QPainter, text: str, player: Player | None, away: float) -> None:
        room, inside, height = QRectF(self.rect()), self._text_box, self.height()
        font = fitted(self.font(), text, inside, bold=True)
        spare = max(0, inside.width() - QFontMetricsF(font).horizontalAdvance(text) - 1) / 2
        shift = away * room.width() * 0.3
        pill, inside = (b.adjusted(spare + shift, 0, shift - spare, 0) for b in (room, inside))
        painter.setOpacity(max(0, 1 - 1.6 * abs(away)))
        painter.setPen(QPen(QColor(255, 255, 255, 200), max(1, height / 26)))
        painter.setBrush(felt.on_ivory(player.colour if player else self._scene.colour))
        edge = painter.pen().widthF()
        painter.drawRoundedRect(pill.adjusted(edge, edge, -edge, -edge), height / 2, height / 2)
        if player:
            picture = drawing.square(QPointF(pill.left() + height / 2, height / 2), height * 0.88)
            portraits.draw(painter, picture, player)
        drawing.draw_text(painter, inside, text, font, QColor("white"), drawing.CENTRE, MIDDLE)

    def _update_text(self) -> None:
        words = self._scene.words
        heading = (self._scene.decided and self._result) or words.heading
        self.setText(words.ending if self._scene.closing else heading)
