"""Draws a player's portrait on their colour, in widgets, icons and lists."""

from collections.abc import Sequence
from functools import lru_cache

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QGuiApplication, QIcon, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import (
    QComboBox,
    QSizePolicy,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from pig_qt.game import Player
from pig_qt.ui import art, colours, drawing
from pig_qt.ui.text_rows import Index, TextRows

Look = tuple[str, int]
"""A portrait's name and the index of a player colour."""
CROWN_RISE = 0.26
"""How far a crown rises above its portrait, as a fraction of the portrait's width."""


def look_of(player: Player) -> Look:
    return player.portrait, player.colour


def draw(painter: QPainter, box: QRectF, who: Player | Look, sharp_at: float | None = None) -> None:
    """Draw a round portrait, or a plain coloured disc for a player who has none.

    The result looks the same on any background. If an animation enlarges the portrait, pass its
    largest width as `sharp_at`.
    """
    picture, colour = look_of(who) if isinstance(who, Player) else who
    side, rim = box.width(), QColor(colours.ON_LIGHT[colour])
    with drawing.saved(painter):
        painter.setPen(QPen(rim, side / 13))
        painter.setBrush(
            colours.blend(QColor("white"), QColor(colours.ON_DARK[colour]), 0.5) if picture else rim
        )
        painter.drawEllipse(drawing.square(box.center(), side * 0.92))
        if picture:
            face = drawing.square(box.center(), side * 0.86)
            art.draw(painter, face, f"portraits/{picture}", sharp_at=(sharp_at or side) * 0.86)


def crown_box(portrait: QRectF) -> QRectF:
    """Return the box of the crown that sits on a portrait."""
    side = portrait.width()
    return QRectF(
        portrait.left() + side / 4, portrait.top() - side * CROWN_RISE, side / 2, side / 2
    )


def draw_crowned(painter: QPainter, box: QRectF, who: Player | Look) -> None:
    """Draw a portrait that wears the crown. The crown rises above `box`."""
    draw(painter, box, who)
    art.draw(painter, crown_box(box), "icons/crown")


def icon(side: int, *looks: Look) -> QIcon:
    """Return an icon of the portraits side by side, each `side` pixels wide."""
    screen = QGuiApplication.primaryScreen()
    return _icon(
        looks, side, screen.devicePixelRatio() if screen else 1, QGuiApplication.isRightToLeft()
    )


@lru_cache(128)
def _icon(looks: tuple[Look, ...], side: int, scale: float, backwards: bool) -> QIcon:
    picture = drawing.clear_picture(QSize(side * len(looks), side), scale)
    with drawing.painting(picture) as painter:
        for place, look in enumerate(looks[:: -1 if backwards else 1]):
            draw(painter, QRectF(place * side, 0, side, side), look)
    made = QIcon(picture)
    # Without its own pixmap for this mode, Qt would tint the icon in a selected row.
    made.addPixmap(picture, QIcon.Mode.Selected)
    return made


def choice(name: str, players: Sequence[Player]) -> QComboBox:
    """Return a combo box of players, with their person ids as string item data."""
    box = QComboBox()
    box.setObjectName(name)
    box.setSizeAdjustPolicy(box.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.setMinimumContentsLength(12)
    box.setIconSize(QSize(1, 1) * (side := round(box.fontMetrics().height() * 1.3)))
    for player in players:
        box.addItem(icon(side, look_of(player)), player.name, str(player.person))
    return box


class Portrait(QWidget):
    """Shows a player's portrait.

    It has no name for screen readers, because the player's name is shown beside it.
    """

    def __init__(self, player: Player, lines: float) -> None:
        super().__init__()
        self.player, self._lines = player, lines
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(1, 1) * round(self.fontMetrics().height() * self._lines)

    def paintEvent(self, event: QPaintEvent) -> None:
        with drawing.painting(self) as painter:
            draw(painter, QRectF(self.rect()), self.player)


class Pictured(QStyledItemDelegate):
    """A delegate that draws players' portraits before a cell's text.

    The model's `pictured` method says which players to draw.
    """

    def __init__(self, model: TextRows, view: QWidget) -> None:
        super().__init__(view)
        self._model = model

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        """Add a gap between columns, because the style's own gap does not grow with the font."""
        return super().sizeHint(option, index) + QSize(option.fontMetrics.height() // 3, 0)

    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        super().initStyleOption(option, index)
        if players := self._model.pictured(index.row(), index.column()):
            side = round(option.fontMetrics.height() * 1.35)
            option.features |= QStyleOptionViewItem.ViewItemFeature.HasDecoration
            option.icon = icon(side, *map(look_of, players))
            option.decorationSize = QSize(side * len(players), side)
