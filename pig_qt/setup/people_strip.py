"""Rows of pictures in New Game. A click seats a player, and another click takes them off."""

from collections.abc import Callable, Collection
from typing import Any

from PySide6.QtCore import QObject, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPen
from PySide6.QtWidgets import (
    QFrame,
    QListView,
    QSizePolicy,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from pig_qt.game import Kind, Player, Rules
from pig_qt.game.characters import CHARACTERS
from pig_qt.models.wording.names import character_name, computer, kind_title, manner
from pig_qt.ui import colours, drawing, portraits
from pig_qt.ui.rows_view import Ticks
from pig_qt.ui.text_rows import Index, Role, TextRows

PICTURES_IN_VIEW = 6
_TILE_WIDTH, _TILE_HEIGHT = 3.1, 3.6
"""The size of a picture with its name, in line heights."""


class CharacterModel(TextRows):
    """The computer characters. Those who have a seat are ticked."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.dice = Rules().dice
        """The dice that the characters' descriptions are about."""
        self._seated: Collection[Kind] = ()

    def tick(self, seated: Collection[Kind]) -> None:
        if seated != self._seated:
            self._seated = seated
            self.refresh()

    def headings(self) -> list[str]:
        return [""]

    def length(self) -> int:
        return len(CHARACTERS)

    def cell(self, row: int, column: int) -> str:
        return character_name(CHARACTERS[row])

    def spoken(self, row: int, column: int) -> str:
        return f"{self.cell(row, column)}, {kind_title(CHARACTERS[row])}"

    def pictured(self, row: int, column: int) -> list[Player]:
        return [computer(CHARACTERS[row])]

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        kind = CHARACTERS[index.row()]
        if index.isValid() and role == Role.CheckStateRole:
            return Qt.CheckState.Checked if kind in self._seated else Qt.CheckState.Unchecked
        if index.isValid() and role == Role.ToolTipRole:
            return f"{kind_title(kind)}\n{manner(kind, self.dice)}"
        return super().data(index, role)


class PictureStrip(QListView):
    def __init__(
        self, model: TextRows, toggle: Callable[[int], None], name: str, description: str
    ) -> None:
        """`toggle` is called with the row that is clicked, or chosen with Space."""
        super().__init__(uniformItemSizes=True)
        self.setObjectName(name)
        self.setAccessibleName(description)
        self.setModel(model)
        self.setItemDelegate(_Tiles(model, self))
        self.setFlow(QListView.Flow.LeftToRight)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setSelectionMode(QListView.SelectionMode.NoSelection)
        # After a click, typing still goes into the name, and Enter starts the game.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Fixed)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setAutoFillBackground(False)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        Ticks(self, toggle)
        self.horizontalScrollBar().rangeChanged.connect(self.updateGeometry)

    def sizeHint(self) -> QSize:
        """Ask for room for the first few pictures, and for any scroll bar."""
        bar, tile = self.horizontalScrollBar(), _tile_size(self.fontMetrics().height())
        below = bar.sizeHint().height() if bar.maximum() else 0
        pictures = min(self.model().rowCount(), PICTURES_IN_VIEW)
        return QSize(tile.width() * pictures, tile.height() + below)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()


def _tile_size(line: int) -> QSize:
    return QSize(round(line * _TILE_WIDTH), round(line * _TILE_HEIGHT))


class _Tiles(QStyledItemDelegate):
    def __init__(self, model: TextRows, view: QListView) -> None:
        super().__init__(view)
        self._model = model

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return _tile_size(option.fontMetrics.height())

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        palette, line, row = option.palette, option.fontMetrics.height(), index.row()
        box, accent = QRectF(option.rect).adjusted(2, 1, -2, -1), palette.accent().color()
        with drawing.saved(painter):
            if self._model.data(index, Role.CheckStateRole) == Qt.CheckState.Checked:
                painter.setPen(QPen(accent, 2))
                painter.setBrush(colours.tint(accent, 0.18, palette))
                painter.drawRoundedRect(box, 4, 4)
            elif option.state & QStyle.StateFlag.State_MouseOver:
                drawing.fill_rounded(painter, box, 4, colours.tint(accent, 0.1, palette))
            if option.state & QStyle.StateFlag.State_HasFocus:
                painter.setPen(QPen(colours.ink(palette), 1, Qt.PenStyle.DashLine))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(box.adjusted(2.5, 2.5, -2.5, -2.5), 3, 3)
            picture = drawing.square(QPointF(box.center().x(), box.top() + line * 1.3), line * 2.2)
            portraits.draw(painter, picture, self._model.pictured(row, 0)[0])
            name = QRectF(box.left() + 1, box.bottom() - line * 1.1, box.width() - 2, line)
            text, font = self._model.cell(row, 0), drawing.sized(option.font, 0.9)
            drawing.draw_text(painter, name, text, font, colours.ink(palette), drawing.CENTRE)
