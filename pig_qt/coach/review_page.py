"""The page that reviews a game and shows each player's luck and choices."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QTabWidget, QVBoxLayout

from pig_qt.coach import win_chart
from pig_qt.coach.analysis.report import report
from pig_qt.coach.handout import save_handout
from pig_qt.coach.review_tabs import FiguresTab, MovesTab
from pig_qt.coach.reviewer import Reviewer
from pig_qt.coach.summary import summarise
from pig_qt.coach.summary_tab import SummaryTab
from pig_qt.game import Record
from pig_qt.models.odds_provider import SolverPool
from pig_qt.models.wording import file_names
from pig_qt.models.wording.language import Context, sentences
from pig_qt.models.wording.names import name_of
from pig_qt.strategy import Review
from pig_qt.ui import drawing, fields, file_dialogs
from pig_qt.ui.labels import LargeParagraph, Line, announce
from pig_qt.ui.page import Page

tr = Context("Review")


class ReviewPage(Page):
    """Shows the review for one player at a time, starting with the summary tab."""

    try_again = Signal(Record)
    """Emitted by Try Again, with the game cut off just before the move to be replayed."""

    def __init__(self, solvers: SolverPool, record: Record, game_file: Path) -> None:
        """Start reviewing `record`. The suggested name for saving is based on `game_file`."""
        super().__init__("reviewPage", tr("Review"))
        self._record, self._game_file = record, game_file
        self.review: Review | None = None
        self._opened_on = len(record.moves)
        self._headline = LargeParagraph(1.2, bold=True, name="headline")
        self._headline.setText(tr("Working out the chances…"))
        self.roomy_size = (56, max(36, 28 + 1.6 * record.rules.players))
        self._summary = SummaryTab()
        self._key_moment: int | None = None
        names = {str(seat): name_of(player, 7) for seat, player in enumerate(record.players)}
        self._player_choice = fields.choice(
            "reviewPlayer", names, str(win_chart.first_to_see(record))
        )
        fields.name_choice(self._player_choice, tr("Player to review"))
        self._status = Line(align=drawing.LEFT, name="reviewStatus")
        self._game, self._figures = MovesTab(record), FiguresTab(record.rules.players)
        self.scene = self._game.scene
        self._add_buttons()
        self._lay_out()

        self._player_choice.currentIndexChanged.connect(self._on_player)
        self._summary.chart.chosen.connect(self._step_to)
        self._tabs.currentChanged.connect(self._on_tab_changed)
        self._on_tab_changed()
        self._figures.seat_chosen.connect(self._player_choice.setCurrentIndex)
        self._game.moment_changed.connect(self._update_buttons)
        self._reviewer = Reviewer(solvers, self)
        self._reviewer.reviewed.connect(self._show_review)
        self._reviewer.progressed.connect(self._show_status)
        self.closed.connect(self._reviewer.stop)
        self._reviewer.start(record)

    def _add_buttons(self) -> None:
        self._next = fields.button("nextSlipButton", tr("&Next Mistake"), self._next_mistake)
        self._again = fields.button("tryAgainButton", tr("&Try Again"), self._try_again)
        self._save = self.add_button("saveButton", tr("&Save As…"), self._save_as)
        self._again.setToolTip(tr("Replay this move in a practice game"))
        self._save.setToolTip(tr("Save this review as a PDF or a picture"))
        for button in (self._next, self._save):
            button.setEnabled(False)

    def _lay_out(self) -> None:
        self._tabs = QTabWidget()
        self._tabs.setObjectName("reviewPages")
        self._tabs.addTab(self._summary, tr("&In Short"))
        self._tabs.addTab(self._game, tr("Th&e Game"))
        self._tabs.addTab(self._figures, tr("Exact &Figures"))
        layout, top, bottom = QVBoxLayout(self), QHBoxLayout(), QHBoxLayout()
        top.addWidget(self._headline, 1)
        top.addWidget(self._player_choice)
        layout.addLayout(top)
        layout.addWidget(self._tabs, 1)
        layout.addLayout(bottom)
        bottom.addWidget(self._status, 1)
        # These two come and go with their tab. Inside the button box, they would move Save As.
        bottom.addWidget(self._next)
        bottom.addWidget(self._again)
        bottom.addWidget(self.buttons)

    def _show_status(self) -> None:
        young = self._record.players[self._player_choice.currentIndex()].young
        self._status.say("" if young else self._reviewer.status)

    def _show_review(self, review: Review) -> None:
        first, self.review, self._odds = self.review is None, review, self._reviewer.odds
        self._save.setEnabled(True)
        # Exact odds may be replacing an estimate. If the user has gone to another move, stay there.
        self._show_player(stay=self._game.moment != self._opened_on)
        if first:
            chart = self._summary.chart
            (self._tabs if chart.isHidden() else chart).setFocus()
            self._announce_summary()

    def _on_player(self) -> None:
        if self.review:
            self._show_player(stay=False)
            self._announce_summary()

    def _announce_summary(self) -> None:
        summary = self._shown
        said = (summary.luck.words, summary.choices.words, summary.tip, summary.moment)
        announce(self, sentences(summary.headline, *said))

    def _show_player(self, stay: bool) -> None:
        assert self.review is not None
        review, record, seat = self.review, self._record, self._player_choice.currentIndex()
        player_report = report(review, seat, self._odds)
        self._key_moment = player_report.moment
        self._shown = summary = summarise(review, player_report)
        self._summary.show_summary(summary)
        self._summary.chart.focus_on(seat)
        self._summary.chart.show_moment(review, self._key_moment or 0)
        self._headline.setText(summary.headline)
        if not stay:
            self._opened_on = self._key_moment or len(record.moves)
        moment = self._game.moment if stay else self._opened_on
        self._game.show_review(review, self._odds, seat, moment)
        self._figures.show_seat(review, seat)
        self._tabs.setTabVisible(self._tabs.indexOf(self._figures), not summary.player.young)
        self._next.setEnabled(bool(self._mistakes))
        self._update_buttons()
        self._show_status()

    @property
    def _mistakes(self) -> list[int]:
        """The move numbers of the selected player's mistakes."""
        assert self.review is not None
        moves, seat = self.review.moves, self._player_choice.currentIndex()
        return [number for number in self.review.mistakes if moves[number - 1].step.seat == seat]

    def _next_mistake(self) -> None:
        later = (number for number in self._mistakes if number > self._game.moment)
        self._step_to(next(later, self._mistakes[0]))

    def _step_to(self, moves: int) -> None:
        self._tabs.setCurrentWidget(self._game)
        self._game.go_to(moves)
        self._game.take_focus()

    def _on_tab_changed(self) -> None:
        self._update_buttons()
        on_moves = self._tabs.currentWidget() is self._game
        if on_moves and self._game.isAncestorOf(self.focusWidget() or self):
            self._game.take_focus()

    def _update_buttons(self) -> None:
        on_moves = self._tabs.currentWidget() is self._game
        self._next.setVisible(on_moves)
        self._again.setVisible(on_moves or bool(self._move_to_replay))
        self._again.setEnabled(bool(self.review and self._move_to_replay))

    @property
    def _move_to_replay(self) -> int | None:
        """The number of the move that the current tab describes, if there is one."""
        tab = self._tabs.currentWidget()
        if tab is self._game:
            return self._game.moment or None
        return self._key_moment if tab is self._summary else None

    def _try_again(self) -> None:
        if move := self._move_to_replay:
            self.try_again.emit(self._record.first(move - 1))

    def _save_as(self) -> None:
        assert self.review is not None
        kinds = {"pdf": tr("PDF document"), "png": tr("Picture")}
        write = partial(save_handout, self.review, summary=self._shown)
        proposal = self._game_file.with_name(file_names.review_name(self._game_file.name))
        file_dialogs.save_file(self, tr("Save Review"), proposal, kinds, write, ("jpg", "jpeg"))
