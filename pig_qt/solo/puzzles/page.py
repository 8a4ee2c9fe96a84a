"""The Puzzles page."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication, QHBoxLayout, QVBoxLayout

from pig_qt.game import Rules, State
from pig_qt.game.people import FAMILY, Person
from pig_qt.models.session import Session
from pig_qt.models.wording.language import Context, sentences
from pig_qt.models.wording.names import hold_key, roll_key
from pig_qt.solo.puzzles import today, wording
from pig_qt.solo.puzzles.closing_picture import ClosingPicture
from pig_qt.solo.puzzles.family_row import FamilyRow
from pig_qt.solo.puzzles.questions import Question
from pig_qt.solo.puzzles.quiz import Quiz
from pig_qt.solo.puzzles.ticks import Ticks
from pig_qt.table.moods import Mood
from pig_qt.table.scene import Scene
from pig_qt.table.turns.board import TurnsView
from pig_qt.table.turns.staging import describe_turns
from pig_qt.table.wording import moves
from pig_qt.ui import fields, portraits
from pig_qt.ui.buttons import BigButton, ButtonRow
from pig_qt.ui.labels import LargeParagraph, Line, announce
from pig_qt.ui.page import Page
from pig_qt.ui.zoom import Zoom

tr = Context("Puzzles")

FAMILY_FROM_LINES = 23
"""The page needs this height, in lines of text, to show the family's results with a puzzle."""


class PuzzlesPage(Page):
    """Shows one roll-or-hold puzzle at a time, and explains the answer."""

    def __init__(self, session: Session) -> None:
        super().__init__("drillPage", tr("Puzzles"))
        self.quiz, self._people = Quiz(session, self), _family(session)
        self._who = portraits.choice("drillPlayer", [each.seated() for each in self._people])
        self._ticks, self._family = Ticks(), FamilyRow()
        self._family_label = fields.label_for(None, tr("Played today:"))
        self._scene = Scene(self, describe_turns)
        self._view, self._closing_picture = TurnsView(self._scene), ClosingPicture()
        self._heading = Line(1.35, bold=True, name="drillHeading")
        self._words = LargeParagraph(1.2, name="drillWords", lines=3)
        self._roll = BigButton(tr("Roll"), "drillRoll", "roll")
        self._hold = BigButton(tr("Hold"), "drillHold", "hold")
        self._next, self._copy = BigButton("", "drillNext", "next"), BigButton("", "drillCopy")
        self._lay_out()
        self._connect()
        self._start_daily()

    def _lay_out(self) -> None:
        self._words.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
        self._table = table = Zoom(columns=34, rows=17)
        table.addWidget(self._view)
        table.addWidget(self._closing_picture)
        self._row = ButtonRow()
        self._row.setAccessibleName(tr("Your answer"))
        self._row.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        row = QHBoxLayout(self._row)
        row.setContentsMargins(0, 0, 0, 0)
        for button in (self._roll, self._hold, self._next, self._copy):
            button.setAutoDefault(False)
            # The second half of a double click on Next must not put the focus on an answer.
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            row.addWidget(button)
        family = QHBoxLayout()
        family.addWidget(self._family_label)
        family.addWidget(self._family, 1)
        layout = QVBoxLayout(self)
        layout.addLayout(fields.row_of(tr("&Who:"), self._who, None, self._ticks))
        layout.addWidget(table, 1)
        for widget in (self._heading, self._words, self._row):
            layout.addWidget(widget)
        layout.addLayout(family)

    def _connect(self) -> None:
        for button, key in ((self._roll, roll_key()), (self._hold, hold_key())):
            button.clicked.connect(lambda _, hold=button is self._hold: self.quiz.answer(hold))
            self.shortcuts.add(key, button.click)
        self._next.clicked.connect(self._go_on)
        self._copy.clicked.connect(self._copy_result)
        self._who.currentIndexChanged.connect(self._start_daily)
        self.quiz.changed.connect(self._update_page)
        self.closed.connect(self.quiz.stop)
        today.Midnight(self).passed.connect(self._on_new_day)

    def _start_daily(self) -> None:
        self.quiz.start_daily(self._people[self._who.currentIndex()])

    def _on_new_day(self) -> None:
        """At midnight, start the new day's puzzles, unless the player is partway through a set."""
        if self.quiz.over or not self.quiz.results:
            self._start_daily()
        else:
            self._update_page()

    def _go_on(self) -> None:
        if self.quiz.over:
            self.quiz.start_more()
        else:
            self.quiz.go_on()

    def _copy_result(self) -> None:
        if self.quiz.day:
            QApplication.clipboard().setText(wording.line_to_send(self.quiz.day, self.quiz.results))
            self._copy.setText(tr("Copied!"))

    def _update_page(self) -> None:
        quiz = self.quiz
        self._ticks.show_results(quiz.results, quiz.length)
        self._family.show_players(quiz.family_today())
        self._fit_family()
        self._table.setCurrentWidget(self._view if quiz.question else self._closing_picture)
        self.position = quiz.question.record.state if quiz.question else State(Rules())
        if quiz.question:
            self._show_question(quiz.question)
        elif quiz.over:
            self._show_summary()
        elif quiz.provider.odds or quiz.provider.solving:
            self._say(tr("Finding a puzzle…"), "", None)
        else:
            self._say(quiz.provider.status, "", None)
        self._update_buttons()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_family()

    def _fit_family(self) -> None:
        """Show or hide the row of the family's results for today.

        If the page is too short for both a puzzle and the row, the row appears only after the last
        puzzle.
        """
        is_tall = self.height() >= FAMILY_FROM_LINES * self.fontMetrics().height()
        has_room = is_tall or self.quiz.over
        self._family.setVisible(has_room)
        self._family_label.setVisible(has_room and bool(self._family.played))

    def _update_buttons(self) -> None:
        quiz = self.quiz
        can_go_on = quiz.answered or quiz.over
        # The row takes the focus, so that pressing Space on Next cannot also answer this puzzle.
        if not (self.focusWidget() is self._who and self.isVisible()) or quiz.answered:
            self._row.setFocus()
        for button in (self._roll, self._hold):
            button.setVisible(not can_go_on)
            button.setEnabled(not can_go_on and quiz.question is not None)
        self._next.setVisible(can_go_on)
        self._copy.setVisible(quiz.over and quiz.day is not None)
        if can_go_on and self.focusWidget() is self._row:
            self._next.setFocus()

    def _show_question(self, question: Question) -> None:
        quiz = self.quiz
        self._scene.show(question.record)
        self._hold.setText(moves.hold_label(question.record))
        if quiz.answered and quiz.provider.odds:
            right, last = quiz.results[-1], quiz.number + 1 == quiz.length
            words = wording.explanation(question.record, quiz.provider.odds)
            mood = Mood.CHEER if right else Mood.KIND
            self._say(wording.verdict(right, question.hold), words, mood)
            self._next.setText(tr("How Did I Do?") if last else tr("Next"))
        else:
            heading = wording.heading(quiz.number + 1, quiz.length, daily=quiz.day is not None)
            self._say(heading, wording.position(question), None)

    def _show_summary(self) -> None:
        quiz = self.quiz
        words = wording.after_daily() if quiz.day else wording.after_more(quiz.missed)
        did_well = 2 * sum(quiz.results) > len(quiz.results)
        self._closing_picture.show_mood(Mood.CHEER if did_well else Mood.KIND)
        self._say(wording.score(quiz.results), words, None)
        self._next.setText(tr("More Puzzles"))
        self._copy.setText(tr("Copy My Result"))

    def _say(self, heading: str, words: str, mood: Mood | None) -> None:
        self._view.stage.pig.feel(mood)
        if (heading, words) != (self._heading.text(), self._words.text()):
            self._heading.say(heading)
            self._words.setText(words)
            announce(self, sentences(heading, words))


def _family(session: Session) -> list[Person]:
    """Return the family's players, with those in the current game first.

    Within each of the two groups, the player who played most recently comes first.
    """
    seated = [player.person for player in session.game.players]
    family = session.people.members(FAMILY, unnamed=True) or [session.people.last_to_play]
    return sorted(family, key=lambda each: (each.id not in seated, -each.played))
