"""The review: was it luck, or was it me?"""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from pig_qt.game import Record
from pig_qt.models.stage.scene import Scene
from pig_qt.models.study.oracle import Workshop
from pig_qt.models.study.review_rows import MovesModel, VerdictsModel
from pig_qt.models.study.reviewer import Reviewer
from pig_qt.strategy import Review
from pig_qt.widgets.kit import drawing, file_dialogs
from pig_qt.widgets.kit.dialog import Dialog
from pig_qt.widgets.kit.labels import Line, Paragraph
from pig_qt.widgets.kit.rows_view import Rows
from pig_qt.widgets.kit.speech import announce
from pig_qt.widgets.kit.zoom import Zoom
from pig_qt.widgets.stage.scene_view import SceneView
from pig_qt.widgets.study import win_chart
from pig_qt.widgets.study.win_chart import WinChart
from pig_qt.wording import file_names
from pig_qt.wording import review as review_text
from pig_qt.wording.language import Context, plain_tooltip

tr = Context("Review")


class ReviewDialog(Dialog):
    try_again = Signal(Record)
    """The player wants to play on from this position."""

    def __init__(
        self, workshop: Workshop, record: Record, game_file: Path, parent: QWidget
    ) -> None:
        """The name that is offered for saving follows from `game_file`."""
        super().__init__(parent, "reviewDialog", tr("Review"))
        self._record, self._game_file = record, game_file
        self.review: Review | None = None
        self.scene = Scene(self)
        self._headline = Paragraph(tr("Working out the chances…"), name="headline")
        self._headline.setFont(drawing.sized(self.font(), 1.35, bold=True))
        self._status = Line(align=drawing.LEFT, name="reviewStatus")
        self._comment = Paragraph(name="comment")
        self._definitions = Paragraph(name="definitions")
        self._chart = WinChart()
        self._view = SceneView(self.scene)
        self._moves, self._verdicts = MovesModel(self), VerdictsModel(self)
        self._rows = Rows(self._moves, "moveList", tr("Moves"))
        self._add_buttons()
        self._lay_out()
        self.scene.show_still(record)
        self._chart.chosen.connect(self._go_to)
        self._rows.selectionModel().currentRowChanged.connect(self._show_moment)
        self._verdict_rows.selectionModel().currentRowChanged.connect(self._focus_chart)
        self._reviewer = Reviewer(workshop, self)
        self._reviewer.reviewed.connect(self._show_review)
        self._reviewer.progressed.connect(self._show_status)
        self.finished.connect(self._reviewer.stop)
        self._reviewer.start(record)

    @property
    def _moment(self) -> int:
        """How many moves have been made in the position shown."""
        row = self._rows.currentIndex().row()
        return row if row >= 0 else len(self._record.moves)

    def resizeEvent(self, event: QResizeEvent) -> None:
        # On a small screen the table needs the room, and the tooltip says it all.
        line = self.fontMetrics().height()
        self._definitions.setText(review_text.definitions(brief=self.height() < line * 30))
        self._verdict_rows.setColumnHidden(VerdictsModel.SCORE, self.width() < line * 48)
        # The scoreboard must be whole, or else the verdicts alone are shown.
        self._zoom.setVisible(self.height() > line * (12 + 2.7 * self._record.rules.players))

    def _add_buttons(self) -> None:
        self._next = self.add_button("nextSlipButton", tr("&Next Slip"), self._next_slip)
        self._again = self.add_button("tryAgainButton", tr("&Try Again"), self._try_again)
        self._save = self.add_button("saveButton", tr("&Save As…"), self._save_as)
        self._again.setToolTip(tr("Play on from just before this move, as a practice game"))
        self._save.setToolTip(tr("Save this review as a PDF or a picture"))
        for button in (self._next, self._again, self._save):
            button.setEnabled(False)
        self.add_dismissal()

    def _lay_out(self) -> None:
        layout, grid, left, right = QVBoxLayout(self), QGridLayout(), QVBoxLayout(), QVBoxLayout()
        layout.addWidget(self._headline)
        layout.addLayout(grid, 1)
        layout.addWidget(self._comment)
        layout.addLayout(bottom := QHBoxLayout())
        bottom.addWidget(self._status, 1)
        bottom.addWidget(self.buttons)
        grid.addLayout(left, 0, 0)
        grid.addLayout(right, 0, 1)
        grid.setColumnStretch(0, 4)
        grid.setColumnStretch(1, 3)
        self._rows.horizontalHeader().hide()
        self._rows.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._comment.setFixedHeight(self.fontMetrics().height() * 2)
        self._comment.setAlignment(drawing.TOP)
        left.addWidget(self._chart, 5)
        left.addWidget(self._rows, 3)
        self._zoom = zoom = Zoom(columns=27, rows=12 + 1.6 * self._record.rules.players)
        zoom.addWidget(self._view)
        self._verdict_rows = verdicts = Rows(self._verdicts, "verdicts", tr("Luck and choices"))
        right.addWidget(verdicts)
        verdicts.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        verdicts.setFixedHeight(verdicts.height_for(self._record.rules.players))
        verdicts.horizontalHeader().setToolTip(plain_tooltip(review_text.definitions()))
        verdicts.setAccessibleDescription(review_text.definitions())
        right.addWidget(self._definitions)
        right.addWidget(zoom, 1)
        right.addStretch()
        self.resize_in_lines(60, max(38, 24 + 2.8 * self._record.rules.players))

    def _show_status(self) -> None:
        self._status.say(self._reviewer.status)

    def _show_review(self, review: Review) -> None:
        moment, first, self.review = self._moment, self.review is None, review
        self._headline.setText(review_text.headline(review))
        self._moves.show(review)
        chosen = self._verdict_rows.currentIndex().row()
        self._verdicts.show(review)
        if len(review.players) > win_chart.MOST_LINES:
            self._verdict_rows.choose(chosen if chosen >= 0 else win_chart.usual_focus(review))
        self._next.setEnabled(bool(review.mistakes))
        self._save.setEnabled(True)
        self._go_to(moment)
        self._rows.doItemsLayout()
        self._rows.scrollTo(self._rows.currentIndex())
        if first:
            self._chart.setFocus()
        announce(self, self._headline.text())

    def _focus_chart(self) -> None:
        self._chart.focus_on(self._verdict_rows.currentIndex().row())

    def _go_to(self, moves: int) -> None:
        self._rows.choose(max(0, min(moves, len(self._record.moves))))

    def _show_moment(self) -> None:
        assert self.review is not None
        moves = self._moment
        self.scene.show_still(self._record.first(moves))
        self._view.board.show_chances(review_text.percents(self.review, moves))
        self._chart.show_moment(self.review, moves)
        self._comment.setText(review_text.comment(self.review, moves))
        self._again.setEnabled(moves > 0)
        if not self._rows.hasFocus():
            announce(self, self._moves.spoken(moves, 0))

    def _next_slip(self) -> None:
        assert self.review is not None
        slips = self.review.mistakes
        self._go_to(next((number for number in slips if number > self._moment), slips[0]))

    def _try_again(self) -> None:
        self.try_again.emit(self._record.first(self._moment - 1))

    def _save_as(self) -> None:
        from pig_qt.widgets.study.handout import save_handout

        assert self.review is not None
        kinds = {"pdf": tr("PDF document"), "png": tr("Picture")}
        write = partial(save_handout, self.review)
        proposal = self._game_file.with_name(file_names.review_name(self._game_file.name))
        file_dialogs.save_file(self, tr("Save Review"), proposal, kinds, write, ("jpg", "jpeg"))
