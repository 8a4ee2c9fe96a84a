"""The chart of each player's win chance over the course of a game."""

from functools import partial

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFontMetricsF, QKeyEvent, QMouseEvent, QPainter, QPen

from pig_qt.coach.wording import review as review_text
from pig_qt.game import Player, Record
from pig_qt.models.wording import figures
from pig_qt.models.wording.language import Context
from pig_qt.models.wording.names import shown
from pig_qt.strategy import Review
from pig_qt.ui import colours, drawing, portraits
from pig_qt.ui.plot import Axis, Chart, Plot, Swatch

tr = Context("WinChart")

_STYLES = (
    Qt.PenStyle.SolidLine,
    Qt.PenStyle.DashLine,
    Qt.PenStyle.DotLine,
)
_MOST_POINTS = 600
_MOST_MARKS = 8
MOST_LINES = len(_STYLES)


def axes(review: Review | None, seat: int | None) -> tuple[Axis, Axis]:
    """Return the chart's x and y axes. If the player in `seat` is young, leave out percentages."""
    moves = Axis(tr("Move"), 0, max(1, len(review.moves)) if review else 1, clearance=0.25)
    title = tr("Chance to win") if review is None or review.exact else tr("Chance to win (≈)")
    if review and seat is not None and review.record.players[seat].young:
        return moves, Axis(title, 0, 1, lambda _: "", 0.1)
    label = partial(figures.percent, exact=True, decided=True)
    return moves, Axis(title, 0, 1, label, 0.1, clearance=0.4)


def first_to_see(record: Record) -> int:
    """Return the seat of the player whose review is shown first.

    That is the human who did best, or the leading computer if no human played.
    """
    return next((s for s in record.standings if record.players[s].is_person), record.standings[0])


def draw_review(painter: QPainter, plot: Plot, review: Review, focus: int | None = None) -> None:
    """Draw everybody's win chances, and mark the biggest mistakes of the player in seat `focus`.

    With more than three players, the other players' lines are faded.
    """
    palette, last, players = plot.palette, len(review.moves), review.record.players
    moments = [*range(0, last, last // _MOST_POINTS + 1), last]
    lines = [[plot.at(n, review.chances(n)[seat]) for n in moments] for seat in range(len(players))]
    clear, key = list(range(len(players))), list[tuple[Swatch, str]]()
    if len(players) > MOST_LINES:
        clear = [first_to_see(review.record) if focus is None else focus]
        for seat, player in enumerate(players):
            faded = colours.player_colour(player.colour, palette)
            faded.setAlphaF(0.3)
            painter.setPen(QPen(faded, plot.unit / 14))
            painter.drawPolyline(lines[seat])
    for place, seat in enumerate(clear):
        player, points = players[seat], lines[seat]
        painter.setPen(plot.line_pen(colours.player_colour(player.colour, palette), _STYLES[place]))
        painter.drawPolyline(points)
        token = partial(portraits.draw, who=player)
        for point in (points[0], points[-1]):
            token(painter, drawing.square(point, plot.unit * 1.1))
        key.append((partial(_draw_key_picture, player=player), shown(player)))
    marked = clear if focus is None else [focus]
    mistakes = [n for n in review.mistakes if review.moves[n - 1].step.seat in marked]
    for number in review.turning_points:
        move = review.moves[number - 1]
        spot = plot.at(number, move.after[move.step.seat if move.step.seat in clear else clear[0]])
        drawing.draw_star(painter, drawing.square(spot, plot.unit), palette)
    for number in sorted(mistakes, key=lambda n: review.moves[n - 1].lost)[-_MOST_MARKS:]:
        move = review.moves[number - 1]
        # Draw the mark off the line, above it if there is room, so that a star cannot hide it.
        spot, off = plot.at(number, move.after[move.step.seat]), QPointF(0, plot.unit * 0.95)
        spot += off if (spot - off).y() < plot.area.top() else -off
        colour = colours.player_ink(review.record.players[move.step.seat].colour, palette)
        _draw_mark(painter, drawing.square(spot, plot.unit), plot, move.grade, colour)
    key.append((partial(drawing.draw_star, palette=palette), tr("Turning point")))
    key.append(
        (partial(_draw_mark, plot=plot, grade=1, colour=colours.quiet(palette)), tr("Mistake"))
    )
    plot.draw_key(painter, key)


def _draw_key_picture(painter: QPainter, box: QRectF, player: Player) -> None:
    portraits.draw(painter, drawing.square(box.center(), box.width() * 1.4), player)


def _draw_mark(painter: QPainter, box: QRectF, plot: Plot, grade: int, colour: QColor) -> None:
    font, paper = drawing.sized(plot.font, bold=True), plot.palette.base().color()
    text, height = review_text.grade_mark(grade), box.height()
    needed = QFontMetricsF(font, painter.device()).horizontalAdvance(text) + height / 2
    wider = max(0, needed - box.width()) / 2
    box = box.adjusted(-wider, 0, wider, 0)
    drawing.fill_rounded(painter, box, height / 2, colour)
    drawing.draw_text(painter, box, text, font, paper, drawing.CENTRE)


class WinChart(Chart):
    chosen = Signal(int)
    """Emitted with a number of moves when the user asks to see the position after them."""

    def __init__(self) -> None:
        super().__init__(
            "winChart", tr("Chart of win chances. The list of moves gives the same information.")
        )
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._review: Review | None = None
        self._moves = 0
        self._focus: int | None = None

    def show_moment(self, review: Review, moves: int) -> None:
        self._review, self._moves = review, moves
        self.update()

    def focus_on(self, seat: int) -> None:
        self._focus = seat
        self.update()

    def axes(self) -> tuple[Axis, Axis]:
        return axes(self._review, self._focus)

    def draw(self, painter: QPainter, plot: Plot) -> None:
        if self._review:
            painter.setPen(plot.line_pen(colours.ink(self.palette(), 0.35)))
            painter.drawLine(QLineF(plot.at(self._moves, 0), plot.at(self._moves, 1)))
            draw_review(painter, plot, self._review, self._focus)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.chosen.emit(round(self.values_at(event.position())[0]))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        far = len(self._review.moves) if self._review else 0
        rightward = -1 if self.isRightToLeft() else 1
        steps = {
            Qt.Key.Key_Left: -rightward,
            Qt.Key.Key_Right: rightward,
            Qt.Key.Key_Home: -far,
            Qt.Key.Key_End: far,
        }
        if (step := steps.get(Qt.Key(event.key()))) is None:
            super().keyPressEvent(event)
        else:
            self.chosen.emit(self._moves + step)
