"""Draws the scoreboard: for each player a name, a bar toward the target, and a score."""

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import (
    QFrame,
    QSizePolicy,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from pig_qt.models.stage.scoreboard import Column, ScoreboardModel
from pig_qt.models.text_rows import Index
from pig_qt.widgets.kit import colours, drawing
from pig_qt.wording.language import Context

tr = Context("Scoreboard")


class Scoreboard(QTableView):
    def __init__(self, model: ScoreboardModel) -> None:
        super().__init__()
        self.board = model
        self.setObjectName("scoreboard")
        self.setAccessibleName(tr("Scoreboard"))
        self.setModel(model)
        self.setItemDelegate(_Cells(self))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setShowGrid(False)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setTabKeyNavigation(False)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)
        self.viewport().setAutoFillBackground(False)
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.hide()
            header.setMinimumSectionSize(1)
        model.modelReset.connect(self._arrange)
        model.dataChanged.connect(self._arrange)

    @property
    def unit(self) -> int:
        return self.fontMetrics().height()

    def text_font(self, bold: bool = False) -> QFont:
        return drawing.sized(self.font(), 1.25, bold)

    def text_width(self, text: str) -> float:
        return QFontMetricsF(self.text_font(bold=True)).horizontalAdvance(text)

    def sizeHint(self) -> QSize:
        players = self.board.length()
        return QSize(0, round(self.unit * (2.4 - 0.15 * players)) * players)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.FontChange):
            self._arrange()
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        record, palette = self.board.record, self.palette()
        row = QRectF(0, self.rowViewportPosition(record.state.current), self.width(), 0)
        row.setHeight(self._row_height())
        glow = colours.tint(colours.player_colour(record.mover.colour, palette), 0.13, palette)
        with drawing.painting(self.viewport()) as painter:
            drawing.fill_rounded(painter, row, self.unit * 0.5, glow)
        super().paintEvent(event)

    def _row_height(self) -> int:
        return max(1, min(self.height(), self.sizeHint().height()) // self.board.length())

    def _arrange(self) -> None:
        longest = max(self.text_width(player.name) for player in self.board.record.players)
        name = round(min(longest + self.unit * 3.6, self.width() * 0.36))
        score = round(self.text_width("000 +00") + self.unit * 0.4)
        chance = round(self.text_width("≈100%")) if self.board.chances else 0
        widths = (name, self.width() - name - score - chance, score, chance)
        self.setColumnHidden(Column.CHANCE, not chance)
        for column, width in enumerate(widths):
            self.setColumnWidth(column, width)
        self.verticalHeader().setDefaultSectionSize(self._row_height())
        if self.maximumHeight() != self.sizeHint().height():
            self.setMinimumHeight(round(self.unit * 1.35) * self.board.length())
            self.setMaximumHeight(self.sizeHint().height())
        self.viewport().update()


class _Cells(QStyledItemDelegate):
    def __init__(self, view: Scoreboard) -> None:
        super().__init__(view)
        self._view = view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        paint = (self._name, self._bar, self._score, self._chance)[index.column()]
        with drawing.saved(painter):
            paint(painter, QRectF(option.rect), index.row())
            if option.state & QStyle.StateFlag.State_HasFocus:
                painter.setPen(QPen(option.palette.accent().color(), 1.5))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(option.rect.adjusted(1, 1, -1, -1), 4, 4)

    def _name(self, painter: QPainter, box: QRectF, seat: int) -> None:
        view, unit, palette = self._view, self._view.unit, self._view.palette()
        player, state = view.board.record.players[seat], view.board.record.state
        first = QPointF(box.left() + unit * 0.95, box.center().y())
        if seat == state.winner:
            drawing.draw_crown(painter, drawing.square(first, unit * 1.05))
        elif seat == state.current:
            pointer = drawing.square(first, unit * 0.8)
            drawing.draw_shape(painter, pointer, drawing.POINTER, colours.ink(palette))
        token = drawing.square(first + QPointF(unit * 1.15, 0), unit * 0.7)
        drawing.draw_token(painter, token, player.colour, palette)
        font = view.text_font(bold=seat == state.current)
        box.adjust(unit * 2.9, 0, -unit * 0.4, 0)
        drawing.draw_text(painter, box, player.name, font, colours.ink(palette))

    def _bar(self, painter: QPainter, box: QRectF, seat: int) -> None:
        view, unit, palette = self._view, self._view.unit, self._view.palette()
        record, height = view.board.record, view.unit * 1.15
        colour = colours.player_colour(record.players[seat].colour, palette)
        bar = QRectF(box.left(), box.center().y() - height / 2, box.width() - unit * 0.6, height)
        score, target = record.state.scores[seat], record.rules.target
        banked, reach = QRectF(bar), QRectF(bar)
        banked.setWidth(bar.width() * min(1, score / target))
        reach.setWidth(bar.width() * min(1, (score + view.board.at_risk(seat)) / target))
        drawing.fill_rounded(painter, bar, height / 2, colours.ink(palette, 0.11))
        label = bar.adjusted(0, 0, -height / 2, 0)
        if reach.right() < label.right() - view.fontMetrics().horizontalAdvance(f" {target}"):
            quiet = colours.quiet(palette)
            drawing.draw_text(painter, label, str(target), view.font(), quiet, drawing.RIGHT)
        with drawing.saved(painter):
            outline = QPainterPath()
            outline.addRoundedRect(bar, height / 2, height / 2)
            painter.setClipRect(reach)
            painter.fillPath(outline, colours.tint(colour, 0.3, palette))
            painter.fillPath(_stripes(reach, banked.right()).intersected(outline), colour)
            painter.setClipRect(banked)
            painter.fillPath(outline, colour)

    def _score(self, painter: QPainter, box: QRectF, seat: int) -> None:
        view, palette = self._view, self._view.palette()
        score = QRectF(box.topLeft(), box.size())
        score.setWidth(view.text_width("000"))
        text, font = view.board.cell(seat, Column.SCORE), view.text_font(bold=True)
        keep = Qt.TextElideMode.ElideNone
        drawing.draw_text(painter, score, text, font, colours.ink(palette), drawing.RIGHT, keep)
        if at_risk := view.board.at_risk(seat):
            colour = colours.player_ink(view.board.record.mover.colour, palette)
            box.setLeft(score.right() + view.unit * 0.25)
            font = drawing.sized(view.font(), 1.05, bold=True)
            drawing.draw_text(painter, box, f"+{at_risk}", font, colour, drawing.LEFT, keep)

    def _chance(self, painter: QPainter, box: QRectF, seat: int) -> None:
        view = self._view
        box.adjust(0, 0, -view.unit * 0.5, 0)
        text, colour = view.board.cell(seat, Column.CHANCE), colours.quiet(view.palette())
        drawing.draw_text(painter, box, text, view.text_font(), colour, drawing.RIGHT)


def _stripes(box: QRectF, start: float) -> QPainterPath:
    """Slanted stripes, so that points at risk differ from banked ones by more than shade."""
    path, height = QPainterPath(), box.height()
    x = start - height
    while x < box.right() and start < box.right():
        path.moveTo(x, box.bottom())
        path.lineTo(x + height, box.top())
        path.lineTo(x + height * 1.16, box.top())
        path.lineTo(x + height * 0.16, box.bottom())
        path.closeSubpath()
        x += height * 0.55
    return path
