"""The ranking of the players in the winner dialog, with pictures as large as will fit."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF
from PySide6.QtGui import QColor, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from pig_qt.game import Player
from pig_qt.models.wording.language import isolated
from pig_qt.models.wording.names import titled
from pig_qt.table.wording.moves import scores_text
from pig_qt.ui import colours, drawing, portraits
from pig_qt.ui.labels import MeasuredLine, Picture

MOST_SHOWN = 8
MEDALS = (colours.CROWN, QColor("#c9ced6"), QColor("#dba372"))
"""Gold, silver and bronze."""
_NO_MEDAL, _MEDAL_INK = QColor("#ece8df"), QColor("#2b2620")

_ACROSS = 4
"""The most cards that stand side by side, and the most rows that stand in one column."""
# These sizes are in line heights.
_ROW_HEIGHT = 2.1
_SMALLEST_CARD = QSizeF(4.5, 8.5)
_LARGEST_CARD_HEIGHT = 16


class Place(NamedTuple):
    player: Player
    place: int
    score: int
    wins: str
    """The player's number of wins as text, such as "2 wins", or "" if wins are not shown."""

    @property
    def crowned(self) -> bool:
        return self.place == 1 and self.score > 0


class Standings(Picture):
    """Shows each player as an upright card, or as a row if the cards would be too small."""

    def __init__(self, places: Sequence[Place]) -> None:
        super().__init__()
        self.setObjectName("standings")
        self.setAccessibleName(scores_text((p.player, p.score) for p in places[:MOST_SHOWN]))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self._cards = [_Card(place, n, self) for n, place in enumerate(places[:MOST_SHOWN], 1)]
        # A class game that is scored on paper has no players.
        count = max(1, len(self._cards))
        self._groups = ceil(count / _ACROSS)
        self._group_size = ceil(count / self._groups)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, ceil(self._group_size * _ROW_HEIGHT * self.fontMetrics().height()))

    @property
    def card_height(self) -> float:
        """The least height at which the players are shown as cards."""
        return self._groups * _SMALLEST_CARD.height() * self.fontMetrics().height()

    @property
    def roomy_height(self) -> int:
        """The height at which the players' cards reach their largest size."""
        return self._groups * _LARGEST_CARD_HEIGHT * self.fontMetrics().height()

    def resizeEvent(self, event: QResizeEvent) -> None:
        line = self.fontMetrics().height()
        upright = (
            self.width() / self._group_size >= _SMALLEST_CARD.width() * line
            and self.height() / self._groups >= _SMALLEST_CARD.height() * line
        )
        shape = (self._groups, self._group_size)
        rows, columns = shape if upright else reversed(shape)
        width, height = self.width() / columns, self.height() / rows
        if not upright:
            # A taller row would leave no room for the name beside the picture.
            height = min(height, max(_ROW_HEIGHT * line, width / 4.5))
        top, missing = (self.height() - rows * height) / 2, rows * columns - len(self._cards)
        for number, card in enumerate(self._cards):
            group, index = divmod(number, self._group_size)
            row, column = (group, index) if upright else (index, group)
            box = QRectF(column * width, top + row * height, width, height)
            if upright and row == rows - 1:
                box.translate(missing * width / 2, 0)
            gap = line / 6 if upright else 1
            box = drawing.mirrored(box.adjusted(gap, gap, -gap, -gap), self.width())
            card.setGeometry(box.toRect())
            card.arrange(upright)


class _Card(QWidget):
    """Shows one player's portrait, medal, name, score and number of wins."""

    def __init__(self, place: Place, number: int, parent: QWidget) -> None:
        super().__init__(parent)
        self._place, self._portrait = place, QRectF()
        self._medal = _Medal(place.place, f"place{number}")
        self._name = MeasuredLine(bold=True, name=f"standing{number}")
        self._name.is_sentence = False
        self._name.say(isolated(titled(place.player)), place.player.colour)
        self._score = MeasuredLine(1.5, bold=True, name=f"score{number}")
        self._score.say(str(place.score))
        self._wins = MeasuredLine(name=f"tally{number}")
        self._wins.say(place.wins)
        for label in (self._medal, self._name, self._score, self._wins):
            label.setParent(self)

    def arrange(self, upright: bool) -> None:
        line = self.fontMetrics().height()
        scale = min(self.height() / 8.5, self.width() / 7) if upright else self.height() / 2.6
        for label in (self._name, self._score):
            label.setFont(drawing.zoomed(self.font(), min(1.4, scale / line)))
        for label in (self._name, self._wins):
            label.setAlignment(drawing.CENTRE if upright else drawing.LEFT)
        if upright:
            self._arrange_upright()
        else:
            self._arrange_as_row()
        self.update()

    def _arrange_upright(self) -> None:
        margin = self.fontMetrics().height() / 4
        width, bottom = self.width() - 2 * margin, self.height() - margin
        for label in (self._wins, self._score, self._name):
            height = label.sizeHint().height() if label.text() else 0
            bottom -= height
            self._put(label, QRectF(margin, bottom, width, height))
        side = min(width * 0.9, (bottom - 2 * margin) / (1 + portraits.CROWN_RISE))
        side *= 1 if self._place.crowned else 0.85
        self._portrait = drawing.square(QPointF(self.width() / 2, bottom - margin - side / 2), side)
        medal = max(side * 0.32, self.fontMetrics().height() * 1.15)
        # The medal of a small portrait moves outward, so that it does not hide the face.
        left = max(0, self._portrait.left() + side * 0.28 - medal)
        self._put(self._medal, QRectF(left, self._portrait.bottom() - medal, medal, medal))

    def _arrange_as_row(self) -> None:
        height, line = self.height(), self.fontMetrics().height()
        gap, medal = line / 4, max(line * 1.1, height * 0.45)
        self._put(self._medal, drawing.square(QPointF(gap + medal / 2, height / 2), medal))
        rise = portraits.CROWN_RISE if self._place.crowned else 0
        side = (height - 2) / (1 + rise)
        middle = QPointF(gap * 1.5 + medal + height / 2, height - 1 - side / 2)
        self._portrait = drawing.square(middle, side)
        score_width = self._score.sizeHint().width() + 2 * gap
        self._put(self._score, QRectF(self.width() - score_width, 0, score_width, height))
        left = 2 * gap + medal + height
        width = self.width() - score_width - left
        name_height = height * 0.55 if self._place.wins else height
        self._put(self._name, QRectF(left, 0, width, name_height))
        self._put(self._wins, QRectF(left, name_height, width, height - name_height))

    def _put(self, label: QWidget, box: QRectF) -> None:
        label.setFixedSize(box.size().toSize().expandedTo(QSize(0, 0)))
        label.move(drawing.mirrored(box, self.width()).topLeft().toPoint())

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, crowned = self.palette(), self._place.crowned
        ground = colours.tint(colours.CROWN, 0.2, palette) if crowned else palette.base().color()
        draw = portraits.draw_crowned if crowned else portraits.draw
        with drawing.painting(self) as painter:
            radius = self.fontMetrics().height() / 2
            drawing.fill_rounded(painter, QRectF(self.rect()), radius, ground)
            draw(painter, drawing.mirrored(self._portrait, self.width()), self._place.player)


class _Medal(Picture):
    def __init__(self, place: int, name: str) -> None:
        super().__init__(str(place))
        self.setObjectName(name)
        self._metal = MEDALS[place - 1] if place <= len(MEDALS) else _NO_MEDAL

    def paintEvent(self, event: QPaintEvent) -> None:
        box = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        font = drawing.sized(self.font(), 0.8 * box.height() / self.fontMetrics().height(), True)
        with drawing.painting(self) as painter:
            painter.setPen(self._metal.darker(140))
            painter.setBrush(self._metal)
            painter.drawEllipse(box)
            drawing.draw_text(painter, box, self.text(), font, _MEDAL_INK, drawing.CENTRE)
