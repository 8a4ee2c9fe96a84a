"""The grid in the dice editor that shows what each roll does.

Clicking a die face sets whether rolling that number loses the turn.
"""

from enum import IntEnum

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from pig_qt.game import FACES, Effect, Throw, Variant
from pig_qt.models.wording.dice import faces
from pig_qt.models.wording.language import Context, figure, listed
from pig_qt.ui import colours, drawing
from pig_qt.ui.labels import Picture

tr = Context("ThrowGrid")


class Ground(IntEnum):
    """The background colour that shows what a roll does, such as score or lose the turn.

    Each value is an index into the list of player colours.
    """

    LOSES = 0
    SCORES = 2
    SPECIAL = 3
    WIPES = 4


def ground_of(dice: Variant, throw: Throw) -> tuple[Ground, str]:
    """Return a roll's background colour and its label, such as "+7" or "lost"."""
    effect, points = dice.throws[throw]
    if effect is Effect.LOSE_SCORE:
        return Ground.WIPES, tr("all lost")
    if effect is Effect.LOSE_TURN:
        return Ground.LOSES, tr("lost")
    if throw in dice.doubling:
        return Ground.SPECIAL, figure("\N{MULTIPLICATION SIGN}2")
    return Ground.SCORES if points == sum(throw) else Ground.SPECIAL, figure(f"+{points}")


def _draw_roll(
    painter: QPainter, widget: QWidget, box: QRectF, throw: Throw, ground: Ground, sign: str
) -> None:
    palette, plain = widget.palette(), ground is Ground.SCORES
    colour = colours.tint(colours.player_colour(ground, palette), 0.16 if plain else 0.5, palette)
    drawing.fill_rounded(painter, box, 4, colour)
    side = min(box.height() * (0.48 if sign else 0.72), box.width() * 0.8 / len(throw))
    y = box.top() + box.height() * (0.33 if sign else 0.5)
    for number, face in enumerate(throw):
        x = box.center().x() + (number - (len(throw) - 1) / 2) * side * 1.08
        die = drawing.square(QPointF(x, y), side)
        drawing.draw_die(painter, die, face, QColor("white"), QColor("#1d1b1a"))
    below = box.adjusted(0, box.height() * 0.58, 0, 0)
    font = drawing.sized(widget.font(), 0.8 if len(throw) > 1 else 1.2, bold=not plain)
    drawing.draw_text(painter, below, sign, font, colours.ink(palette), drawing.CENTRE)


class _FaceButton(QAbstractButton):
    """A button that shows one die face. It is checked if rolling that face loses the turn."""

    def __init__(self, face: int, bad: bool, parent: QWidget) -> None:
        super().__init__(parent)
        self._face = face
        self.look = Ground.SCORES, ""
        self.setObjectName(f"badFace{face}")
        self.setAccessibleName(tr("{face} is a bad roll").format(face=face))
        self.setCheckable(True)
        self.setChecked(bad)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def paintEvent(self, event: QPaintEvent) -> None:
        box = QRectF(self.rect())
        with drawing.painting(self) as painter:
            _draw_roll(painter, self, box, (self._face,), *self.look)
            if self.hasFocus() or self.underMouse():
                painter.setPen(QPen(self.palette().accent().color(), 1.5))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(box.adjusted(0.75, 0.75, -0.75, -0.75), 4, 4)


class ThrowGrid(Picture):
    """Shows what each roll does, with six buttons that make a die face good or bad.

    With two dice, a grid of all 36 rolls appears under the buttons.
    """

    bad_faces_changed = Signal()

    def __init__(self, bad_faces: tuple[int, ...]) -> None:
        super().__init__()
        self.setObjectName("throwGrid")
        self.setAccessibleName(tr("What each roll does"))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._dice: Variant | None = None
        self._count = 1
        self._faces = {face: _FaceButton(face, face in bad_faces, self) for face in FACES}
        for button in self._faces.values():
            button.toggled.connect(self.bad_faces_changed)

    @property
    def bad_faces(self) -> tuple[int, ...]:
        return tuple(face for face, button in self._faces.items() if button.isChecked())

    def show_dice(self, dice: Variant | None, count: int) -> None:
        """Show what each roll of `count` dice does under the rules `dice`.

        If `dice` is None, the six buttons show only which numbers lose the turn.
        """
        self._dice, self._count = dice, count
        throws = dice.throws if dice else {}
        spoken = (f"{faces(throw)}: {ground_of(dice, throw)[1]}" for throw in throws if dice)
        self.setAccessibleDescription(listed(spoken))
        for face, button in self._faces.items():
            if dice and count == 1:
                button.look = ground_of(dice, (face,))
            else:
                button.look = Ground.LOSES if button.isChecked() else Ground.SCORES, ""
        self._position_buttons()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(19, 17) * self.fontMetrics().height()

    def minimumSizeHint(self) -> QSize:
        return QSize(15, 13) * self.fontMetrics().height()

    def cell(self, throw: Throw) -> QRectF:
        """Return the rectangle in which a roll is drawn. For one die, this is its button."""
        row: float
        if self._count == 1:
            across, down = 3, 2.0
            row, column = divmod(throw[0] - 1, across)
        else:
            # A gap sets the row of large dice apart.
            gap = 0.25
            across, down = len(FACES), len(FACES) + 1 + gap
            row, column = throw[0] + gap if len(throw) == 2 else 0, throw[-1] - 1
        width = self.width() / across
        height = min(width, self.height() / down)
        return QRectF(column * width, row * height, width, height).adjusted(1, 1, -1, -1)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._position_buttons()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Handle a click on a die in the two-dice grid, by toggling the button for its number."""
        for throw in self._pairs if event.button() == Qt.MouseButton.LeftButton else ():
            if (box := self.cell(throw)).contains(event.position()):
                on_first_die = event.position().x() < box.center().x()
                self._faces[throw[0] if on_first_die else throw[1]].toggle()

    def paintEvent(self, event: QPaintEvent) -> None:
        if dice := self._dice:
            with drawing.painting(self) as painter:
                for throw in self._pairs:
                    _draw_roll(painter, self, self.cell(throw), throw, *ground_of(dice, throw))

    @property
    def _pairs(self) -> list[Throw]:
        return list(self._dice.throws) if self._dice and self._count == 2 else []

    def _position_buttons(self) -> None:
        for face, button in self._faces.items():
            button.setGeometry(self.cell((face,)).toRect())
