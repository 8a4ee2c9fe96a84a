"""Widgets that show wins: a win-rate bar, and a crown for each win."""

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QSizePolicy,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from pig_qt.models.wording import figures
from pig_qt.models.wording.language import Context
from pig_qt.records.statistics_rows import PlayersModel
from pig_qt.ui import colours, drawing
from pig_qt.ui.labels import Picture
from pig_qt.ui.text_rows import Index

tr = Context("Trophies")


class WinRates(QStyledItemDelegate):
    """A delegate that draws the win rate as a bar and a percentage after the number of wins."""

    def __init__(self, model: PlayersModel, view: QWidget) -> None:
        super().__init__(view)
        self._model = model

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(option.fontMetrics.height() * 11, option.fontMetrics.height())

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        unit, palette, rate = (
            option.fontMetrics.height(),
            option.palette,
            self._model.win_rate(index.row()),
        )
        cell = QRectF(option.rect).adjusted(unit * 2.8, 0, -unit, 0)
        bar = QRectF(
            cell.left(), cell.center().y() - unit * 0.35, cell.width() - unit * 2.5, unit * 0.7
        )
        chosen = option.state & QStyle.StateFlag.State_Selected
        ink = (palette.highlightedText() if chosen else palette.text()).color()
        with drawing.saved(painter):
            drawing.mirror(painter, QRectF(option.rect))
            text = figures.percent(rate, exact=True, decided=True)
            drawing.draw_text(painter, cell, text, option.font, ink, drawing.RIGHT)
            ink.setAlphaF(0.18)
            drawing.fill_rounded(painter, bar, unit * 0.35, ink)
            painter.setClipRect(bar.adjusted(0, 0, (rate - 1) * bar.width(), 0))
            drawing.fill_rounded(painter, bar, unit * 0.35, colours.CROWN)


class Crowns(Picture):
    """Shows a crown for each win. Wins that do not fit are shown as a number."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("crowns")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._wins = 0

    def show_wins(self, wins: int) -> None:
        self._wins = wins
        self.setAccessibleName(tr("%n crown(s)", "", wins))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, round(self.fontMetrics().height() * 1.5))

    def paintEvent(self, event: QPaintEvent) -> None:
        step = self.height()
        fitting = self.width() // step
        drawn = self._wins if self._wins <= fitting else max(1, fitting - 3)
        with drawing.painting(self) as painter:
            drawing.mirror(painter, QRectF(self.rect()))
            for place in range(drawn):
                drawing.draw_crown(
                    painter, drawing.square(QPointF((place + 0.5) * step, step / 2), step * 0.78)
                )
            if drawn < self._wins:
                rest = QRectF(self.rect()).adjusted((drawn + 0.2) * step, 0, 0, 0)
                font = drawing.sized(self.font(), bold=True)
                drawing.draw_text(
                    painter, rest, f"+{self._wins - drawn}", font, colours.ink(self.palette())
                )
