"""The banner on a player's page: their avatar, wins, and crowns and stars from challenges."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy

from pig_qt.game.people import Person
from pig_qt.models.wording.language import Context, listed
from pig_qt.records.standings import result, result_lines
from pig_qt.table.stage import felt
from pig_qt.table.stage.lettering import PALE, fitted
from pig_qt.ui import colours, drawing, portraits
from pig_qt.ui.labels import Picture

tr = Context("PlayerBanner")


class PlayerBanner(Picture):
    def __init__(self, person: Person, games: int, wins: int, crowns: int, stars: int) -> None:
        """`crowns` and `stars` are those that the player has earned in the challenges."""
        super().__init__()
        self.setObjectName("playerBanner")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        played_challenges = bool(crowns or stars)
        self._person, self._lines = person, result_lines(games, wins, played_challenges)
        self._crowns, self._stars = crowns, stars
        earned = listed([tr("%n crown(s)", "", crowns), tr("%n star(s)", "", stars)])
        text = tr("{result}. Challenges: {earned}.")
        outcome = result(games, wins, played_challenges)
        self.setText(text.format(result=outcome, earned=earned) if played_challenges else outcome)

    def show_person(self, person: Person) -> None:
        self._person = person
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, self.fontMetrics().height() * 8)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self.fontMetrics().height() * 4)

    def paintEvent(self, event: QPaintEvent) -> None:
        whole = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        unit = min(whole.height(), whole.width() / 6.5)
        top = whole.center().y() - unit / 2
        with drawing.painting(self) as painter:
            drawing.mirror(painter, whole)
            painter.setPen(QPen(colours.CROWN, 2) if self.hasFocus() else QPen(Qt.PenStyle.NoPen))
            painter.setBrush(felt.cloth(whole))
            radius = self.fontMetrics().height() * 0.8
            painter.drawRoundedRect(whole, radius, radius)
            picture = drawing.square(QPointF(unit * 0.6, whole.center().y()), unit * 0.9)
            portraits.draw(painter, picture, self._person.seated())
            challenges = QRectF(whole.right() - unit * 2.3, top, unit * 2.2, unit)
            if self._crowns or self._stars:
                self._draw_challenges(painter, challenges)
            wins = QRectF(unit * 1.2, top, challenges.left() - unit * 1.3, unit)
            first, *rest = self._lines
            self._write(painter, _strip(wins, 0.16 if rest else 0.3, 0.4), first, large=True)
            for text in rest:
                self._write(painter, _strip(wins, 0.58, 0.22), text)

    def _draw_challenges(self, painter: QPainter, box: QRectF) -> None:
        row = _strip(box, 0.16, 0.4)
        side, half = row.height(), row.width() / 2
        crown = drawing.square(QPointF(row.left() + side / 2, row.center().y()), side * 0.8)
        drawing.draw_crown(painter, crown)
        drawing.draw_star(painter, crown.translated(half, 0), self.palette())
        number = QRectF(row.left() + side * 1.15, row.top(), half - side * 1.15, side)
        self._write(painter, number, str(self._crowns), large=True)
        self._write(painter, number.translated(half, 0), str(self._stars), large=True)
        self._write(painter, _strip(box, 0.58, 0.22), tr("Challenges"))

    def _write(self, painter: QPainter, box: QRectF, text: str, large: bool = False) -> None:
        font = fitted(self.font(), text, box, bold=large)
        drawing.draw_text(painter, box, text, font, QColor("white" if large else PALE))


def _strip(box: QRectF, top: float, height: float) -> QRectF:
    """Return a horizontal strip of `box`. `top` and `height` are fractions of its height."""
    return QRectF(box.left(), box.top() + box.height() * top, box.width(), box.height() * height)
