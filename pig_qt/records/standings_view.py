"""The family's standings, shown as a card for each player on a green felt background."""

import math

from PySide6.QtCore import QModelIndex, QPointF, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import (
    QFrame,
    QListView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from pig_qt.models.wording.language import Context
from pig_qt.records.standings import Standing, StandingsModel, result_lines
from pig_qt.table.moods import Mood
from pig_qt.table.stage import felt
from pig_qt.table.stage.lettering import Lettering, fitted
from pig_qt.table.stage.pig_drawing import Stance, draw_pig
from pig_qt.ui import colours, drawing, portraits
from pig_qt.ui.text_rows import Index

tr = Context("Standings")

_TALLNESS = 1.4
"""A card's height divided by its width."""
_NARROWEST, _WIDEST = 7, 15
"""The limits of a card's width, in line heights."""
_QUIET = QColor("#57524b")


class StandingsView(felt.Felt):
    """Shows a card for each player, as large as will fit. It scrolls if there are too many."""

    chosen = Signal(int)
    """Emitted with the row of the player whose page should open."""

    def __init__(self, model: StandingsModel) -> None:
        super().__init__()
        self._model = model
        self.cards = _Cards(model, self)
        self.cards.clicked.connect(self._on_clicked)
        self._invitation = Lettering("noPlayers", bold=True)
        self._invitation.setParent(self)
        self._invitation.setText(tr("Play a game, and your picture will appear here."))
        model.modelReset.connect(self._arrange)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._model.rows:
            middle = QPointF(self.width() / 2, self.height() * 0.4)
            box = drawing.square(middle, self.height() * 0.6)
            with drawing.painting(self) as painter:
                draw_pig(painter, box, Mood.CHEER, Stance(0.02, -5))

    def _on_clicked(self, index: QModelIndex) -> None:
        self.chosen.emit(index.row())

    def _arrange(self) -> None:
        count, line = self._model.length(), self.fontMetrics().height()
        room = self.rect().adjusted(line // 2, line // 2, -line // 2, -line // 2)
        self._invitation.setVisible(not count)
        self._invitation.setGeometry(room.left(), room.height() * 3 // 4, room.width(), 2 * line)
        self.cards.setVisible(count > 0)
        if count:
            self._place_cards(count, room, line)
        self.update()

    def _place_cards(self, count: int, room: QRect, line: int) -> None:
        # The list wraps as if its scroll bar were always there, and needs a few pixels to spare.
        spare = self.cards.verticalScrollBar().sizeHint().width() + 4
        across = room.width() - spare
        most = max(1, across // (_NARROWEST * line))
        widths = {
            n: min(across / n, room.height() / math.ceil(count / n) / _TALLNESS, _WIDEST * line)
            for n in range(1, min(count, most) + 1)
        }
        # Standings read best in few rows, which is worth a slightly smaller card.
        columns = max(n for n, width in widths.items() if width >= 0.8 * max(widths.values()))
        rows = math.ceil(count / columns)
        scrolls = widths[columns] < _NARROWEST * line and rows > 1
        if not scrolls:
            columns = math.ceil(count / rows)
        width = int(across / columns if scrolls else widths[columns])
        card = QSize(width, int(width * _TALLNESS))
        box = QRect(0, 0, columns * width + spare, min(room.height(), rows * card.height()))
        box.moveCenter(room.center())
        if not scrolls:
            box.translate(-spare // 2 if self.isRightToLeft() else spare // 2, 0)
        self.cards.setGridSize(card)
        self.cards.setGeometry(box)


class _Cards(QListView):
    def __init__(self, model: StandingsModel, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("playerList")
        self.setAccessibleName(tr("Standings"))
        self.setModel(model)
        self.setItemDelegate(_CardPainter(model, self))
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setUniformItemSizes(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.viewport().setAutoFillBackground(False)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat() and self.currentIndex().isValid():
            self.clicked.emit(self.currentIndex())


class _CardPainter(QStyledItemDelegate):
    def __init__(self, model: StandingsModel, view: QListView) -> None:
        super().__init__(view)
        self._model, self._view = model, view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._view.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        edge = option.rect.width() / 26
        card = QRectF(option.rect).adjusted(edge, edge, -edge, -edge)
        focused = option.state & QStyle.StateFlag.State_HasFocus
        hovered = option.state & QStyle.StateFlag.State_MouseOver
        standing = self._model.rows[index.row()]
        with drawing.saved(painter):
            drawing.mirror(painter, card)
            painter.setPen(QPen(colours.CROWN, edge) if focused else QPen(Qt.PenStyle.NoPen))
            painter.setBrush(felt.IVORY.darker(104) if hovered else felt.IVORY)
            painter.drawRoundedRect(card, card.width() / 10, card.width() / 10)
            self._draw_picture(painter, card, standing)
            self._draw_words(painter, card, standing)

    def _draw_picture(self, painter: QPainter, card: QRectF, standing: Standing) -> None:
        unit, person = card.width(), standing.person
        middle = QPointF(card.center().x(), card.top() + unit * 0.52)
        portraits.draw(painter, drawing.square(middle, unit * 0.72), person.seated())
        if standing.place == 1:
            crown = drawing.square(middle - QPointF(0, unit * 0.36), unit * 0.28)
            drawing.draw_crown(painter, crown)
        if standing.place:
            box = drawing.square(card.topLeft() + QPointF(unit, unit) * 0.15, unit * 0.2)
            font = fitted(self._view.font(), str(standing.place), box, bold=True)
            whole = Qt.TextElideMode.ElideNone
            drawing.draw_text(
                painter, box, str(standing.place), font, _QUIET, drawing.CENTRE, whole
            )

    def _draw_words(self, painter: QPainter, card: QRectF, standing: Standing) -> None:
        unit, person = card.width(), standing.person
        lines = [
            person.name,
            *result_lines(standing.games, standing.wins, standing.played_challenges),
        ]
        styles = (
            (0.19, True, felt.on_ivory(person.colour)),
            (0.15, bool(standing.games), felt.BUST if standing.games else _QUIET),
            (0.11, False, _QUIET),
        )
        top = card.top() + unit * 0.88
        for text, (height, bold, colour) in zip(lines, styles, strict=False):
            box = QRectF(card.left() + unit * 0.04, top, unit * 0.92, unit * height)
            font = fitted(self._view.font(), text, box, bold)
            drawing.draw_text(painter, box, text, font, colour, drawing.CENTRE)
            top = box.bottom() + unit * 0.015
