"""The two experiments: what does one turn score, and how long is a game?"""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QSpinBox, QVBoxLayout

from pig_qt.classroom.lab.experiment import SEEDS, Experiment, Run, Trials
from pig_qt.classroom.lab.lab_page import FAMILIES, HIGHEST, LabPage, family_names, suit_number
from pig_qt.classroom.lab.trial_charts import Histogram, Settling
from pig_qt.classroom.lab.wording import strategy_name
from pig_qt.game import Rules
from pig_qt.models.wording import figures
from pig_qt.models.wording.language import Context, sentences
from pig_qt.strategy.lab import trials
from pig_qt.strategy.lab.trials import Exact, Plain
from pig_qt.ui import drawing, fields
from pig_qt.ui.fields import button, row_of
from pig_qt.ui.labels import Paragraph, announce
from pig_qt.ui.paper import Paper
from pig_qt.ui.rows_view import Rows
from pig_qt.ui.saving import Sheet
from pig_qt.ui.text_rows import FixedRows

tr = Context("TrialPage")

_RARE = 0.0002
"""Values that are less likely do not widen the chart."""
_BATCH = 30_000
"""Turns."""


class Subject(NamedTuple):
    """What is tried, and the words for it."""

    key: str
    tab: str
    title: str
    trials: Trials
    exact: Callable[[Plain, Rules], Exact | None]
    most: int
    label: str
    unit: str
    """What a trial is, in the plural."""
    value: str
    share: str
    result: str
    """With `mean` and `share`."""
    columns: tuple[str, str]


def one_turn() -> Subject:
    return Subject(
        *("turn", tr("One Turn"), tr("What does one turn score?")),
        *(trials.some_turns, trials.exact_turn, 1_000_000),
        *(tr("T&urns:"), tr("Turns"), tr("Points that the turn banked"), tr("No points")),
        tr("The mean is {mean} points, and {share}% of turns score nothing."),
        ("points", "turns"),
    )


def whole_games() -> Subject:
    return Subject(
        *("game", tr("Whole Games"), tr("How long is a game, and what is going first worth?")),
        *(trials.some_games, trials.exact_game, 100_000),
        *(tr("&Number of games:"), tr("Games"), tr("Turns to reach the target"), tr("First wins")),
        tr("One player needs {mean} turns on average. If two play so, the first wins {share}%."),
        ("turns", "games"),
    )


class TrialPage(LabPage):
    """Runs stay side by side until the rules change."""

    def __init__(self, subject: Subject) -> None:
        super().__init__(subject.tab, subject.title)
        self._subject, key = subject, subject.key
        self._kind = fields.choice(f"{key}Kind", family_names(), "hold")
        self._kind.setAccessibleName(tr("Strategy"))
        self._number = fields.number(f"{key}Number", range(1, HIGHEST["hold"] + 1), 20)
        self._number.setAccessibleName(tr("The strategy’s number"))
        self._count = fields.number(f"{key}Count", range(10, subject.most + 1), 100)
        self._count.setGroupSeparatorShown(True)
        self._count.setStepType(QSpinBox.StepType.AdaptiveDecimalStepType)
        self._seed = fields.number(f"{key}Seed", range(SEEDS.stop), 0)
        self._seed.setSpecialValueText(tr("Random"))
        self._seed.setToolTip(tr("The same seed gives the same turns again"))
        self._run = button(f"run{key.title()}s", tr("&Run"), self._start)
        self._reveal = fields.check(f"{key}Reveal", tr("Reveal the e&xact answer"), False)
        self._chart = Histogram(f"{key}Histogram", subject.value)
        self._settling = Settling(f"{key}Settling", subject.unit)
        self._words = Paragraph(name=f"{key}Words")
        headings = (tr("Simulated runs"), subject.unit, tr("Seed"), tr("Mean"), subject.share)
        self._runs, self._experiment = FixedRows(headings, self), Experiment(subject.trials, self)
        self._rows = Rows(self._runs, f"{key}Runs", headings[0])
        self._lay_out()
        self._kind.currentIndexChanged.connect(self._on_kind)
        self._number.valueChanged.connect(self._prepare)
        self._reveal.toggled.connect(self._show_runs)
        self._experiment.changed.connect(self._show_runs)
        self._prepare()

    @property
    def progress(self) -> float | None:
        return self._experiment.progress

    @property
    def answered(self) -> bool:
        return self._latest is not None and self.progress is None

    def reset(self) -> None:
        self._experiment.runs = []
        self._prepare()

    def stop(self) -> None:
        self._experiment.stop()

    def fill(self, page: Paper) -> None:
        page.heading(strategy_name(self._strategy))
        page.paragraph(self._words.text())
        for chart in (self._chart, self._settling):
            page.chart(chart, 290)
        page.table([self._runs.headings(), *self._runs.rows])

    def sheet(self) -> Sheet:
        run, exact = self._experiment.runs[-1], self._shown.chances if self._shown else {}
        shares = run.shares
        rows = (
            [value, run.counts[value], shares.get(value, 0.0), exact.get(value, "")]
            for value in sorted({*run.counts, *exact})
        )
        return [[*self._subject.columns, "share", "exact_chance"], *rows]

    @property
    def _strategy(self) -> Plain:
        return FAMILIES[self._kind.currentData()](self._number.value())

    @property
    def _latest(self) -> Run | None:
        """The last run, if it is of the strategy that is chosen."""
        return next((r for r in self._experiment.runs[-1:] if r.strategy == self._strategy), None)

    @property
    def _shown(self) -> Exact | None:
        return self._exact if self._reveal.isChecked() else None

    def _lay_out(self) -> None:
        self._words.setMinimumHeight(self.fontMetrics().lineSpacing() * 2)
        self._words.setAlignment(drawing.TOP)
        self._rows.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        layout, charts = QVBoxLayout(self), QHBoxLayout()
        asked = (
            self._kind,
            self._number,
            self._subject.label,
            self._count,
            tr("See&d:"),
            self._seed,
        )
        layout.addLayout(row_of(*asked, self._run, None))
        layout.addLayout(charts, 5)
        charts.addWidget(self._chart)
        charts.addWidget(self._settling)
        layout.addWidget(self._rows, 3)
        layout.addLayout(bottom := row_of(self._words, self._reveal))
        bottom.setStretch(0, 1)

    def _on_kind(self) -> None:
        suit_number(self._number, self._kind.currentData())
        self._prepare()

    def _prepare(self) -> None:
        self._exact = self._subject.exact(self._strategy, self.rules)
        self._run.setEnabled(self._exact is not None)
        self._reveal.setChecked(False)
        self._experiment.stop()

    def _start(self) -> None:
        for box in self.findChildren(QSpinBox):
            box.interpretText()
        if self._exact:
            turns = 2 * self._exact.mean if self._subject.trials is trials.some_games else 1
            wanted, seed = self._count.value(), self._seed.value()
            self._experiment.start(self._strategy, self.rules, wanted, seed, int(_BATCH / turns))
            self._rows.scrollToBottom()

    def _show_runs(self) -> None:
        run, shown, runs = self._latest, self._shown, self._experiment.runs
        likely = (
            (n for n, chance in self._exact.chances.items() if chance > _RARE)
            if self._exact
            else ()
        )
        widest = max([10, *likely])
        self._chart.show_shares(run.shares if run else {}, shown.chances if shown else {}, widest)
        self._settling.show_runs(runs, shown.mean if shown else None)
        self._runs.show([*map(_cells, runs)])
        lines = [sentences(self.title, tr("Guess, and then press Run."))]
        if run:
            lines = [sentences(tr("Simulated."), self._sum_up(run.mean, run.hits / run.trials, 2))]
        if shown:
            lines.append(
                sentences(tr("The exact answer."), self._sum_up(shown.mean, shown.share, 4))
            )
        if self._exact is None:
            text = tr("This would take over {most} turns on average: too long to play out.")
            lines = [text.format(most=trials.LONGEST)]
        self._words.setText("\n".join(lines))
        if self.answered:
            announce(self, self._words.text())
        self.changed.emit()

    def _sum_up(self, mean: float, share: float, decimals: int) -> str:
        return self._subject.result.format(
            mean=figures.number(mean, decimals), share=figures.number(100 * share, decimals // 2)
        )


def _cells(run: Run) -> list[str]:
    return [
        f"{run.number}.  {strategy_name(run.strategy)}",
        figures.count(run.trials),
        str(run.seed),
        figures.number(run.mean, 2),
        tr("{number}%").format(number=figures.number(100 * run.hits / run.trials)),
    ]
