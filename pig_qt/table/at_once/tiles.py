"""Draws a tile for each player: coloured while they are in the round, and otherwise pale."""

import math
from functools import lru_cache

from PySide6.QtCore import QModelIndex, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QKeyEvent, QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import (
    QFrame,
    QListView,
    QSizePolicy,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from pig_qt.table.at_once.rows import Tile, TileLettering, TilesModel
from pig_qt.table.stage import felt
from pig_qt.table.stage.lettering import fitted
from pig_qt.ui import art, colours, drawing, portraits
from pig_qt.ui.text_rows import Index

STANDING, CAUGHT = 1, 0
"""The colour indexes for a player who is still in the round, and one who lost it to a bad roll."""

_SHAPE = 4.9
"""The ratio of width to height at which a usual name and a score fill a tile."""


class TilesView(QListView):
    chosen = Signal(int, bool)
    """Emitted when a tile is chosen, with its seat number and whether the mouse was used."""

    def __init__(self, model: TilesModel, name: str, description: str) -> None:
        super().__init__(uniformItemSizes=True)
        self.setObjectName(name)
        self.setAccessibleName(description)
        self.setModel(model)
        self._model = model
        self.setItemDelegate(_TileDelegate(model, self))
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setSelectionMode(QListView.SelectionMode.NoSelection)
        # A click must not take the focus, so that Space still presses Roll.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setAutoFillBackground(False)
        self.clicked.connect(self._choose)
        model.modelReset.connect(self._size_tiles)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._size_tiles()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self._choose(self.currentIndex(), by_mouse=False)

    @property
    def tile_shape(self) -> tuple[float, int]:
        """The preferred and the minimum ratio of a tile's width to its height."""
        return _SHAPE, 3

    def _choose(self, index: QModelIndex, by_mouse: bool = True) -> None:
        if index.isValid():
            self.chosen.emit(index.row(), by_mouse)

    def _size_tiles(self) -> None:
        """Fit all the tiles in, using the number of columns that makes the text largest."""
        count, room = max(1, self.model().rowCount()), self.viewport().size()
        sizes = (
            QSize((room.width() - 1) // columns, room.height() // math.ceil(count / columns))
            for columns in range(1, min(count, 10) + 1)
        )
        shape, flattest = self.tile_shape
        best = max(sizes, key=lambda size: min(size.height(), size.width() / shape))
        self.setGridSize(
            best.boundedTo(QSize(best.width(), best.width() // flattest)).expandedTo(QSize(1, 1))
        )

    def draw_tile(
        self, painter: QPainter, option: QStyleOptionViewItem, box: QRectF, tile: Tile
    ) -> None:
        unit, ink, lettering = _unit(option), _ink(option, tile), self._model.lettering
        fill = colours.ink(option.palette, 0.1)
        if tile.standing:
            fill = felt.on_ivory(CAUGHT if tile.caught else STANDING)
        drawing.fill_rounded(painter, box, unit / 5, fill)
        middle = QPointF(box.left() + unit * 0.46, box.center().y())
        portraits.draw(painter, drawing.square(middle, unit * 0.8), tile.picture)
        # These icons lie on the portrait, so that they take no room from the name.
        corner = middle + QPointF(unit * 0.27, unit * 0.2)
        if not tile.standing:
            art.draw(painter, drawing.square(corner, unit * 0.5), "icons/hold")
        elif tile.remote:
            _draw_phone(painter, corner, unit * 0.44)
        box.adjust(unit * 1.02, 0, -unit / 6, 0)
        font = QFont(_shared_font(QFont(option.font), lettering, box.width(), unit * 0.72))
        name_box = box.adjusted(0, 0, -_score_width(font, lettering), 0)
        name = tile.name_within(name_box.width(), font)
        font.setBold(tile.standing)
        drawing.draw_text(painter, box, tile.score_text, font, ink, drawing.RIGHT)
        drawing.draw_text(painter, name_box, name, font, ink, elide=self._elide_mode(name))

    def _elide_mode(self, name: str) -> Qt.TextElideMode | None:
        """Return `ElideMiddle` if another player has the same first name, or None for the default.

        Cutting a long name in the middle keeps the surname visible.
        """
        first = name.partition(" ")[0]
        namesakes = sum(each.name.startswith(f"{first} ") for each in self._model.tiles)
        return Qt.TextElideMode.ElideMiddle if namesakes > 1 else None


class _TileDelegate(QStyledItemDelegate):
    def __init__(self, model: TilesModel, view: TilesView) -> None:
        super().__init__(view)
        self._model, self._view = model, view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._view.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        tile, unit = self._model.tiles[index.row()], _unit(option)
        box = QRectF(option.rect).adjusted(unit / 20, unit / 20, -unit / 20, -unit / 20)
        with drawing.saved(painter):
            drawing.mirror(painter, box)
            self._view.draw_tile(painter, option, QRectF(box), tile)
            if option.state & QStyle.StateFlag.State_HasFocus:
                colour = colours.CROWN if tile.standing else _ink(option, tile)
                painter.setPen(QPen(colour, max(2, unit / 12)))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(box, unit / 5, unit / 5)


@lru_cache(4)
def _shared_font(font: QFont, lettering: TileLettering, width: float, height: float) -> QFont:
    """Return the bold font that all the tiles use.

    Each tile must fit a name and a score side by side in `width`. The font shrinks by up to a third
    if that makes more names fit. A name that is too long even then is cut short, and does not
    affect the font's size.
    """
    tallest = fitted(font, lettering.widest_score, QRectF(0, 0, width, height), bold=True)
    sizes = [drawing.sized(tallest, twelfths / 12, bold=True) for twelfths in range(12, 7, -1)]

    def count_whole_names(size: QFont) -> int:
        metrics, room = QFontMetricsF(size), width - _score_width(size, lettering)
        return sum(metrics.horizontalAdvance(name) <= room for name in lettering.names)

    return max(sizes, key=count_whole_names)


def _score_width(font: QFont, lettering: TileLettering) -> float:
    return QFontMetricsF(font).horizontalAdvance(f" {lettering.widest_score}")


def _draw_phone(painter: QPainter, centre: QPointF, height: float) -> None:
    phone = QRectF(0, 0, height * 0.58, height)
    phone.moveCenter(centre)
    drawing.fill_rounded(painter, phone, height / 8, QColor("#1d1b1a"))
    edge = height / 12
    painter.fillRect(phone.adjusted(edge, edge * 1.3, -edge, -edge * 2.5), colours.CROWN)


def _unit(option: QStyleOptionViewItem) -> float:
    return min(option.rect.height(), option.rect.width() / _SHAPE)


def _ink(option: QStyleOptionViewItem, tile: Tile) -> QColor:
    return QColor("white") if tile.standing else colours.ink(option.palette, 0.8)
