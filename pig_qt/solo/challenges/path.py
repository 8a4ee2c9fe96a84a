"""The map of challenges: a winding path of round buttons ("stones"), a row for each opponent."""

from collections.abc import Mapping
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainterPath, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QWidget

from pig_qt.game import Player
from pig_qt.models.wording.language import sentences
from pig_qt.solo.challenges import pictures, wording
from pig_qt.solo.challenges.catalogue import CHALLENGES, CHAPTERS, Challenge, open_challenges
from pig_qt.storage.challenges import Award
from pig_qt.table.moods import Mood
from pig_qt.table.stage import felt
from pig_qt.table.stage.lettering import fitted
from pig_qt.table.stage.pig_drawing import draw_pig
from pig_qt.ui import colours, drawing, portraits
from pig_qt.ui.buttons import BigButton

ROWS = len(CHAPTERS)
COLUMNS = len(CHALLENGES) // ROWS
_SHADE, _LOCKED, _PALE = QColor(0, 0, 0, 70), QColor("#17483a"), QColor("#8fbfab")
_DISC, _DISC_MIDDLE = 0.54, 0.47
"""The width of a stone's disc and the height of its centre, as shares of the stone's height."""


def place_of(number: int) -> tuple[int, int]:
    """Return the row and column of challenge `number` on the path, all counted from 0.

    The path winds, so every second row runs in the opposite direction.
    """
    row, step = divmod(number, COLUMNS)
    return row, COLUMNS - 1 - step if row % 2 else step


class Stone(BigButton):
    """The round button for one challenge, with the crown and the stars that were earned in it."""

    def __init__(self, number: int, parent: QWidget) -> None:
        super().__init__("", f"challenge{number + 1}")
        self.setParent(parent)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setAccessibleName(wording.title(CHALLENGES[number]))
        self.takes_double_click = True
        self._label = str(number + 1)
        self._award, self._is_open = Award(), False
        self._visitor: Player | None = None

    def show_progress(self, award: Award, is_open: bool) -> None:
        self._award, self._is_open = award, is_open
        self.update()

    def show_visitor(self, player: Player | None) -> None:
        """Select this button and show the player's picture on it. Pass None to deselect it.

        The Tab key stops only at the selected button.
        """
        self._visitor = player
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if player else Qt.FocusPolicy.NoFocus)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        unit, middle = self.height(), self.width() / 2
        disc = drawing.square(QPointF(middle, unit * _DISC_MIDDLE), unit * _DISC)
        centre = partial(drawing.square, disc.center())
        with drawing.painting(self) as painter:
            drawing.fill_rounded(painter, disc.translated(0, unit / 30), disc.width() / 2, _SHADE)
            if self._visitor:
                ring, colour = centre(unit * 0.64), colours.CROWN if self.hasFocus() else felt.IVORY
                drawing.fill_rounded(painter, ring, ring.width() / 2, colour)
            ivory = felt.IVORY.darker(100 + 6 * self.underMouse() + 6 * self.isDown())
            ground = ivory if self._is_open else _LOCKED
            drawing.fill_rounded(painter, disc, disc.width() / 2, ground)
            if not self._is_open:
                pictures.draw_padlock(painter, centre(unit * 0.26), _PALE)
                return
            if self._visitor:
                portraits.draw(painter, disc, self._visitor)
            else:
                font = fitted(self.font(), "00", centre(unit * 0.38), bold=True)
                drawing.draw_text(painter, disc, self._label, font, felt.BUST, drawing.CENTRE)
            if self._award.crown:
                drawing.draw_crown(painter, drawing.square(QPointF(middle, unit / 7), unit * 0.28))
            stars = QRectF(0, unit * 0.8, self.width(), unit * 0.18)
            pictures.draw_stars(painter, stars, self._award.stars, _SHADE)


class Path(QWidget):
    """The winding path, with a round button (`Stone`) for each challenge.

    A click or an arrow key selects a challenge. Clicking the selected one starts it, if it is
    unlocked.
    """

    chosen = Signal()
    play = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._stones = [Stone(number, self) for number in range(len(CHALLENGES))]
        for number, stone in enumerate(self._stones):
            stone.clicked.connect(lambda _, number=number: self._on_pressed(number))
            stone.installEventFilter(self)
        self._player: Player | None = None
        self._number, self._opened = 0, 1

    @property
    def challenge(self) -> Challenge:
        """The selected challenge."""
        return CHALLENGES[self._number]

    @property
    def is_open(self) -> bool:
        """Whether the selected challenge is unlocked."""
        return self._number < self._opened

    def show_player(self, player: Player, awards: Mapping[str, Award]) -> None:
        """Show a player's progress, and select the furthest challenge that they have unlocked."""
        self._player, self._opened = player, len(open_challenges(awards))
        for number, (stone, challenge) in enumerate(zip(self._stones, CHALLENGES, strict=True)):
            award, is_open = awards.get(challenge.key, Award()), number < self._opened
            stone.show_progress(award, is_open)
            stone.setAccessibleDescription(
                sentences(wording.award(award), wording.rules(challenge))
                if is_open
                else wording.locked()
            )
        self.choose(self._opened - 1)
        self.update()

    def choose(self, number: int) -> None:
        self._number = number
        for index, stone in enumerate(self._stones):
            stone.show_visitor(self._player if index == number else None)
        self._stones[number].setFocus()
        self.chosen.emit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # A button would otherwise use the arrow keys to move the focus in the order of Tab.
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            return self._move_by_key(event.key())
        return False

    def resizeEvent(self, event: QResizeEvent) -> None:
        for number, stone in enumerate(self._stones):
            box = QRectF(0, 0, min(self._step, self._row_height), self._row_height)
            box.moveCenter(self._centre(*place_of(number)))
            stone.setGeometry(drawing.mirrored(box, self.width()).toRect())

    def paintEvent(self, event: QPaintEvent) -> None:
        unit = self._row_height
        with drawing.painting(self) as painter:
            drawing.mirror(painter, QRectF(self.rect()))
            painter.strokePath(self._trail(len(CHALLENGES)), QPen(QColor(0, 0, 0, 40), unit / 6))
            dots = QPen(colours.CROWN, unit / 14, c=Qt.PenCapStyle.RoundCap)
            dots.setDashPattern([0.01, 2])
            painter.strokePath(self._trail(self._opened), dots)
            for row, host in enumerate(CHAPTERS):
                is_reached = row * COLUMNS < self._opened
                mood = Mood.EAGER if row == self._number // COLUMNS else Mood.CALM
                beside = self._centre(row, COLUMNS if row % 2 else -1)
                # The bend of the path comes between a character and its first stone.
                beside += QPointF(self._step * (0.2 if row % 2 else -0.2), 0)
                painter.setOpacity(1 if is_reached else 0.45)
                box = drawing.square(beside, min(unit * 1.15, self._step * 1.1))
                draw_pig(painter, box, mood, character=host)

    @property
    def _row_height(self) -> float:
        return self.height() / (ROWS + 0.1)

    @property
    def _step(self) -> float:
        return min(self.width() / (COLUMNS + 2.6), self._row_height * 1.6)

    def _centre(self, row: int, column: int) -> QPointF:
        across, down = column - (COLUMNS - 1) / 2, row - (ROWS - 1) / 2
        return QRectF(self.rect()).center() + QPointF(across * self._step, down * self._row_height)

    def _trail(self, stones: int) -> QPainterPath:
        """Return the curved line that joins the challenges. `stones` is how many to join."""
        lift = QPointF(0, (_DISC_MIDDLE - 0.5) * self._row_height)
        points = [self._centre(*place_of(number)) + lift for number in range(stones)]
        trail = QPainterPath(points[0])
        for number, (start, end) in enumerate(pairwise(points), 1):
            if number % COLUMNS:
                wave = QPointF(0, self._row_height * (0.25 if number % 2 else -0.25))
                trail.quadTo((start + end) / 2 + wave, end)
            else:
                bend = QPointF(self._step * (0.8 if number // COLUMNS % 2 else -0.8), 0)
                trail.cubicTo(start + bend, end + bend, end)
        return trail

    def _move_by_key(self, key: int) -> bool:
        """If `key` is an arrow key, select the next challenge in that direction and return True."""
        right = -1 if self.isRightToLeft() else 1
        moves: dict[int, tuple[int, int]] = {
            Qt.Key.Key_Up: (-1, 0),
            Qt.Key.Key_Down: (1, 0),
            Qt.Key.Key_Left: (0, -right),
            Qt.Key.Key_Right: (0, right),
        }
        if key not in moves:
            return False
        (row, column), (down, across) = place_of(self._number), moves[key]
        for number in range(len(CHALLENGES)):
            if place_of(number) == (row + down, column + across):
                self.choose(number)
        return True

    def _on_pressed(self, number: int) -> None:
        if number != self._number:
            self.choose(number)
        elif self.is_open:
            self.play.emit()
