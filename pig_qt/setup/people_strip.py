"""The row of saved players in New Game. A click adds one to the game, or removes them again."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QFrame,
    QListView,
    QSizePolicy,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from pig_qt.models.wording.language import Context
from pig_qt.setup.people_rows import PeopleModel
from pig_qt.setup.tiles import PICTURES_IN_VIEW, Tile, draw_tile, tile_size
from pig_qt.ui.rows_view import Ticks
from pig_qt.ui.text_rows import Index

tr = Context("PeopleStrip")


class PeopleStrip(QListView):
    def __init__(self, model: PeopleModel) -> None:
        super().__init__(uniformItemSizes=True)
        self.setObjectName("knownPeople")
        self.setAccessibleName(
            tr("Saved players. Press Space to add a player to the game, or to remove them.")
        )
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
        Ticks(self, model.toggle)
        self.horizontalScrollBar().rangeChanged.connect(self.updateGeometry)

    def sizeHint(self) -> QSize:
        """Return a size that fits the first few pictures, and the scroll bar if one is needed."""
        bar, tile = self.horizontalScrollBar(), tile_size(self)
        below = bar.sizeHint().height() if bar.maximum() else 0
        pictures = min(self.model().rowCount(), PICTURES_IN_VIEW)
        return QSize(tile.width() * pictures, tile.height() + below)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()


class _Tiles(QStyledItemDelegate):
    def __init__(self, model: PeopleModel, view: QListView) -> None:
        super().__init__(view)
        self._model, self._view = model, view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return tile_size(self._view)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        person = self._model.people[index.row()]
        tile = Tile(
            person.seated(),
            person.name,
            seated=person.id in self._model.ticked,
            hovered=bool(option.state & QStyle.StateFlag.State_MouseOver),
            focused=bool(option.state & QStyle.StateFlag.State_HasFocus),
        )
        draw_tile(painter, self._view, option.rect, tile)
