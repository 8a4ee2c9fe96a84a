"""Draws the scoreboard's cells: name, progress bar, score, win chance and games won."""

from PySide6.QtCore import QLineF, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QFontMetricsF, QLinearGradient, QPainter, QPen
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from pig_qt.game import State
from pig_qt.models.wording.names import titled
from pig_qt.table.turns.rows import Column, ScoreboardModel
from pig_qt.ui import art, colours, drawing, portraits
from pig_qt.ui.text_rows import Index


class ScoreCells(QStyledItemDelegate):
    """Paints the scoreboard's cells.

    Rectangles are calculated from left to right, and then mirrored for right-to-left languages.
    """

    def __init__(self, view: QTableView, board: ScoreboardModel) -> None:
        super().__init__(view)
        self._view, self._board, self._scene = view, board, board.scene

    def measure(self, row: int) -> None:
        """Choose the fonts for rows that are `row` pixels high, once instead of at every paint."""
        font, self._unit = self._view.font(), self._view.fontMetrics().height()
        factor = 1.25 if row > 1.45 * self._unit else 1
        self.plain, self.bold = (drawing.sized(font, factor, bold) for bold in (False, True))
        self._risk_font = drawing.sized(font, 1.05, bold=True)
        self._score_width = self.text_width("000")

    def text_width(self, text: str) -> float:
        return QFontMetricsF(self.bold).horizontalAdvance(text)

    def bar_end(self, cell: QRect, seat: int) -> QPointF:
        """Return where the player's score ends on their bar, in viewport coordinates."""
        width = self._view.viewport().width()
        bar = self.track(drawing.mirrored(QRectF(cell), width))
        (end,) = self._along(bar, self._board.counted_score(seat))
        return drawing.mirrored_point(QPointF(end, bar.center().y()), width)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        paint = (self._name, self._bar, self._score, self._chance, self._match)[index.column()]
        whole = QRectF(self._view.viewport().rect())
        with drawing.saved(painter):
            cell = drawing.mirrored(QRectF(option.rect), whole.width())
            drawing.mirror(painter, whole)
            paint(painter, QRectF(cell), index.row())
            if option.state & QStyle.StateFlag.State_HasFocus:
                painter.setPen(QPen(option.palette.accent().color(), 1.5))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(cell.adjusted(1, 1, -1, -1), 4, 4)

    def track(self, cell: QRectF) -> QRectF:
        """Return the rectangle of the whole bar within its cell."""
        margin = (cell.height() - min(self._unit * 1.15, cell.height() * 0.8)) / 2
        return cell.adjusted(0, margin, -self._unit * 0.6, -margin)

    def _along(self, bar: QRectF, *points: float) -> list[float]:
        """Return the x coordinate on `bar` for each of the scores in `points`."""
        full, left, width = _full_bar(self._board.standing), bar.left(), bar.width()
        if ending := self._board.ending:
            full += (_full_bar(ending.last.before) - full) * (1 - self._scene.paid)
        return [left + width * min(1, each / full) for each in points]

    def _name(self, painter: QPainter, box: QRectF, seat: int) -> None:
        scene, unit, palette = self._scene, self._unit, self._view.palette()
        player = self._board.record.players[seat]
        first = QPointF(box.left() + unit * 0.8, box.center().y())
        if seat == scene.seat and scene.decided:
            drawing.draw_crown(painter, drawing.square(first, unit * 1.05))
        elif seat == scene.seat:
            pointer = drawing.square(first, unit * 0.8)
            drawing.draw_shape(painter, pointer, drawing.POINTER, colours.ink(palette))
        side = min(unit * 1.8, box.height() * 0.95)
        portraits.draw(painter, drawing.square(first + QPointF(unit * 1.5, 0), side), player)
        font = self.bold if seat == scene.seat else self.plain
        box.adjust(unit * 2.75 + side / 2, 0, -unit * 0.4, 0)
        if player.shared and not player.is_person:
            robot = drawing.square(QPointF(box.left() + unit * 0.5, box.center().y()), unit * 1.1)
            art.draw(painter, robot, "icons/computer")
            box.setLeft(robot.right() + unit * 0.2)
        drawing.draw_text(painter, box, titled(player), font, colours.ink(palette))

    def _bar(self, painter: QPainter, box: QRectF, seat: int) -> None:
        palette, bar = self._view.palette(), self.track(box)
        colour = colours.player_colour(self._board.record.players[seat].colour, palette)
        score, goal = (
            self._board.counted_score(seat),
            self._board.to_beat or self._board.record.rules.target,
        )
        points = (self._board.head_start(seat), score, score + self._board.counted_risk(seat), goal)
        given, banked, reach, end = self._along(bar, *points)

        def fill(left: float, right: float, brush: QColor | QBrush) -> None:
            painter.setClipRect(QRectF(left, bar.top(), right - left, bar.height()).toAlignedRect())
            drawing.fill_rounded(painter, bar, bar.height() / 2, brush)

        with drawing.saved(painter):
            if reach < bar.right():
                fill(reach, bar.right(), colours.ink(palette, 0.11))
            if banked < reach:
                fill(banked, reach, colours.tint(colour, 0.3, palette))
                fill(banked, reach, _stripes(colour, bar.height()))
            if bar.left() < banked:
                fill(bar.left(), banked, colour)
            if bar.left() < given:
                # The head start is paler than the points that were rolled.
                fill(bar.left(), given, colours.tint(colour, 0.55, palette))
        self._goal(painter, bar, reach, str(goal), end)

    def _goal(self, painter: QPainter, bar: QRectF, reach: float, text: str, end: float) -> None:
        """Label the bar with the score to reach: the target, or in the last round the top score.

        `text` is that score, and `end` is its x coordinate. `reach` is the x coordinate up to which
        the bar is filled. The label is left out if the filled part would overlap it.
        """
        view, palette, lead = self._view, self._view.palette(), self._board.to_beat
        width = view.fontMetrics().horizontalAdvance(f" {text} ")
        label = QRectF(
            min(end, bar.right() - bar.height() / 4) - width, bar.top(), width, bar.height()
        )
        if lead:
            painter.setPen(QPen(colours.ink(palette), max(2, self._unit / 8)))
            painter.drawLine(QLineF(end, bar.top() - 1, end, bar.bottom() + 1))
            if end + width < bar.right():
                label.moveLeft(end)
        if reach <= label.left() + 1 and (lead or end >= bar.right() - 1):
            ink = colours.ink(palette) if lead else colours.quiet(palette)
            drawing.draw_text(painter, label, text, view.font(), ink, drawing.CENTRE)

    def _score(self, painter: QPainter, box: QRectF, seat: int) -> None:
        scene, palette, keep = self._scene, self._view.palette(), Qt.TextElideMode.ElideNone
        score = QRectF(box)
        score.setWidth(self._score_width)
        text, ink = str(round(self._board.counted_score(seat))), colours.ink(palette)
        drawing.draw_text(painter, score, text, self.bold, ink, drawing.RIGHT, keep)
        if at_risk := round(self._board.counted_risk(seat)):
            ink = colours.player_ink(scene.colour, palette)
            box.setLeft(score.right() + self._unit * 0.25)
            drawing.draw_text(painter, box, f"+{at_risk}", self._risk_font, ink, drawing.LEFT, keep)

    def _chance(self, painter: QPainter, box: QRectF, seat: int) -> None:
        box.adjust(0, 0, -self._unit * 0.5, 0)
        text, colour = self._board.cell(seat, Column.CHANCE), colours.quiet(self._view.palette())
        drawing.draw_text(painter, box, text, self.plain, colour, drawing.RIGHT)

    def _match(self, painter: QPainter, box: QRectF, seat: int) -> None:
        """Draw a crown for each win, and a dot for each win that is still needed."""
        board, unit = self._board, self._unit
        for place in range(board.tally.to_win):
            middle = QPointF(box.left() + unit * (0.5 + 0.95 * place), box.center().y())
            if place < board.wins(seat):
                drawing.draw_crown(painter, drawing.square(middle, unit * 0.8))
            else:
                dot = drawing.square(middle, unit * 0.36)
                drawing.fill_rounded(painter, dot, unit, colours.ink(self._view.palette(), 0.3))


def _full_bar(state: State) -> float:
    """Return the score at which a player's bar is full.

    In the last round it is above the leader's score, so that others can be seen to overtake.
    """
    if state.last_round:
        return max(state.scores) * 1.18
    return (
        max(state.rules.target, *state.scores) if state.rules.has_last_round else state.rules.target
    )


def _stripes(colour: QColor, height: float) -> QBrush:
    """Return the striped pattern for the turn total's part of a bar.

    The stripes tell it apart from the score without relying on colour.
    """
    clear = QColor(colour)
    clear.setAlpha(0)
    stripes = QLinearGradient(0, 0, height * 0.275, height * 0.275)
    stripes.setSpread(QLinearGradient.Spread.RepeatSpread)
    stripes.setStops([(0, clear), (0.08, colour), (0.3, colour), (0.38, clear), (1, clear)])
    return QBrush(stripes)
