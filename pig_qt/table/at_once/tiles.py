"""A tile for each pupil: strong while they stand, and pale once they sit."""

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

from pig_qt.models.wording.language import Context
from pig_qt.table.at_once.rows import PupilsModel
from pig_qt.table.party import seats as party_seats
from pig_qt.table.stage import felt
from pig_qt.table.stage.lettering import fitted
from pig_qt.ui import art, colours, drawing, portraits
from pig_qt.ui.text_rows import Index

tr = Context("Pupils")

STANDING, CAUGHT = 1, 0
"""The colours of their tiles."""

_SHAPE = 4.9
"""Width to height, of a tile that a usual name and a score fill."""


class Pupils(QListView):
    chosen = Signal(int, bool)
    """With the seat, and whether it was by the mouse."""

    def __init__(self, model: PupilsModel) -> None:
        super().__init__(uniformItemSizes=True)
        self.setObjectName("pupils")
        self.setModel(model)
        self._model = model
        self.setItemDelegate(_Tiles(model, self))
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setSelectionMode(QListView.SelectionMode.NoSelection)
        # A click must leave Space on Roll.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setAutoFillBackground(False)
        self.clicked.connect(self._choose)
        model.modelReset.connect(self._size_tiles)
        model.modelReset.connect(self._name)
        self._name()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._size_tiles()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self._choose(self.currentIndex(), by_mouse=False)

    def _name(self) -> None:
        pupils = tr("Pupils. Space lets one sit down, or stand again.")
        self.setAccessibleName(tr("Players. Space banks for one.") if self._model.party else pupils)

    def _choose(self, index: QModelIndex, by_mouse: bool = True) -> None:
        if index.isValid():
            self.chosen.emit(index.row(), by_mouse)

    def _size_tiles(self) -> None:
        """All fit, in as many columns as leaves the text largest."""
        count, room = max(1, self.model().rowCount()), self.viewport().size()
        sizes = (
            QSize((room.width() - 1) // columns, room.height() // math.ceil(count / columns))
            for columns in range(1, min(count, 10) + 1)
        )
        shape, flattest = (party_seats.SHAPE, 2) if self._model.full_seats else (_SHAPE, 3)
        best = max(sizes, key=lambda size: min(size.height(), size.width() / shape))
        self.setGridSize(
            best.boundedTo(QSize(best.width(), best.width() // flattest)).expandedTo(QSize(1, 1))
        )


class _Tiles(QStyledItemDelegate):
    def __init__(self, model: PupilsModel, view: QListView) -> None:
        super().__init__(view)
        self._model, self._view = model, view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._view.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        pupil, palette = self._model.pupils[index.row()], option.palette
        unit = min(option.rect.height(), option.rect.width() / _SHAPE)
        box = QRectF(option.rect).adjusted(unit / 20, unit / 20, -unit / 20, -unit / 20)
        fill, ink = colours.ink(palette, 0.1), colours.ink(palette, 0.8)
        if pupil.standing:
            fill, ink = felt.on_ivory(CAUGHT if pupil.caught else STANDING), QColor("white")
        with drawing.saved(painter):
            drawing.mirror(painter, box)
            if pupil.party and self._model.full_seats:
                party_seats.draw_seat(painter, option, box, pupil, pupil.party)
                fill = QColor(0, 0, 0, 0)
            drawing.fill_rounded(painter, box, unit / 5, fill)
            if option.state & QStyle.StateFlag.State_HasFocus:
                painter.setPen(QPen(colours.CROWN if pupil.standing else ink, max(2, unit / 12)))
                painter.drawRoundedRect(box, unit / 5, unit / 5)
            if self._model.full_seats:
                return
            middle = QPointF(box.left() + unit * 0.46, box.center().y())
            portraits.draw(painter, drawing.square(middle, unit * 0.8), pupil.picture)
            box.adjust(unit * 0.95, 0, -unit / 5, 0)
            font = fitted(option.font, "000", QRectF(0, 0, unit * 2, unit * 0.72), pupil.standing)
            score = f"{pupil.score}+?" if pupil.secret else str(pupil.score)
            drawing.draw_text(painter, box, score, font, ink, drawing.RIGHT)
            box.adjust(0, 0, -QFontMetricsF(font).horizontalAdvance(f"  {score}"), 0)
            if not pupil.standing:
                coins = QPointF(box.right() - unit * 0.28, box.center().y())
                art.draw(painter, drawing.square(coins, unit * 0.62), "icons/hold")
                box.adjust(0, 0, -unit * 0.62, 0)
            elif pupil.remote:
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
            # A long name shrinks by up to a third before it is cut.
            room = QRectF(
                0,
                0,
                max(box.width(), QFontMetricsF(font).horizontalAdvance(pupil.name) * 0.67),
                unit * 0.72,
            )
            font = fitted(option.font, pupil.name, room, pupil.standing)
            drawing.draw_text(painter, box, pupil.name, font, ink, elide=self._cut(pupil.name))

    def _cut(self, name: str) -> Qt.TextElideMode | None:
        """Of two pupils with one first name, the end is what tells them apart."""
        first = name.partition(" ")[0]
        namesakes = sum(each.name.startswith(f"{first} ") for each in self._model.pupils)
        return Qt.TextElideMode.ElideMiddle if namesakes > 1 else None
