"""Roll or Hold? The drill's window."""

from functools import partial

from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QHBoxLayout, QLabel, QVBoxLayout, QWidget

from pig_qt.models.moods import Mood
from pig_qt.models.people import People
from pig_qt.models.records.drill import LENGTH, Drill, Question, Reason
from pig_qt.models.records.drill_notes import who_drills
from pig_qt.models.scene import Scene
from pig_qt.models.study.odds_provider import SolverPool
from pig_qt.models.write_queue import WriteQueue
from pig_qt.widgets.common import colours, drawing, portraits
from pig_qt.widgets.common.buttons import BigButton, ButtonRow
from pig_qt.widgets.common.dialog import Dialog
from pig_qt.widgets.common.labels import Line, Paragraph, Picture, announce
from pig_qt.widgets.common.zoom import Zoom
from pig_qt.widgets.table.scene_view import SceneView
from pig_qt.wording import drill as drill_text
from pig_qt.wording import moves
from pig_qt.wording.language import Context, sentences
from pig_qt.wording.names import hold_key, roll_key, rules_name

tr = Context("Drill")

_TICK = (((-0.5, 0.05), (-0.12, 0.4), (0.5, -0.35)),)
_CROSS = (((-0.35, -0.35), (0.35, 0.35)), ((-0.35, 0.35), (0.35, -0.35)))


class Ticks(Picture):
    """A disc for each question: with a tick, with a cross, or still empty."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("drillTicks")
        self._ticks: list[bool] = []

    def show_results(self, results: list[bool]) -> None:
        self._ticks = list(results)
        text = tr("{right} right of {answered}")
        self.setAccessibleName(text.format(right=sum(results), answered=len(results)))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(LENGTH, 1) * round(self.fontMetrics().height() * 1.3)

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, step = self.palette(), min(self.width() / LENGTH, self.height())
        with drawing.painting(self) as painter:
            for number in range(LENGTH):
                middle = QPointF((number + 0.5) * step, self.height() / 2)
                middle = drawing.mirrored_point(middle, self.width())
                right = self._ticks[number] if number < len(self._ticks) else None
                fill = colours.ink(palette, 0.15)
                if right is not None:
                    fill = colours.player_colour(2 if right else 0, palette)
                drawing.fill_rounded(painter, drawing.square(middle, step * 0.86), step, fill)
                painter.setPen(QPen(palette.base().color(), step / 9, c=Qt.PenCapStyle.RoundCap))
                for line in () if right is None else _TICK if right else _CROSS:
                    painter.drawPolyline(QPolygonF([middle + QPointF(*p) * step / 2 for p in line]))


class DrillDialog(Dialog):
    def __init__(
        self,
        people: People,
        write_queue: WriteQueue,
        solvers: SolverPool,
        seated: list[int | None],
        parent: QWidget,
    ) -> None:
        """`seated` are the people at the table."""
        super().__init__(parent, "drillDialog", tr("Roll or Hold?"))
        self.drill = drill = Drill(people, write_queue, solvers, self)
        self._people = who_drills(people, seated)
        self._who = portraits.choice("drillPlayer", [each.seated() for each in self._people])
        self._scene, self._ticks = Scene(self), Ticks()
        self._view = SceneView(self._scene)
        self._heading = Line(1.35, bold=True, name="drillHeading")
        self._words = Paragraph(name="drillWords")
        self._status = Line(align=drawing.LEFT, name="drillStatus")
        self._roll = BigButton(tr("Roll"), "drillRoll", "roll")
        self._hold = BigButton(tr("Hold"), "drillHold", "hold")
        self._next = BigButton("", "drillNext")
        self._lay_out()
        for button, key in ((self._roll, roll_key()), (self._hold, hold_key())):
            button.clicked.connect(partial(self._answer, button is self._hold))
            self.add_key(key, button.click)
        self._next.clicked.connect(self._go_on)
        self._who.currentIndexChanged.connect(self._start)
        drill.changed.connect(self._follow)
        drill.provider.progressed.connect(self._show_status)
        self.finished.connect(drill.stop)
        self._start()

    def _lay_out(self) -> None:
        self.add_dismissal()
        label = QLabel(tr("&Who:"))
        label.setBuddy(self._who)
        self._words.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
        self._words.setFont(drawing.sized(self.font(), 1.1))
        self._words.setMinimumHeight(self._words.fontMetrics().lineSpacing() * 3)
        self._zoom = Zoom(columns=34, rows=17)
        self._zoom.addWidget(self._view)
        self._row = ButtonRow()
        self._row.setAccessibleName(tr("Your answer"))
        self._row.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        top, bottom, row = QHBoxLayout(), QHBoxLayout(), QHBoxLayout(self._row)
        row.setContentsMargins(0, 0, 0, 0)
        for button in (self._roll, self._hold, self._next):
            button.setAutoDefault(False)
            # The second half of a double click on Next must not leave Space on an answer.
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            row.addWidget(button)
        top.addWidget(label)
        top.addWidget(self._who)
        top.addStretch()
        top.addWidget(self._ticks)
        bottom.addWidget(self._status, 1)
        bottom.addWidget(self.buttons)
        layout = QVBoxLayout(self)
        layout.addLayout(top)
        layout.addWidget(self._zoom, 1)
        for widget in (self._heading, self._words, self._row):
            layout.addWidget(widget)
        layout.addLayout(bottom)
        self.resize_in_lines(44, 36)

    def _start(self) -> None:
        self.drill.start(self._people[self._who.currentIndex()])

    def _answer(self, hold: bool) -> None:
        self.drill.answer(hold)

    def _go_on(self) -> None:
        if self.drill.over:
            self._start()
        else:
            self.drill.go_on()

    def _follow(self) -> None:
        drill, question = self.drill, self.drill.question
        asking = question is not None and not drill.answered
        self._ticks.show_results(drill.results)
        self._view.setVisible(bool(drill.questions))
        self._show_status()
        if question:
            self._show_question(question)
        elif drill.over:
            self._say(*drill_text.summary(drill.missed, LENGTH, drill.earlier), Mood.CHEER)
            self._next.setText(tr("Ten More"))
        else:
            self._say(tr("Working out the chances…"), "", None)
        # The row takes the focus, so that a Space that went on cannot answer too.
        if not (self._who.hasFocus() and self.isVisible()) or drill.results:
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
        provider = self.drill.provider
        self._status.say(provider.status or (rules_name(provider.rules) if provider.rules else ""))

    def _show_question(self, question: Question) -> None:
        drill, record = self.drill, question.record
        self._scene.show(record)
        self._hold.setText(moves.hold_label(record))
        if drill.answered and drill.provider.odds:
            right = drill.results[-1]
            words = drill_text.explanation(record, drill.provider.odds)
            self._say(
                drill_text.verdict(right, question.hold), words, Mood.CHEER if right else Mood.KIND
            )
            self._next.setText(tr("Next") if drill.number + 1 < LENGTH else tr("How Did I Do?"))
        else:
            origin = {
                Reason.MISSED: tr("You missed this one on an earlier day."),
                Reason.OWN_SLIP: tr("This is from one of your own games."),
            }.get(question.reason, "")
            heading = tr("{number} of {length}: Roll or Hold?")
            words = sentences(drill_text.position(record), origin)
            self._say(heading.format(number=drill.number + 1, length=LENGTH), words, None)

    def _say(self, heading: str, words: str, mood: Mood | None) -> None:
        self._view.stage.pig.feel(mood)
        if (heading, words) != (self._heading.text(), self._words.text()):
            self._heading.say(heading)
            self._words.setText(words)
            self.setAccessibleDescription(sentences(heading, words))
            announce(self, sentences(heading, words))
