"""The review's tabs for details: the game move by move, and the exact figures."""

from __future__ import annotations

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QVBoxLayout, QWidget

from pig_qt.coach.reviewer import MovesModel, VerdictsModel
from pig_qt.coach.win_chart import WinChart
from pig_qt.coach.wording import report as report_text
from pig_qt.coach.wording import review as review_text
from pig_qt.game import Record
from pig_qt.models.wording.language import Context, sentences
from pig_qt.strategy import Review
from pig_qt.strategy.odds import Odds
from pig_qt.table.scene import Scene
from pig_qt.table.turns.board import TurnsView
from pig_qt.table.turns.staging import describe_turns
from pig_qt.ui import drawing
from pig_qt.ui.labels import Paragraph, announce
from pig_qt.ui.rows_view import Rows
from pig_qt.ui.zoom import Zoom

tr = Context("ReviewPages")


class MovesTab(QWidget):
    """Lets the user step through the game move by move.

    It shows the position after the selected move. For a mistake, it shows the position before the
    move instead, as the player saw it.
    """

    moment_changed = Signal()

    def __init__(self, record: Record) -> None:
        super().__init__()
        self._record = record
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

    def show_review(self, review: Review, odds: Odds, seat: int, moment: int) -> None:
        self._review, self._odds = review, odds
        self._young = self._moves.young = self._record.players[seat].young
        self.chart.focus_on(seat)
        self._moves.show(review)
        self.go_to(moment)
        self._rows.doItemsLayout()
        self._rows.scrollTo(self._rows.currentIndex(), Rows.ScrollHint.PositionAtCenter)

    def go_to(self, moves: int) -> None:
        self._rows.choose(max(0, min(moves, len(self._record.moves))))

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Show as many parts as fit the tab's height.

        A tall tab shows the position, the chart and the list of moves. A shorter tab hides the
        chart. A tab that is too short for the position shows the chart and the list.
        """
        lines = self.height() / self.fontMetrics().height()
        position = lines > 7 + 1.25 * self._record.rules.players
        self._zoom.setVisible(position)
        # In a wide tab, the comment takes fewer lines, which leaves more room for the chart.
        is_wide = self.width() > 38 * self.fontMetrics().height()
        stacked = position and lines > (15 if is_wide else 17)
        self.chart.setVisible(stacked or not position)
        self._grid.addWidget(self.chart, *((1, 1, 1, 1) if position else (1, 0, 2, 1)))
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
        if moves in review.mistakes:
            words, shown = report_text.lesson(review, moves, self._odds, self._young), moves - 1
            self.scene.show(self._record.first(shown))
        else:
            self.scene.show_still(self._record.first(shown))
            words = sentences(words, review_text.turning_point(review, moves, self._young))
        roomy = self.width() > self.fontMetrics().height() * 44
        chances = review_text.percents(review, shown) if roomy and not self._young else []
        self._view.board.show_chances(chances)
        self.chart.show_moment(review, moves)
        self.comment.setText(words)
        if self.isVisible() and moves in review.mistakes:
            announce(self, words)
        elif self.isVisible() and not self._rows.hasFocus():
            announce(self, self._moves.spoken(moves, 0))
        self.moment_changed.emit()


class FiguresTab(QWidget):
    """Compares all the players' luck and mistakes, as changes in their chance to win."""

    seat_chosen = Signal(int)

    def __init__(self, players: int) -> None:
        super().__init__()
        self._verdicts = VerdictsModel(self)
        self._rows = rows = Rows(self._verdicts, "verdicts", tr("Luck and choices"))
        rows.setMaximumHeight(rows.height_for(players))
        rows.setAccessibleDescription(review_text.definitions())
        rows.selectionModel().currentRowChanged.connect(
            lambda new: self.seat_chosen.emit(new.row())
        )
        layout = QVBoxLayout(self)
        layout.addWidget(rows, 100)
        layout.addWidget(Paragraph(review_text.definitions(), name="definitions"))
        layout.addStretch(1)

    def show_seat(self, review: Review, seat: int) -> None:
        if review is not self._verdicts.review:
            self._verdicts.show(review)
        self._rows.choose(seat)
