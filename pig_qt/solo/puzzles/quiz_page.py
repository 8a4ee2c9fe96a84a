"""The page that the drill and today's five share."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QVBoxLayout, QWidget

from pig_qt.game.people import Person
from pig_qt.models.wording.language import Context, sentences
from pig_qt.models.wording.names import hold_key, roll_key, rules_name
from pig_qt.solo.puzzles import wording as drill_text
from pig_qt.solo.puzzles.questions import Question, Reason
from pig_qt.solo.puzzles.quiz import Quiz
from pig_qt.solo.puzzles.ticks import Ticks
from pig_qt.table.moods import Mood
from pig_qt.table.scene import Scene
from pig_qt.table.turns.board import TurnsView
from pig_qt.table.turns.staging import describe_turns
from pig_qt.table.wording import moves
from pig_qt.ui import drawing, fields, portraits
from pig_qt.ui.buttons import BigButton, ButtonRow
from pig_qt.ui.labels import LargeParagraph, Line, announce
from pig_qt.ui.page import Page
from pig_qt.ui.zoom import Zoom

tr = Context("Drill")


class QuizPage(Page):
    """One position at a time on the table, and then the answer."""

    def _set_up(
        self, drill: Quiz, people: list[Person], ticks: Ticks, *more: QWidget | str
    ) -> None:
        """`more` stands beside the choice of who answers."""
        self._quiz, self._people, self._ticks = drill, people, ticks
        self._who = portraits.choice("drillPlayer", [each.seated() for each in self._people])
        self._scene = Scene(self, describe_turns)
        self._view = TurnsView(self._scene)
        self._heading = Line(1.35, bold=True, name="drillHeading")
        self._words = LargeParagraph(1.2, name="drillWords", lines=3)
        self._status = Line(align=drawing.LEFT, name="drillStatus")
        self._roll = BigButton(tr("Roll"), "drillRoll", "roll")
        self._hold = BigButton(tr("Hold"), "drillHold", "hold")
        self._next = BigButton("", "drillNext")
        self._lay_out(more)
        for button, key in ((self._roll, roll_key()), (self._hold, hold_key())):
            button.clicked.connect(lambda _, hold=button is self._hold: drill.answer(hold))
            self.shortcuts.add(key, button.click)
        self._next.clicked.connect(self._go_on)
        self._who.currentIndexChanged.connect(self._start)
        drill.changed.connect(self._update_page)
        drill.provider.progressed.connect(self._show_status)
        self.closed.connect(drill.stop)
        self._start()

    def _lay_out(self, more: tuple[QWidget | str, ...]) -> None:
        self._words.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
        self._zoom = Zoom(columns=34, rows=17)
        self._zoom.addWidget(self._view)
        self._row = ButtonRow()
        self._row.setAccessibleName(tr("Your answer"))
        self._row.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        top = fields.row_of(tr("&Who:"), self._who, *more, None, self._ticks)
        bottom, row = QHBoxLayout(), QHBoxLayout(self._row)
        row.setContentsMargins(0, 0, 0, 0)
        for button in (self._roll, self._hold, self._next):
            button.setAutoDefault(False)
            # The second half of a double click on Next must not leave Space on an answer.
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            row.addWidget(button)
        bottom.addWidget(self._status, 1)
        layout = QVBoxLayout(self)
        layout.addLayout(top)
        layout.addWidget(self._zoom, 1)
        for widget in (self._heading, self._words, self._row):
            layout.addWidget(widget)
        layout.addLayout(bottom)

    def _go_on(self) -> None:
        if self._quiz.over:
            self._after_the_end()
        else:
            self._quiz.go_on()

    def _start(self) -> None:
        raise NotImplementedError

    def _show_the_end(self) -> None:
        raise NotImplementedError

    def _after_the_end(self) -> None:
        raise NotImplementedError

    def _update_page(self) -> None:
        drill, question = self._quiz, self._quiz.question
        asking = question is not None and not drill.answered
        self._ticks.show_results(drill.results)
        self._view.setVisible(bool(drill.questions))
        self._show_status()
        if question:
            self._show_question(question)
        elif drill.over:
            self._scene.show(drill.questions[-1].record)
            self._show_the_end()
        else:
            self._say(tr("Working out the chances…"), "", None)
        # The row takes the focus, so that a Space that went on cannot answer too.
        if not (isinstance(self.focusWidget(), QComboBox) and self.isVisible()) or drill.results:
            self._row.setFocus()
        for button, wanted in (
            (self._roll, asking),
            (self._hold, asking),
            (self._next, not asking),
        ):
            button.setVisible(wanted)
            button.setEnabled(wanted and bool(drill.questions))
        if self._next.isEnabled():
            self._next.setFocus()

    def _show_status(self) -> None:
        provider = self._quiz.provider
        self._status.say(provider.status or (rules_name(provider.rules) if provider.rules else ""))

    def _show_question(self, question: Question) -> None:
        drill, record = self._quiz, question.record
        self._scene.show(record)
        self._hold.setText(moves.hold_label(record))
        if drill.answered and drill.provider.odds:
            right = drill.results[-1]
            words = drill_text.explanation(record, drill.provider.odds)
            self._say(
                drill_text.verdict(right, question.hold), words, Mood.CHEER if right else Mood.KIND
            )
            self._next.setText(
                tr("Next") if drill.number + 1 < drill.length else tr("How Did I Do?")
            )
        else:
            origin = {
                Reason.MISSED: tr("You missed this one on an earlier day."),
                Reason.OWN_SLIP: tr("This is from one of your own games."),
            }.get(question.reason, "")
            heading = tr("{number} of {length}: Roll or Hold?")
            words = sentences(drill_text.position(record), origin)
            self._say(heading.format(number=drill.number + 1, length=drill.length), words, None)

    def _say(self, heading: str, words: str, mood: Mood | None) -> None:
        self._view.stage.pig.feel(mood)
        if (heading, words) != (self._heading.text(), self._words.text()):
            self._heading.say(heading)
            self._words.setText(words)
            self.setAccessibleDescription(sentences(heading, words))
            announce(self, sentences(heading, words))
