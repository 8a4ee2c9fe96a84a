"""Each entry's chance against each, as a grid of shades."""

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QHelpEvent,
    QImage,
    QPainter,
    QPaintEvent,
    QPalette,
    QPen,
)
from PySide6.QtWidgets import QSizePolicy, QToolTip

from pig_qt.models.lab.league_table import Standing
from pig_qt.widgets.common import colours, drawing
from pig_qt.widgets.common.labels import Picture
from pig_qt.wording import figures
from pig_qt.wording.language import Context, isolated, listed, plain_tooltip

tr = Context("LeagueGrid")

_LOSING, _EVEN, _WINNING = QColor("#e8823a"), QColor("#f7f4ee"), QColor("#4f93e0")

_FULL = 0.2
"""A chance this far from even has the strongest shade."""


def shade(chance: float) -> QColor:
    strength = min(1, abs(chance - 0.5) / _FULL) ** 0.6
    return colours.blend(_EVEN, _WINNING if chance > 0.5 else _LOSING, strength)


_SHADES = [shade(step / 254).rgb() for step in range(255)]


class LeagueGrid(Picture):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("leagueGrid")
        self.setAccessibleName(tr("Grid of each entry’s chance against each"))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.show_standings([])

    def show_standings(self, standings: list[Standing]) -> None:
        self._standings, self._chosen = standings, -1
        self._cells = bytes(round(chance * 254) for row in standings for chance in row.chances)
        self.update()

    def choose(self, row: int) -> None:
        """Outline its row, and tell a screen reader what is in it."""
        self._chosen, others = row, range(len(self._standings) if row >= 0 else 0)
        self.setAccessibleDescription(listed(self._told(row, o) for o in others if o != row))
        self.update()

    def cells(self, box: QRectF, font: QFont) -> QRectF:
        """The part of `box` that the shades take."""
        unit = QFontMetricsF(font).height()
        room = box.adjusted(unit * 1.8, unit * 2.3, -unit * 0.4, -unit * 0.3)
        side = min(room.width(), room.height(), unit * 3.6 * len(self._standings))
        return QRectF(room.left(), room.top(), side, side)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            cells = self.cells(QRectF(self.rect()), self.font())
            text, spot = (
                "",
                drawing.mirrored_point(QPointF(event.pos()), self.width()) - cells.topLeft(),
            )
            if 0 <= min(spot.x(), spot.y()) <= max(spot.x(), spot.y()) < cells.width():
                step = cells.width() / len(self._standings)
                text = self._told(int(spot.y() / step), int(spot.x() / step))
            QToolTip.showText(event.globalPos(), plain_tooltip(text), self)
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._standings:
            with drawing.painting(self) as painter:
                drawing.mirror(painter, QRectF(self.rect()))
                self.draw(painter, QRectF(self.rect()), self.font(), self.palette(), self._chosen)

    def draw(
        self, painter: QPainter, box: QRectF, font: QFont, palette: QPalette, chosen: int = -1
    ) -> None:
        count, cells, unit = (
            len(self._standings),
            self.cells(box, font),
            QFontMetricsF(font).height(),
        )
        step, quiet = cells.width() / count, colours.quiet(palette)
        title = tr("Row against column: blue is over 50%")
        drawing.draw_text(
            painter, QRectF(box.left(), box.top(), box.width(), unit), title, font, quiet
        )
        image = QImage(self._cells, count, count, count, QImage.Format.Format_Indexed8)
        image.setColorTable(_SHADES)
        painter.drawImage(cells, image)
        for row in range(0, count, int(unit * 1.4 / step) + 1):
            label = str(self._standings[row].place or tr("P", "short for Perfect"))
            middle = (row + 0.5) * step
            for spot in (QPointF(middle, -unit * 0.6), QPointF(-unit * 0.9, middle)):
                room = drawing.square(cells.topLeft() + spot, unit * 2)
                drawing.draw_text(painter, room, label, font, quiet, drawing.CENTRE)
        for row, standing in enumerate(self._standings if step > unit * 1.15 else ()):
            for column, chance in enumerate(standing.chances):
                cell = QRectF(cells.left() + column * step, cells.top() + row * step, step, step)
                text = "" if row == column else figures.number(100 * chance, int(step > unit * 2))
                drawing.draw_text(
                    painter,
                    cell,
                    text,
                    font,
                    QColor("black"),
                    drawing.CENTRE,
                    Qt.TextElideMode.ElideNone,
                )
        if chosen >= 0:
            painter.setPen(QPen(colours.ink(palette), 2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRect(QRectF(cells.left(), cells.top() + chosen * step, cells.width(), step))

    def _told(self, row: int, column: int) -> str:
        one, other = self._standings[row], self._standings[column]
        return tr("{one} against {other}: {chance}").format(
            one=isolated(one.name),
            other=isolated(other.name),
            chance=figures.percent(one.chances[column], True, 2),
        )
