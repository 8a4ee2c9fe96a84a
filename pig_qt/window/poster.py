"""The picture behind the setup dialog on the first launch."""

from PySide6.QtCore import QEvent, QObject, QPointF, QRect, QRectF
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QWidget

from pig_qt.models.wording.language import Context
from pig_qt.table.moods import Mood
from pig_qt.table.stage import cube, felt
from pig_qt.table.stage.lettering import fitted
from pig_qt.table.stage.pig_drawing import Stance, draw_pig
from pig_qt.ui import drawing

tr = Context("Poster")


def draw_poster(widget: QWidget, middle: QRect, title: str, motto: str) -> None:
    """Draw the pig, a die, the title and the motto, one on each side of the rectangle `middle`.

    Each of the four is left out if there is too little room for it.
    """
    whole, line = QRectF(widget.rect()), QFontMetricsF(QApplication.font()).height()
    taken = (
        middle.toRectF().intersected(whole)
        if middle.intersects(widget.rect())
        else QRectF(whole.center(), whole.center())
    )
    with drawing.painting(widget) as painter:
        painter.fillRect(whole, felt.cloth(whole))
        left, right = taken.left(), whole.right() - taken.right()
        if (side := min(left * 0.95, whole.height() * 0.55)) > 3 * line:
            box = drawing.square(QPointF(left / 2, whole.center().y()), side)
            draw_pig(painter, box, Mood.CHEER, Stance(0.04, -5))
        if (side := min(right * 0.5, whole.height() * 0.28)) > 1.6 * line:
            _draw_die(painter, QPointF(whole.right() - right / 2, whole.center().y()), side)
        top = QRectF(0, 0, whole.width(), taken.top())
        _draw_words(painter, top, title, min(top.height() * 0.85, line * 7), bold=True)
        bottom = QRectF(0, taken.bottom(), whole.width(), whole.bottom() - taken.bottom())
        _draw_words(painter, bottom, motto, min(bottom.height() * 0.85, whole.height() / 20))


def _draw_die(painter: QPainter, middle: QPointF, side: float) -> None:
    cube.draw_shadow(painter, middle + QPointF(0, side * 0.92), side * 1.15)
    pose = cube.turned(cube.Z, -14) * cube.turned(cube.X, 24) * cube.turned(cube.Y, 26)
    cube.draw_cube(painter, middle, side, pose * cube.facing(5), felt.on_ivory(0))


def _draw_words(
    painter: QPainter, room: QRectF, text: str, height: float, bold: bool = False
) -> None:
    font = fitted(QApplication.font(), text, QRectF(0, 0, room.width() * 0.9, height), bold)
    if QFontMetricsF(font).height() <= room.height():
        drawing.draw_text(painter, room, text, font, QColor("white"), drawing.CENTRE)


class Poster(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._dialog: QWidget | None = None

    def keep_clear_of(self, dialog: QWidget) -> None:
        self._dialog = dialog
        dialog.installEventFilter(self)
        self.update()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Hide:
            self._dialog = None
        elif event.type() in (QEvent.Type.Move, QEvent.Type.Resize):
            self.update()
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        middle = QRect()
        if self._dialog:
            frame = self._dialog.frameGeometry()
            middle = QRect(self.mapFromGlobal(frame.topLeft()), frame.size())
        draw_poster(
            self, middle, tr("Pig"), tr("Roll as often as you dare. Hold to keep your points.")
        )
