"""Draws the scoreboard: for each player a name, a bar toward the target, and a score."""

from PySide6.QtCore import QEvent, QLineF, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFont,
    QFontMetricsF,
    QLinearGradient,
    QPainter,
    QPaintEvent,
    QPen,
)
from PySide6.QtWidgets import (
    QFrame,
    QSizePolicy,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from pig_qt.game import State
from pig_qt.models.stage.scoreboard import Column, ScoreboardModel
from pig_qt.models.text_rows import Index
from pig_qt.widgets.kit import art, colours, drawing
from pig_qt.widgets.stage.repaint import Repainter
from pig_qt.wording import figures
from pig_qt.wording.language import Context
from pig_qt.wording.names import shown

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
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.viewport().setAutoFillBackground(False)
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.hide()
            header.setMinimumSectionSize(1)
        self._room = 10**6
        self._arranged_for: object = None
        model.modelReset.connect(self._size_cells)
        model.dataChanged.connect(self._arrange)
        scene = model.scene
        Repainter(self.viewport(), scene, lambda: (scene.seat, scene.decided, model.standing.goal))
        Repainter(self.viewport(), scene, lambda: scene.ending and scene.paid, self._counting)

    @property
    def unit(self) -> int:
        return self.fontMetrics().height()

    def text_font(self, bold: bool = False) -> QFont:
        return drawing.sized(
            self.font(), 1.25 if self._row_height() > 1.45 * self.unit else 1, bold
        )

    def text_width(self, text: str) -> float:
        return QFontMetricsF(self.text_font(bold=True)).horizontalAdvance(text)

    def sizeHint(self) -> QSize:
        players = self.board.length()
        row = min(self.unit * max(1.6, 2.4 - 0.15 * players), self._room / players)
        return QSize(0, round(max(self.unit * 1.25, row)) * players)

    def keep_within(self, height: int) -> None:
        """As far as the text allows."""
        self._room = height
        self._arrange()

    def bar(self, seat: int) -> QRectF:
        """As if the table ran from left to right, which is how its cells are painted."""
        cell = self.unturned(self.visualRect(self.board.index(seat, Column.PROGRESS)))
        margin = (cell.height() - min(self.unit * 1.15, cell.height() * 0.8)) / 2
        return cell.adjusted(0, margin, -self.unit * 0.6, -margin)

    def unturned(self, cell: QRect) -> QRectF:
        return drawing.mirrored(QRectF(cell), self.viewport().width())

    def along(self, bar: QRectF, points: float) -> float:
        """The x of so many points on a bar."""
        scene = self.board.scene
        full = _full_bar(self.board.standing)
        if scene.ending:
            full += (_full_bar(scene.ending.last.before) - full) * (1 - scene.paid)
        return bar.left() + bar.width() * min(1, points / full)

    def bar_end(self) -> QPointF:
        """Where the points of a hold arrive."""
        scene = self.board.scene
        bar = self.bar(scene.seat)
        end = QPointF(self.along(bar, scene.score(scene.seat)), bar.center().y())
        return drawing.mirrored_point(end, self.viewport().width())

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.FontChange):
            self._arrange()
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        scene, palette = self.board.scene, self.palette()
        row = QRectF(0, scene.seat * self._row_height(), self.width(), self._row_height())
        glow = colours.tint(colours.player_colour(scene.colour, palette), 0.13, palette)
        with drawing.painting(self.viewport()) as painter:
            drawing.fill_rounded(painter, row, self.unit * 0.5, glow)
        super().paintEvent(event)

    def _row_height(self) -> int:
        return self.sizeHint().height() // self.board.length()

    def _counting(self) -> QRect:
        """What changes while a hold or a loss is counted."""
        scene = self.board.scene
        if scene.record.rules.finish_round:
            # Every bar may be changing its scale.
            return self.viewport().rect()
        bar, score = (self.board.index(scene.seat, c) for c in (Column.PROGRESS, Column.SCORE))
        return self.visualRect(bar) | self.visualRect(score)

    def _arrange(self) -> None:
        board, font = self.board, self.font().key()
        columns = (board.record.players, bool(board.chances), board.tally.to_win)
        # Setting a row's height repaints every row, even if it is the same.
        if self._arranged_for != (wanted := (columns, self.size(), font, self._room)):
            self._arranged_for = wanted
            self._size_cells()

    def _size_cells(self) -> None:
        longest = max(self.text_width(shown(player.name)) for player in self.board.record.players)
        robot = any(not p.is_person for p in self.board.record.players)
        widest = max(self.width() * 0.36, min(self.width() * 0.48, self.unit * 9))
        name = round(min(longest + self.unit * (4.9 if robot else 3.6), widest))
        score = round(self.text_width("000 +00") + self.unit * 0.4)
        chance = 0
        if self.board.chances:
            # A marked estimate, and room for a third digit.
            chance = round(self.text_width(f"{figures.percent(0.88, exact=False)}0"))
        match = (
            round(self.unit * (0.95 * self.board.tally.to_win + 0.4))
            if self.board.tally.to_win
            else 0
        )
        widths = (name, self.width() - name - score - chance - match, score, chance, match)
        self.setColumnHidden(Column.MATCH, not match)
        self.setColumnHidden(Column.CHANCE, not chance)
        for column, width in enumerate(widths):
            self.setColumnWidth(column, width)
        self.verticalHeader().setDefaultSectionSize(self._row_height())
        if self.maximumHeight() != self.sizeHint().height():
            self.setFixedHeight(self.sizeHint().height())


class _Cells(QStyledItemDelegate):
    def __init__(self, view: Scoreboard) -> None:
        super().__init__(view)
        self._view = view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        paint = (self._name, self._bar, self._score, self._chance, self._match)[index.column()]
        with drawing.saved(painter):
            cell = self._view.unturned(option.rect)
            drawing.mirror(painter, QRectF(self._view.viewport().rect()))
            paint(painter, QRectF(cell), index.row())
            if option.state & QStyle.StateFlag.State_HasFocus:
                painter.setPen(QPen(option.palette.accent().color(), 1.5))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(cell.adjusted(1, 1, -1, -1), 4, 4)

    def _name(self, painter: QPainter, box: QRectF, seat: int) -> None:
        view, unit, palette = self._view, self._view.unit, self._view.palette()
        scene, player = view.board.scene, view.board.record.players[seat]
        first = QPointF(box.left() + unit * 0.95, box.center().y())
        if seat == scene.seat and scene.decided:
            drawing.draw_crown(painter, drawing.square(first, unit * 1.05))
        elif seat == scene.seat:
            pointer = drawing.square(first, unit * 0.8)
            drawing.draw_shape(painter, pointer, drawing.POINTER, colours.ink(palette))
        token = drawing.square(first + QPointF(unit * 1.15, 0), unit * 0.7)
        drawing.draw_token(painter, token, player.colour, palette)
        font = view.text_font(bold=seat == scene.seat)
        box.adjust(unit * 2.9, 0, -unit * 0.4, 0)
        if not player.is_person:
            robot = drawing.square(QPointF(box.left() + unit * 0.5, box.center().y()), unit * 1.1)
            art.draw(painter, robot, "icons/computer")
            box.setLeft(robot.right() + unit * 0.2)
        drawing.draw_text(painter, box, shown(player.name), font, colours.ink(palette))

    def _bar(self, painter: QPainter, box: QRectF, seat: int) -> None:
        view, scene, palette = self._view, self._view.board.scene, self._view.palette()
        colour = colours.player_colour(scene.record.players[seat].colour, palette)
        bar = view.bar(seat)
        banked, reach, radius = QRectF(bar), QRectF(bar), bar.height() / 2
        banked.setRight(view.along(bar, scene.score(seat)))
        reach.setRight(view.along(bar, scene.score(seat) + scene.at_risk(seat)))
        given = QRectF(bar)
        given.setRight(view.along(bar, scene.head_start(seat)))
        risked = reach.adjusted(banked.width(), 0, 0, 0)
        parts: list[tuple[QRectF, QColor | QBrush]] = [
            (bar.adjusted(reach.width(), 0, 0, 0), colours.ink(palette, 0.11)),
            (risked, colours.tint(colour, 0.3, palette)),
            (risked, _stripes(colour, bar.height())),
            (banked, colour),
            # Paler than what was rolled for.
            (given, colours.tint(colour, 0.55, palette)),
        ]
        with drawing.saved(painter):
            for piece, fill in parts:
                if piece.width() > 0:
                    painter.setClipRect(piece.toAlignedRect())
                    drawing.fill_rounded(painter, bar, radius, fill)
        self._goal(painter, bar, reach.right())

    def _goal(self, painter: QPainter, bar: QRectF, reach: float) -> None:
        """The target at the bar's end, or in a last round a line at the score to beat."""
        view, palette, lead = self._view, self._view.palette(), self._view.board.to_beat
        text = str(lead or view.board.record.rules.target)
        width = view.fontMetrics().horizontalAdvance(f" {text} ")
        end = view.along(bar, lead or view.board.record.rules.target)
        label = QRectF(
            min(end, bar.right() - bar.height() / 4) - width, bar.top(), width, bar.height()
        )
        if lead:
            painter.setPen(QPen(colours.ink(palette), max(2, view.unit / 8)))
            painter.drawLine(QLineF(end, bar.top() - 1, end, bar.bottom() + 1))
            if end + width < bar.right():
                label.moveLeft(end)
        if reach <= label.left() + 1 and (lead or end >= bar.right() - 1):
            ink = colours.ink(palette) if lead else colours.quiet(palette)
            drawing.draw_text(painter, label, text, view.font(), ink, drawing.CENTRE)

    def _score(self, painter: QPainter, box: QRectF, seat: int) -> None:
        view, scene, palette = self._view, self._view.board.scene, self._view.palette()
        score = QRectF(box.topLeft(), box.size())
        score.setWidth(view.text_width("000"))
        text, font = str(round(scene.score(seat))), view.text_font(bold=True)
        keep = Qt.TextElideMode.ElideNone
        drawing.draw_text(painter, score, text, font, colours.ink(palette), drawing.RIGHT, keep)
        if at_risk := round(scene.at_risk(seat)):
            colour = colours.player_ink(scene.colour, palette)
            box.setLeft(score.right() + view.unit * 0.25)
            font = drawing.sized(view.font(), 1.05, bold=True)
            drawing.draw_text(painter, box, f"+{at_risk}", font, colour, drawing.LEFT, keep)

    def _chance(self, painter: QPainter, box: QRectF, seat: int) -> None:
        view = self._view
        box.adjust(0, 0, -view.unit * 0.5, 0)
        text, colour = view.board.cell(seat, Column.CHANCE), colours.quiet(view.palette())
        drawing.draw_text(painter, box, text, view.text_font(), colour, drawing.RIGHT)

    def _match(self, painter: QPainter, box: QRectF, seat: int) -> None:
        """A crown for each win, and a dot for each that is still to get."""
        view, unit = self._view, self._view.unit
        for place in range(view.board.tally.to_win):
            middle = QPointF(box.left() + unit * (0.5 + 0.95 * place), box.center().y())
            if place < view.board.wins(seat):
                drawing.draw_crown(painter, drawing.square(middle, unit * 0.8))
            else:
                dot = drawing.square(middle, unit * 0.36)
                drawing.fill_rounded(painter, dot, unit, colours.ink(view.palette(), 0.3))


def _full_bar(state: State) -> float:
    """The points that fill a bar. In a last round there is room past the score to beat."""
    if state.last_round:
        return max(state.scores) * 1.18
    return (
        max(state.rules.target, *state.scores) if state.rules.finish_round else state.rules.target
    )


def _stripes(colour: QColor, height: float) -> QBrush:
    """Slanted stripes, so that points at risk differ from banked ones by more than shade."""
    clear = QColor(colour)
    clear.setAlpha(0)
    stripes = QLinearGradient(0, 0, height * 0.275, height * 0.275)
    stripes.setSpread(QLinearGradient.Spread.RepeatSpread)
    stripes.setStops([(0, clear), (0.08, colour), (0.3, colour), (0.38, clear), (1, clear)])
    return QBrush(stripes)
