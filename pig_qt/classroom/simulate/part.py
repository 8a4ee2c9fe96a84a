"""The Classroom's Simulate tab, which estimates what a turn scores and how long a game lasts."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QSpinBox, QVBoxLayout

from pig_qt.classroom.part import ClassroomModel, Part
from pig_qt.classroom.simulate.charts import Histogram, Settling
from pig_qt.classroom.simulate.experiment import Experiment, Run
from pig_qt.classroom.simulate.runs_table import RunRows, RunsView
from pig_qt.classroom.simulate.subjects import Subject, subjects
from pig_qt.classroom.strategies.wording import strategy_name
from pig_qt.classroom.worksheets.dialog import save_worksheet
from pig_qt.classroom.worksheets.own_games import own_games
from pig_qt.classroom.worksheets.when_to_stop import when_to_stop
from pig_qt.game import TARGETS, Rules
from pig_qt.game.ways import AnyRules
from pig_qt.models.wording import figures
from pig_qt.models.wording.dice import variant_name
from pig_qt.models.wording.language import Context, sentences
from pig_qt.models.wording.names import rules_name
from pig_qt.strategy.lab import trials
from pig_qt.strategy.lab.strategies import HoldAt, RollTimes
from pig_qt.strategy.lab.trials import Exact, Plain
from pig_qt.ui import drawing, fields
from pig_qt.ui.labels import Paragraph, announce
from pig_qt.ui.paper import Paper
from pig_qt.ui.saving import Sheet, save_result

tr = Context("Simulate")

_RARE = 0.0002
"""Values that are less likely than this do not widen the histogram."""
_TURNS_IN_A_BATCH = 30_000
_LINES_FOR_CHARTS = 40
"""The narrowest that the tab can be and still show the line chart, in line heights.

In a narrower tab, the chart is hidden to leave room for the table.
"""
_NUMBERS = {"hold": (20, 100), "rolls": (5, 20)}
"""The default and the maximum of the number in "Hold at" and in "Number of rolls"."""


class SimulatePart(Part):
    """The Simulate tab, which simulates many turns or games and compares the runs.

    Changing the rules, or switching between turns and games, clears the earlier runs.
    """

    def __init__(self, classroom: ClassroomModel) -> None:
        super().__init__(classroom, "simulatePart")
        self._subjects, self._experiment = subjects(), Experiment(self)
        self._exact: Exact | None = None
        self._make_fields()
        self._run = fields.button("runSimulation", tr("&Run"), self._run_or_stop)
        self._reveal = fields.check("revealExact", tr("Reveal the e&xact answer"), False)
        self.add_worksheet_button(2, self._save_worksheet)
        self._save = self.add_button("saveSimulation", tr("Save &As…"), self._save_as)
        self.default_button = self._run
        self._histogram, self._settling = Histogram("histogram"), Settling("settling")
        self._words = Paragraph(name="simulationWords")
        self._runs = RunRows((), self)
        self._runs.show_subject(self._subject)
        self._rows = RunsView(self._runs)
        self._lay_out()
        self._what.currentIndexChanged.connect(self._start_afresh)
        self._dice.currentIndexChanged.connect(self._start_afresh)
        self._target.valueChanged.connect(self._start_afresh)
        self._kind.currentIndexChanged.connect(self._on_kind_changed)
        self._number.valueChanged.connect(self._prepare)
        self._reveal.toggled.connect(self._show_runs)
        self._experiment.changed.connect(self._show_runs)
        classroom.changed.connect(self._use_class_dice)
        self._start_afresh()

    def stop(self) -> None:
        self._experiment.stop()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._settling.setVisible(self.width() >= _LINES_FOR_CHARTS * self.fontMetrics().height())

    @property
    def _played_rules(self) -> AnyRules:
        """The chosen class's rules. If no class is chosen and a game is open, that game's rules."""
        game = self.classroom.session.game.record
        return game.rules if game and not self.classroom.group else self.classroom.rules

    @property
    def _subject(self) -> Subject:
        return self._subjects[self._what.currentData()]

    @property
    def _rules(self) -> Rules:
        dice = self._dice.dice
        target = fields.limit_target(self._target, dice)
        return Rules(2, target, dice) if self._subject.is_whole_game else self._one_turn_rules

    @property
    def _one_turn_rules(self) -> Rules:
        """The rules for simulating single turns.

        The Target field is hidden for single turns, and its value is not used. A low target would
        end a turn early.
        """
        return Rules(2, min(Rules().target, self._target.maximum()), self._dice.dice)

    @property
    def _strategy(self) -> Plain:
        number = self._number.value()
        return HoldAt(number) if self._kind.currentData() == "hold" else RollTimes(number)

    @property
    def _latest(self) -> Run | None:
        """The latest simulation run, or None if it did not use the strategy that is chosen now."""
        runs = self._experiment.runs
        return runs[-1] if runs and runs[-1].strategy == self._strategy else None

    @property
    def _revealed(self) -> Exact | None:
        return self._exact if self._reveal.isChecked() else None

    def _make_fields(self) -> None:
        names = {key: subject.name for key, subject in self._subjects.items()}
        self._what = fields.choice("simulationSubject", names, "turn")
        fields.name_choice(self._what, tr("What to simulate"))
        kinds = {"hold": tr("Hold at"), "rolls": tr("Number of rolls")}
        self._kind = fields.choice("simulationKind", kinds, "hold")
        fields.name_choice(self._kind, tr("Strategy"))
        usual, highest = _NUMBERS["hold"]
        self._number = fields.number("simulationNumber", range(1, highest + 1), usual)
        self._number.setAccessibleName(tr("The strategy’s number"))
        self._count = fields.number("simulationCount", range(10, 101), 100)
        self._count.setGroupSeparatorShown(True)
        self._count.setStepType(QSpinBox.StepType.AdaptiveDecimalStepType)
        self._count_label = fields.label_for(self._count, "")
        played = self._played_rules
        self._class_dice = played.scoring
        own_dice = self.classroom.session.own_dice
        self._dice = fields.DiceChoice("simulationDice", played.scoring, own_dice)
        self._dice.setMinimumContentsLength(6)
        self._dice.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        target = played.target if isinstance(played, Rules) else Rules().target
        self._target = fields.number("simulationTarget", TARGETS, target)
        self._target.setKeyboardTracking(False)
        self._target_label = fields.label_for(self._target, tr("&Target:"))

    def _lay_out(self) -> None:
        self._words.setMinimumHeight(self.fontMetrics().lineSpacing() * 2)
        self._words.setAlignment(drawing.TOP)
        layout, charts = QVBoxLayout(self), QHBoxLayout()
        question = (self._what, self._kind, self._number, self._count_label, self._count)
        layout.addLayout(fields.row_of(*question, self._run, None))
        layout.addLayout(charts, 1)
        charts.addWidget(self._histogram, 1)
        charts.addWidget(self._settling, 1)
        charts.addWidget(self._rows)
        layout.addLayout(answer := fields.row_of(self._words, self._reveal))
        answer.setStretch(0, 1)
        rules = (tr("&Dice:"), self._dice, self._target_label, self._target)
        layout.addLayout(fields.row_of(*rules, None, self.buttons))

    def _use_class_dice(self) -> None:
        if (dice := self._played_rules.scoring) != self._class_dice:
            self._class_dice = dice
            self._dice.choose(dice)

    def _on_kind_changed(self) -> None:
        usual, highest = _NUMBERS[self._kind.currentData()]
        self._number.setMaximum(highest)
        self._number.setValue(usual)
        self._prepare()

    def _start_afresh(self) -> None:
        subject = self._subject
        self._runs.show_subject(subject)
        self._count.setMaximum(subject.most_trials)
        self._count_label.setText(subject.count_label)
        self._histogram.across = subject.value_heading
        self._settling.across = subject.trials_heading
        self._target.setVisible(subject.is_whole_game)
        self._target_label.setVisible(subject.is_whole_game)
        self._experiment.runs = []
        self._prepare()

    def _prepare(self) -> None:
        """Stop any simulation, and work out the exact answer for the current settings.

        The answer stays hidden until the teacher reveals it.
        """
        self._exact = self._subject.exact(self._strategy, self._rules)
        self._run.setEnabled(self._exact is not None)
        self._reveal.setChecked(False)
        self._experiment.stop()

    def _run_or_stop(self) -> None:
        if self._experiment.running:
            self._experiment.stop()
            return
        for box in (self._number, self._count, self._target):
            box.interpretText()
        if self._exact:
            turns = 2 * self._exact.mean if self._subject.is_whole_game else 1
            batch, wanted = int(_TURNS_IN_A_BATCH / turns), self._count.value()
            self._experiment.start(
                self._subject.simulate, self._strategy, self._rules, wanted, batch
            )

    def _show_runs(self) -> None:
        run, revealed, runs = self._latest, self._revealed, self._experiment.runs
        chances = self._exact.chances if self._exact else {}
        widest = max([10, *(value for value, chance in chances.items() if chance > _RARE)])
        self._histogram.show_shares(run.shares if run else {}, chances if revealed else {}, widest)
        # The exact mean belongs to one strategy, so runs of other strategies are not drawn.
        alike = [each for each in runs if each.strategy == self._strategy]
        self._settling.show_runs(alike, revealed.mean if revealed else None)
        self._runs.show_runs(runs)
        self._words.setText(self._answer())
        running = self._experiment.running
        self._run.setText(tr("&Stop") if running else tr("&Run"))
        self._save.setEnabled(run is not None and not running)
        if self._save.isEnabled():
            announce(self, self._words.text())

    def _answer(self) -> str:
        if self._exact is None:
            text = tr("A game would take over {most} turns on average, too long to simulate.")
            return text.format(most=trials.LONGEST)
        lines = [sentences(self._subject.question, tr("Guess the answer, and then press Run."))]
        if run := self._latest:
            lines = [
                sentences(tr("Simulated result:"), self._result(run.mean, run.hits / run.trials, 2))
            ]
        if exact := self._revealed:
            lines.append(sentences(tr("Exact answer:"), self._result(exact.mean, exact.share, 4)))
        return "\n".join(lines)

    def _result(self, mean: float, share: float, decimals: int) -> str:
        return self._subject.result.format(
            mean=figures.number(mean, decimals), share=figures.number(100 * share, decimals // 2)
        )

    def _save_worksheet(self) -> None:
        way = self._strategy
        hold_at = way.total if isinstance(way, HoldAt) else _NUMBERS["hold"][0]
        games = own_games(self.classroom)
        save_worksheet(when_to_stop(self._one_turn_rules, hold_at, games), self)

    def _save_as(self) -> None:
        save_result(self, self._subject.question, self._subject.name, self._fill, self._sheet)

    def _fill(self, paper: Paper) -> None:
        is_game = self._subject.is_whole_game
        paper.paragraph(rules_name(self._rules) if is_game else variant_name(self._dice.dice))
        paper.heading(strategy_name(self._strategy))
        paper.paragraph(self._words.text())
        for chart in (self._histogram, self._settling):
            paper.chart(chart, 290)
        paper.table([self._runs.headings(), *self._runs.rows])

    def _sheet(self) -> Sheet:
        run = self._experiment.runs[-1]
        shares, exact = run.shares, self._revealed.chances if self._revealed else {}
        rows = (
            [value, run.counts[value], shares.get(value, 0.0), exact.get(value, "")]
            for value in sorted({*run.counts, *exact})
        )
        return [[*self._subject.csv_columns, "share", "exact_chance"], *rows]
