"""The family as a row of pictures: a click seats somebody, and another takes them off."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPen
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
from pig_qt.ui import colours, drawing, portraits
from pig_qt.ui.rows_view import Ticks
from pig_qt.ui.text_rows import Index

tr = Context("PeopleStrip")

_TILE = (3.9, 3.9)
"""In lines."""


class PeopleStrip(QListView):
    def __init__(self, model: PeopleModel) -> None:
        super().__init__(uniformItemSizes=True)
        self._model = model
        self.setObjectName("knownPeople")
        self.setAccessibleName(tr("People. Space seats one, or takes them off."))
        self.setModel(model)
        self.setItemDelegate(_Tiles(model, self))
        self.setFlow(QListView.Flow.LeftToRight)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setSelectionMode(QListView.SelectionMode.NoSelection)
        # After a click, typing still goes into the name, and Enter starts the game.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setAutoFillBackground(False)
        Ticks(self, model.toggle)
        self.horizontalScrollBar().rangeChanged.connect(self.updateGeometry)

    def sizeHint(self) -> QSize:
        bar = self.horizontalScrollBar()
        height = round(self.fontMetrics().height() * _TILE[1])
        return QSize(0, height + (bar.sizeHint().height() if bar.maximum() else 0))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()


class _Tiles(QStyledItemDelegate):
    def __init__(self, model: PeopleModel, view: QListView) -> None:
        super().__init__(view)
        self._model = model

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(*(round(option.fontMetrics.height() * lines) for lines in _TILE))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        person, palette, line = (
            self._model.people[index.row()],
            option.palette,
            option.fontMetrics.height(),
        )
        box, accent = QRectF(option.rect).adjusted(2, 1, -2, -1), palette.accent().color()
        with drawing.saved(painter):
            if person.id in self._model.ticked:
                painter.setPen(QPen(accent, 2))
                painter.setBrush(colours.tint(accent, 0.18, palette))
                painter.drawRoundedRect(box, 4, 4)
            if option.state & QStyle.StateFlag.State_HasFocus:
                painter.setPen(QPen(colours.ink(palette), 1, Qt.PenStyle.DashLine))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(box.adjusted(2.5, 2.5, -2.5, -2.5), 3, 3)
            middle = QPointF(box.center().x(), box.top() + line * 1.4)
            portraits.draw(
                painter, drawing.square(middle, line * 2.4), (person.picture, person.colour)
            )
            name = QRectF(box.left() + 2, box.bottom() - line * 1.15, box.width() - 4, line)
            drawing.draw_text(
                painter, name, person.name, option.font, colours.ink(palette), drawing.CENTRE
            )
