"""The Classroom's Strategies tab, where pupils' "Hold at" numbers are entered and compared."""

from functools import partial

from PySide6.QtWidgets import QProgressBar, QSizePolicy, QStackedLayout, QVBoxLayout

from pig_qt.classroom.part import ClassroomModel, Part
from pig_qt.classroom.strategies import report
from pig_qt.classroom.strategies.contest import Contest, compare
from pig_qt.classroom.strategies.entries_view import EntriesView
from pig_qt.classroom.strategies.result_view import ResultView
from pig_qt.classroom.worksheets.choose_and_compete import choose_and_compete
from pig_qt.classroom.worksheets.dialog import save_worksheet
from pig_qt.game import TARGETS, Rules
from pig_qt.game.people import FAMILY
from pig_qt.models.chunked_task import ChunkedTask
from pig_qt.models.wording.language import Context, listed
from pig_qt.models.wording.names import rules_name
from pig_qt.ui import drawing, fields
from pig_qt.ui.labels import Line
from pig_qt.ui.saving import save_result

tr = Context("StrategiesPart")


class StrategiesPart(Part):
    """Shows either the table of pupils' strategies or the result of comparing them.

    Changing an entry, the rules or the target discards the result.
    """

    def __init__(self, classroom: ClassroomModel) -> None:
        super().__init__(classroom, "strategiesPart")
        self.contest: Contest | None = None
        """The result that is on the screen."""
        self._rules, self._task = classroom.rules, ChunkedTask(self)
        self._entries, self._result = EntriesView(classroom.people), ResultView()
        self._game = Line(align=drawing.LEFT, name="leagueGame")
        self._target = fields.number("leagueTarget", TARGETS, Rules().target)
        self._target.setKeyboardTracking(False)
        self._target_label = fields.label_for(self._target, tr("League &target:"))
        self._bar = QProgressBar(textVisible=False)
        self._bar.setObjectName("leagueProgress")
        self._bar.setAccessibleName(tr("Progress"))
        self._worksheet = self.add_worksheet_button(3, self._save_worksheet)
        # These stay out of the button box, which moves a button to its end when it is shown again.
        self._run = fields.button("runLeague", tr("Compa&re"), self._start)
        self._stop = fields.button("stopLeague", tr("&Stop"), self._edit)
        self._back = fields.button("editLeague", tr("E&dit the Numbers"), self._edit)
        self._save = fields.button("saveLeague", tr("Save &As…"), self._save_as)
        self._lay_out()
        self.setFocusProxy(self._entries)
        self._entries.edited.connect(self.stop)
        self._target.valueChanged.connect(self.stop)
        self._task.progressed.connect(self._update_controls)
        classroom.changed.connect(self._on_class_changed)
        self._entries.open(classroom.group or FAMILY)
        self._show_rules()

    def stop(self) -> None:
        self.contest = None
        self._task.stop()

    def _lay_out(self) -> None:
        self._screens, layout = QStackedLayout(), QVBoxLayout(self)
        self._screens.addWidget(self._entries)
        self._screens.addWidget(self._result)
        layout.addLayout(self._screens, 1)
        # The bar takes only spare room, so that work on a small screen never widens the window.
        self._bar.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        buttons = (self.buttons, self._run, self._stop, self._back, self._save)
        bottom = fields.row_of(self._game, self._bar, self._target_label, self._target, *buttons)
        for widget in (self._game, self._bar):
            bottom.setStretchFactor(widget, 1)
        layout.addLayout(bottom)

    def _on_class_changed(self) -> None:
        if (group := self.classroom.group or FAMILY) != self._entries.group:
            self._entries.open(group)
        if self.classroom.rules != self._rules:
            self._show_rules()

    def _show_rules(self) -> None:
        self._rules = self.classroom.rules
        self._game.say(rules_name(self._rules))
        fields.limit_target(self._target, self._rules.scoring)
        self.stop()

    def _start(self) -> None:
        if entries := self._entries.entries():
            self._task.start(compare(entries, self._rules, self._target.value()), self._show)

    def _show(self, contest: Contest) -> None:
        self.contest = contest
        self._result.show_contest(contest)
        self._update_controls()
        if self.isVisible():
            self._result.setFocus()

    def _edit(self) -> None:
        self.stop()
        self._entries.setFocus()

    def _update_controls(self) -> None:
        busy, done = self._task.busy, self.contest is not None
        self._screens.setCurrentWidget(self._result if done else self._entries)
        self._bar.setValue(round(100 * self._task.done))
        for widgets, shown in (
            ((self._run, self._target_label, self._target), not (busy or done)),
            ((self._bar, self._stop), busy),
            ((self._worksheet,), not busy),
            ((self._back, self._save), done),
        ):
            for widget in widgets:
                widget.setVisible(shown)

    def _save_worksheet(self) -> None:
        """Save lesson 3's worksheet for the pupils' strategies, without revealing the result."""

        def save_for(contest: Contest) -> None:
            save_worksheet(choose_and_compete(contest), self)

        if self.contest:
            save_for(self.contest)
        elif (entries := self._entries.entries(may_be_empty=True)) is not None:
            self._task.start(compare(entries, self._rules, self._target.value()), save_for)

    def _save_as(self) -> None:
        if self.contest:
            title = listed(filter(None, (tr("Strategies"), self.classroom.title)))
            fill = partial(report.fill, self.contest, self._result.measure)
            sheet = partial(report.sheet, self.contest, self._result.measure)
            save_result(self, title, tr("Strategies"), fill, sheet)
