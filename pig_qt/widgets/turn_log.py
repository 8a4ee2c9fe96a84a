"""Draws the turn log."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QFontMetricsF, QPainter
from PySide6.QtWidgets import (
    QFrame,
    QListView,
    QSizePolicy,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QVBoxLayout,
    QWidget,
)

from pig_qt.models import narration
from pig_qt.models.language import tr
from pig_qt.models.scene import Scene
from pig_qt.models.table_model import Index
from pig_qt.models.turn_log import TurnLogModel
from pig_qt.widgets import colours, drawing
from pig_qt.widgets.labels import Line


class TurnLog(QWidget):
    def __init__(self, scene: Scene) -> None:
        super().__init__()
        model = TurnLogModel(scene, self)
        view = QListView(uniformItemSizes=True)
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
        scene.changed.connect(view.scrollToBottom)


class _Rows(QStyledItemDelegate):
    def __init__(self, model: TurnLogModel, view: QListView) -> None:
        super().__init__(view)
        self._model = model

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, round(option.fontMetrics.height() * 2.75))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        record, palette, unit = self._model.record, option.palette, option.fontMetrics.height()
        turn = record.turns[index.row()]
        player, result = record.players[turn.seat], narration.turn_result(turn)
        colour = colours.player_colour(player.colour, palette)
        box = QRectF(option.rect).adjusted(unit * 0.5, unit * 0.3, -unit * 0.5, 0)
        box.setHeight(unit)
        font = drawing.sized(option.font, bold=turn.gain != 0)
        with drawing.saved(painter):
            if option.state & QStyle.StateFlag.State_HasFocus:
                painter.fillRect(option.rect, colours.tint(colour, 0.13, palette))
            token = drawing.square(QPointF(box.left() + unit * 0.3, box.center().y()), unit * 0.55)
            drawing.draw_token(painter, token, player.colour, palette)
            own = colours.player_ink(player.colour, palette)
            shade = own if turn.gain > 0 else colours.quiet(palette)
            drawing.draw_text(painter, box, result, font, shade, drawing.RIGHT)
            box.adjust(unit * 0.9, 0, 0, 0)
            name = box.adjusted(0, 0, -QFontMetricsF(font).horizontalAdvance(f" {result}"), 0)
            drawing.draw_text(painter, name, player.name, option.font, colours.ink(palette))
            drawing.draw_throws(painter, box.translated(0, unit * 1.15), turn, colour, palette)
