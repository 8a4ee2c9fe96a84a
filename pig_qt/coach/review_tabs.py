"""The review's tabs: a summary, the game move by move, and the exact figures."""

from __future__ import annotations

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from pig_qt.coach.reviewer import MovesModel, VerdictsModel
from pig_qt.coach.sum_chart import SumChart
from pig_qt.coach.win_chart import WinChart
from pig_qt.coach.wording import report as report_text
from pig_qt.coach.wording import review as review_text
from pig_qt.game import Record
from pig_qt.models.wording.language import Context, plain_tooltip, sentences
from pig_qt.strategy import Review
from pig_qt.strategy.odds import Odds
from pig_qt.table.scene import Scene
from pig_qt.table.turns.board import TurnsView
from pig_qt.table.turns.staging import describe_turns
from pig_qt.ui import drawing, fields
from pig_qt.ui.labels import Paragraph, announce
from pig_qt.ui.rows_view import Rows
from pig_qt.ui.zoom import Zoom

tr = Context("ReviewPages")


class SummaryTab(QWidget):
    """Answers three simple questions about the game, beside the chart of win chances."""

    try_again = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.chart = WinChart()
        self.chart.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.answers = [Paragraph(name=name) for name in ("wasItLuck", "playedLike", "theMoment")]
        self.again = fields.button("tryMomentButton", tr("&Try Again"), self.try_again.emit)
        self.again.setEnabled(False)
        questions = (
            tr("Was it luck?"),
            tr("How well did I choose?"),
            tr("The moment that mattered"),
        )
        sides, column = QHBoxLayout(self), QVBoxLayout()
        column.setSpacing(2)
        for question, answer in zip(questions, self.answers, strict=True):
            column.addStretch()
            column.addWidget(Paragraph(question))
            column.addWidget(answer)
        column.addSpacing(self.fontMetrics().height() // 3)
        column.addWidget(self.again, 0, Qt.AlignmentFlag.AlignLeft)
        column.addStretch()
        sides.addLayout(column, 1)
        sides.addWidget(self.chart, 1)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Scale the text with the size of the tab."""
        line = self.fontMetrics().height()
        scale = min(1.4, self.width() / line / 36, self.height() / line / 21)
        for label in self.findChildren(Paragraph):
            heading = label not in self.answers
            factor = max(1, scale) * (1.15 if heading else 1)
            label.setFont(drawing.sized(self.font(), factor, heading))


class MovesTab(QWidget):
    """Steps through the game move by move.

    Most moves show the position after the move, but a mistake or key choice shows the position that
    the player faced before it.
    """

    moment_changed = Signal()

    def __init__(self, record: Record) -> None:
        super().__init__()
        self._record = record
        self._lessons: set[int] = set()
        self.scene, self.chart = Scene(self, describe_turns), WinChart()
        self.comment = Paragraph(name="comment")
        self._view, self._moves = TurnsView(self.scene), MovesModel(self)
        self._rows = Rows(self._moves, "moveList", tr("Moves"))
        self._zoom = Zoom(columns=27, rows=12 + 1.6 * record.rules.players)
        self._lay_out()
        self.scene.show_still(record)
        self.chart.chosen.connect(self.go_to)
        self._rows.selectionModel().currentRowChanged.connect(self._show_moment)

    @property
    def moment(self) -> int:
        """The number of the selected move, or 0 for the start of the game."""
        row = self._rows.currentIndex().row()
        return row if row >= 0 else len(self._record.moves)

    def show_review(self, review: Review, odds: Odds, lesson: int | None, moment: int) -> None:
        self._review, self._odds = review, odds
        self._lessons = {*review.mistakes, *filter(None, [lesson])}
        self._moves.show(review)
        self.go_to(moment)
        self._rows.doItemsLayout()
        self._rows.scrollTo(self._rows.currentIndex(), Rows.ScrollHint.PositionAtCenter)

    def go_to(self, moves: int) -> None:
        self._rows.choose(max(0, min(moves, len(self._record.moves))))

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Rearrange the tab to suit its height.

        On a short screen, the move list stands beside the position, or beside the chart if the
        position does not fit.
        """
        lines = self.height() / self.fontMetrics().height()
        position = lines > 7 + 1.25 * self._record.rules.players
        self._zoom.setVisible(position)
        self.chart.setVisible(lines > 17 or not position)
        self._grid.addWidget(self.chart, *((1, 1, 1, 1) if position else (1, 0, 2, 1)))
        stacked = position and lines > 17
        self._grid.addWidget(self._rows, *((2, 1, 1, 1) if stacked else (1, 1, 2, 1)))

    def take_focus(self) -> None:
        (self.chart if self.chart.isVisibleTo(self) else self._rows).setFocus()

    def _lay_out(self) -> None:
        self._rows.horizontalHeader().hide()
        for widget in (self.chart, self._rows):
            widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.chart.setMinimumHeight(self.fontMetrics().height() * 6)
        self.comment.setAlignment(drawing.TOP)
        self.comment.setMinimumHeight(self.fontMetrics().lineSpacing() * 3)
        self._zoom.addWidget(self._view)
        self._grid = grid = QGridLayout(self)
        grid.addWidget(self.comment, 0, 0, 1, 2)
        grid.addWidget(self._zoom, 1, 0, 2, 1)
        grid.addWidget(self.chart, 1, 1)
        grid.addWidget(self._rows, 2, 1)
        for line, share in ((1, 5), (2, 3)):
            grid.setRowStretch(line, share)
        for line in (0, 1):
            grid.setColumnStretch(line, 1)

    def _show_moment(self) -> None:
        review, moves = self._review, self.moment
        words, shown = review_text.event(review, moves), moves
        if moves in self._lessons:
            words, shown = report_text.lesson(review, moves, self._odds), moves - 1
            self.scene.show(self._record.first(shown))
        else:
            self.scene.show_still(self._record.first(shown))
            words = sentences(words, review_text.turning_point(review, moves))
        roomy = self.width() > self.fontMetrics().height() * 44
        self._view.board.show_chances(review_text.percents(review, shown) if roomy else [])
        self.chart.show_moment(review, moves)
        self.comment.setText(words)
        if moves in self._lessons:
            announce(self, words)
        elif not self._rows.hasFocus():
            announce(self, self._moves.spoken(moves, 0))
        self.moment_changed.emit()


class FiguresTab(QWidget):
    seat_chosen = Signal(int)

    def __init__(self, players: int) -> None:
        super().__init__()
        self._players = players
        self._verdicts, self._chart = VerdictsModel(self), SumChart()
        self._sum, self._details = Paragraph(name="sumWords"), Paragraph(name="luckWords")
        self._rows = rows = Rows(self._verdicts, "verdicts", tr("Luck and choices"))
        rows.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        rows.setMaximumHeight(rows.height_for(players))
        rows.setAccessibleDescription(review_text.definitions())
        rows.selectionModel().currentRowChanged.connect(
            lambda new: self.seat_chosen.emit(new.row())
        )
        rows.setToolTip(plain_tooltip(review_text.definitions()))
        self._definitions = definitions = Paragraph(review_text.definitions(), name="definitions")
        definitions.setAlignment(drawing.TOP)
        self._grid = grid = QGridLayout(self)
        grid.addLayout(words := QVBoxLayout(), 0, 0, 1, 2)
        words.addWidget(self._details)
        self._details.hide()
        words.addWidget(self._sum)
        grid.addWidget(self._chart, 1, 0, 2, 1)
        grid.addWidget(rows, 1, 1)
        grid.addWidget(definitions, 2, 1)
        grid.setRowStretch(1, 100)
        grid.setRowStretch(2, 1)
        grid.setColumnStretch(1, 3)

    def show_seat(self, review: Review, seat: int, details: str) -> None:
        if review is not self._verdicts.review:
            self._verdicts.show(review)
        self._rows.choose(seat)
        self._chart.show_seat(review, seat)
        self._details.setText(details)
        self._sum.setToolTip(plain_tooltip(details))
        self._sum.setText(review_text.shares_text(review, seat))

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Hide what does not fit.

        The chart is hidden if its labels would overlap, since the text gives the same figures.
        """
        digits = self.width() / self.fontMetrics().horizontalAdvance("0")
        charted = digits > 62
        self._chart.setVisible(charted)
        self._grid.setColumnStretch(0, 4 if charted else 0)
        self._rows.setColumnHidden(VerdictsModel.SCORE, digits < 100)
        lines = self.height() / self.fontMetrics().height()
        low = lines < (18 if charted else 14) + 1.45 * self._players
        self._details.setVisible(lines > 13 + 1.45 * self._players)
        self._definitions.setText(review_text.definitions(brief=low))
