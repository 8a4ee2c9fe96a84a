"""Draws a tile for each player: coloured while they are in the round, and otherwise pale."""

import math

from PySide6.QtCore import QModelIndex, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFontMetricsF, QKeyEvent, QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import (
    QFrame,
    QListView,
    QSizePolicy,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from pig_qt.table.at_once.rows import Tile, TilesModel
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
        unit, ink = _unit(option), _ink(option, tile)
        fill = colours.ink(option.palette, 0.1)
        if tile.standing:
            fill = felt.on_ivory(CAUGHT if tile.caught else STANDING)
        drawing.fill_rounded(painter, box, unit / 5, fill)
        middle = QPointF(box.left() + unit * 0.46, box.center().y())
        portraits.draw(painter, drawing.square(middle, unit * 0.8), tile.picture)
        box.adjust(unit * 0.95, 0, -unit / 5, 0)
        font = fitted(option.font, "000", QRectF(0, 0, unit * 2, unit * 0.72), tile.standing)
        score = f"{tile.score}+?" if tile.secret else str(tile.score)
        drawing.draw_text(painter, box, score, font, ink, drawing.RIGHT)
        box.adjust(0, 0, -QFontMetricsF(font).horizontalAdvance(f"  {score}"), 0)
        if not tile.standing:
            coins = QPointF(box.right() - unit * 0.28, box.center().y())
            art.draw(painter, drawing.square(coins, unit * 0.62), "icons/hold")
            box.adjust(0, 0, -unit * 0.62, 0)
        elif tile.remote:
            phone = QRectF(
                box.right() - unit * 0.34,
                box.center().y() - unit * 0.24,
                unit * 0.27,
                unit * 0.48,
            )
            drawing.fill_rounded(painter, phone, unit / 16, ink)
            screen = phone.adjusted(unit / 30, unit / 20, -unit / 30, -unit / 9)
            painter.fillRect(screen, colours.CROWN)
            box.adjust(0, 0, -unit * 0.45, 0)
        name = tile.name_within(box.width(), font)
        # A long name shrinks by up to a third before it is cut.
        room = QRectF(
            0,
            0,
            max(box.width(), QFontMetricsF(font).horizontalAdvance(name) * 0.67),
            unit * 0.72,
        )
        font = fitted(option.font, name, room, tile.standing)
        drawing.draw_text(painter, box, name, font, ink, elide=self._elide_mode(name))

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


def _unit(option: QStyleOptionViewItem) -> float:
    return min(option.rect.height(), option.rect.width() / _SHAPE)


def _ink(option: QStyleOptionViewItem, tile: Tile) -> QColor:
    return QColor("white") if tile.standing else colours.ink(option.palette, 0.8)
