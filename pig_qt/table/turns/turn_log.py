"""Draws the turn log."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QFocusEvent, QFontMetricsF, QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import (
    QAbstractItemView,
    QFrame,
    QListView,
    QSizePolicy,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QVBoxLayout,
    QWidget,
)

from pig_qt.game import Player, Turn
from pig_qt.models.wording.language import Context
from pig_qt.models.wording.names import shown
from pig_qt.table.scene import Scene
from pig_qt.table.turns.rows import TurnLogModel
from pig_qt.table.wording import moves
from pig_qt.ui import colours, drawing, portraits
from pig_qt.ui.labels import Line, announce, is_by_tab
from pig_qt.ui.text_rows import Index

tr = Context("TurnLog")

_KEPT = 24
"""How many rows are cached as pixmaps. This is more than a window usually shows."""


class TurnLog(QWidget):
    def __init__(self, scene: Scene) -> None:
        super().__init__()
        model = TurnLogModel(scene, self)
        view = _ListKeptAtEnd(uniformItemSizes=True)
        view.setObjectName("turnLog")
        view.setAccessibleName(tr("Turns"))
        view.setModel(model)
        view.setItemDelegate(_Rows(model, view))
        view.setFrameShape(QFrame.Shape.NoFrame)
        view.setSelectionMode(QListView.SelectionMode.NoSelection)
        view.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        view.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        view.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        title = Line(1.1, bold=True, align=drawing.LEFT)
        title.say(tr("Turns"))
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(title)
        layout.addWidget(view)
        scene.changed.connect(view.show_the_end)


class _ListKeptAtEnd(QListView):
    """A list that stays scrolled to the bottom when it is resized, unless the user scrolled up."""

    def show_the_end(self) -> None:
        """Scroll to the bottom. Unlike `scrollToBottom`, this does not repaint if already there."""
        self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Go to the latest turn and announce it, when the user tabs into the list."""
        latest = self.model().index(self.model().rowCount() - 1, 0)
        if is_by_tab(event) and latest.isValid():
            # Otherwise a screen reader would read the row twice whenever it is a different one.
            with QSignalBlocker(self.selectionModel()):
                self.setCurrentIndex(latest)
            self.show_the_end()
            announce(self, latest.data(Qt.ItemDataRole.AccessibleTextRole))
        super().focusInEvent(event)

    def dataChanged(self, first: Index, last: Index, roles: Sequence[int] = ()) -> None:
        """Repaint only the changed rows. The base class would lay out every row again."""
        QAbstractItemView.dataChanged(self, first, last, roles)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.model().rowCount():
            with drawing.painting(self.viewport()) as painter:
                drawing.mirror(painter, QRectF(self.viewport().rect()))
                self._draw_placeholder(painter)
                if self.hasFocus():
                    painter.setPen(QPen(self.palette().accent().color(), 2))
                    painter.setBrush(Qt.BrushStyle.NoBrush)
                    painter.drawRect(self.viewport().rect().adjusted(1, 1, -1, -1))

    def _draw_placeholder(self, painter: QPainter) -> None:
        """Draw faint rows that show where the first turns will appear."""
        unit, palette, width = self.fontMetrics().height(), self.palette(), self.viewport().width()
        for row, faces in enumerate(((5, 3, 6), (4, 1), (2, 6, 4))):
            faint = colours.blend(palette.base().color(), palette.text().color(), 0.16 - 0.04 * row)
            top = unit * (0.55 + 2.75 * row)
            drawing.fill_rounded(
                painter, QRectF(unit * 0.5, top, unit * 0.55, unit * 0.55), unit, faint
            )
            drawing.fill_rounded(
                painter, QRectF(unit * 1.4, top, unit * 2.6, unit * 0.55), unit / 4, faint
            )
            for place, face in enumerate(faces):
                box = QRectF(unit * (1.4 + 1.18 * place), top + unit * 0.9, unit, unit)
                drawing.draw_die(painter, box, face, faint, palette.base().color())
        painter.setPen(colours.quiet(palette))
        words = QRectF(unit * 0.5, unit * 8.8, width - unit, unit * 5)
        flags = int(Qt.AlignmentFlag.AlignHCenter) | int(Qt.TextFlag.TextWordWrap)
        drawing.write(painter, words, flags, tr("Every turn’s dice will show here."))

    def updateGeometries(self) -> None:
        bar = self.verticalScrollBar()
        at_end = bar.value() == bar.maximum()
        super().updateGeometries()
        if at_end:
            bar.setValue(bar.maximum())


class _Rows(QStyledItemDelegate):
    """Caches a picture of each row, since repainting them took a third of each click's time."""

    def __init__(self, model: TurnLogModel, view: QListView) -> None:
        super().__init__(view)
        self._model = model
        self._pictures: dict[int, tuple[object, QPixmap]] = {}

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, round(option.fontMetrics.height() * 2.75))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        record, scale = self._model.record, painter.device().devicePixelRatioF()
        turn, size = record.turns[index.row()], option.rect.size()
        player = record.players[turn.seat]
        focus = bool(option.state & QStyle.StateFlag.State_HasFocus)
        look = (size, scale, option.font.key(), option.palette.cacheKey())
        wanted = (turn, player, player.portrait, focus, look)
        slot = index.row() % _KEPT
        if slot not in self._pictures or self._pictures[slot][0] != wanted:
            picture = QPixmap(size * scale)
            picture.setDevicePixelRatio(scale)
            colour = colours.player_colour(player.colour, option.palette)
            glow = colours.tint(colour, 0.13, option.palette)
            picture.fill(glow if focus else option.palette.base().color())
            with drawing.painting(picture) as row:
                drawing.mirror(row, QRectF(0, 0, size.width(), size.height()))
                _draw_row(row, option, turn, player)
            self._pictures[slot] = wanted, picture
        painter.drawPixmap(option.rect.topLeft(), self._pictures[slot][1])


def _draw_row(painter: QPainter, option: QStyleOptionViewItem, turn: Turn, player: Player) -> None:
    palette, unit, result = option.palette, option.fontMetrics.height(), moves.turn_result(turn)
    box = QRectF(unit * 0.5, unit * 0.3, option.rect.width() - unit, unit)
    font = drawing.sized(option.font, bold=turn.gain != 0)
    portraits.draw(
        painter,
        drawing.square(QPointF(box.left() + unit * 0.4, box.center().y()), unit * 1.25),
        player,
    )
    shade = colours.player_ink(player.colour, palette) if turn.gain > 0 else colours.quiet(palette)
    drawing.draw_text(painter, box, result, font, shade, drawing.RIGHT)
    box.adjust(unit * 1.25, 0, 0, 0)
    name = box.adjusted(0, 0, -QFontMetricsF(font).horizontalAdvance(f" {result}"), 0)
    drawing.draw_text(painter, name, shown(player), option.font, colours.ink(palette))
    colour = colours.player_colour(player.colour, palette)
    drawing.draw_throws(painter, box.translated(0, unit * 1.15), turn, colour, palette)
