"""What does one turn score?"""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPalette, QPen
from PySide6.QtWidgets import QSpinBox, QVBoxLayout

from pig_qt.models.lab.experiment import SEEDS, TURNS, Experiment
from pig_qt.strategy.lab.strategies import HoldAt, RollTimes
from pig_qt.strategy.lab.studies import mean_of
from pig_qt.widgets.common import colours, drawing, fields
from pig_qt.widgets.common.fields import button, row_of
from pig_qt.widgets.common.labels import Paragraph, announce
from pig_qt.widgets.common.page import Page
from pig_qt.widgets.common.plot import Axis, Chart, Plot, Swatch, patch
from pig_qt.widgets.common.saving import Sheet
from pig_qt.widgets.lab.lab_page import (
    FAMILIES,
    HIGHEST,
    LabPage,
    family_names,
    suit_number,
)
from pig_qt.wording import figures
from pig_qt.wording.lab import strategy_name
from pig_qt.wording.language import Context, listed, sentences

tr = Context("TurnPage")


_RARE = 0.0002
"""Scores that are less likely do not widen the chart."""


class Histogram(Chart):
    def __init__(self) -> None:
        super().__init__("histogram", tr("Histogram of what the turns scored"))
        self.show_shares({}, {}, 30)

    def show_shares(self, seen: dict[int, float], exact: dict[int, float], widest: int) -> None:
        self._seen, self._exact, self._widest = seen, exact, max([widest, *seen])
        item = tr("{score}: {share}")
        shares = ((s, figures.percent(share, True, 1)) for s, share in sorted(seen.items()))
        self.setAccessibleDescription(listed(item.format(score=s, share=p) for s, p in shares))
        self.update()

    def axes(self) -> tuple[Axis, Axis]:
        highest = max([0.1, *self._seen.values(), *self._exact.values()]) if self._seen else 1
        share = partial(figures.percent, exact=True, decided=True)
        return (
            Axis(tr("Points that the turn banked"), -0.9, self._widest + 0.9),
            Axis(tr("Share of turns"), 0, min(1, round(highest + 0.07, 1)), share, 0.01),
        )

    def draw(self, painter: QPainter, plot: Plot) -> None:
        blue = colours.player_colour(1, plot.palette)
        for score, share in self._seen.items():
            bar = QRectF(plot.at(score - 0.42, share), plot.at(score + 0.42, 0))
            painter.fillRect(
                bar.adjusted(0, min(0, bar.height() - 1), max(0, 1 - bar.width()), 0), blue
            )
        key: list[tuple[Swatch, str]] = [(patch(blue), tr("The experiment"))]
        if self._exact:
            side = max(4, min(plot.unit * 0.7, (plot.at(1, 0) - plot.at(0, 0)).x()))
            for score, chance in self._exact.items():
                if score <= self._widest:
                    _draw_dot(painter, drawing.square(plot.at(score, chance), side), plot.palette)
            key.append((partial(_draw_dot, palette=plot.palette), tr("The exact chance")))
        plot.draw_key(painter, key)


def _draw_dot(painter: QPainter, box: QRectF, palette: QPalette) -> None:
    painter.setPen(QPen(colours.ink(palette), 1))
    painter.setBrush(colours.CROWN)
    painter.drawEllipse(box)


class TurnPage(LabPage):
    def __init__(self) -> None:
        super().__init__(tr("What does one turn score?"))
        self._kind = fields.choice("turnKind", family_names(), "hold")
        self._kind.setAccessibleName(tr("Strategy"))
        self._number = fields.number("turnNumber", range(1, HIGHEST["hold"] + 1), 20)
        self._number.setAccessibleName(tr("The strategy’s number"))
        self._turns = fields.number("turnCount", TURNS, 100)
        self._turns.setGroupSeparatorShown(True)
        self._turns.setStepType(QSpinBox.StepType.AdaptiveDecimalStepType)
        self._seed = fields.number("turnSeed", range(SEEDS.stop), 0)
        self._seed.setSpecialValueText(tr("Random"))
        self._seed.setToolTip(tr("The same seed gives the same turns again"))
        self._run = button("runTurns", tr("&Run"))
        self._reveal = fields.check("revealExact", tr("Reveal the e&xact answer"), False)
        self._chart, self._words = Histogram(), Paragraph(name="turnWords")
        self._experiment = Experiment(self._strategy, self.rules, self)
        self._lay_out()
        self._kind.currentIndexChanged.connect(self._on_kind)
        self._number.valueChanged.connect(self.reset)
        self._run.clicked.connect(self._start)
        self._reveal.toggled.connect(self._follow)
        self._experiment.changed.connect(self._follow)
        self.reset()

    @property
    def progress(self) -> float | None:
        experiment = self._experiment
        return experiment.turns / experiment.wanted if experiment.running else None

    @property
    def answered(self) -> bool:
        return bool(self._experiment.counts) and not self._experiment.running

    def reset(self) -> None:
        self._reveal.setChecked(False)
        self._experiment.prepare(self._strategy, self.rules)

    def stop(self) -> None:
        self._experiment.stop()

    def fill(self, page: Page) -> None:
        page.write(strategy_name(self._strategy), 1.35, bold=True)
        page.write(self._words.text())
        page.chart(self._chart, 400)
        percent = partial(figures.percent, exact=True, decimals=2)
        shares, counts, exact = self._experiment.shares, self._experiment.counts, self._shown_exact
        headings = [tr("Points"), tr("Turns"), tr("Share"), *([tr("Exact")] if exact else [])]
        rows = [
            [str(s), str(counts[s]), percent(shares[s]), *([percent(exact[s])] if exact else [])]
            for s in sorted(counts)
        ]
        page.ranking([headings, *rows], page.rest.height())

    def sheet(self) -> Sheet:
        shares, counts, exact = self._experiment.shares, self._experiment.counts, self._shown_exact
        rows = (
            [s, counts.get(s, 0), shares.get(s, 0.0), exact.get(s, "")]
            for s in sorted({*counts, *exact})
        )
        return [["points", "turns", "share", "exact_chance"], *rows]

    @property
    def _strategy(self) -> HoldAt | RollTimes:
        return FAMILIES[self._kind.currentData()](self._number.value())

    @property
    def _shown_exact(self) -> dict[int, float]:
        return self._experiment.exact if self._reveal.isChecked() else {}

    def _lay_out(self) -> None:
        self._words.setMinimumHeight(self.fontMetrics().lineSpacing() * 2)
        self._words.setAlignment(drawing.TOP)
        layout = QVBoxLayout(self)
        fields_ = (self._kind, self._number, tr("T&urns:"), self._turns, tr("S&eed:"), self._seed)
        layout.addLayout(row_of(*fields_, self._run, None))
        layout.addWidget(self._chart, 1)
        layout.addWidget(self._words)
        layout.addWidget(self._reveal)

    def _on_kind(self) -> None:
        suit_number(self._number, self._kind.currentData())
        self.reset()

    def _start(self) -> None:
        for box in self.findChildren(QSpinBox):
            box.interpretText()
        self._experiment.start(self._turns.value(), self._seed.value())

    def _follow(self) -> None:
        experiment, exact = self._experiment, self._shown_exact
        widest = max(s for s, chance in experiment.exact.items() if chance > _RARE or not s)
        self._chart.show_shares(experiment.shares, exact, max(10, widest))
        lines = [tr("What do you expect? Then press Run.")]
        if experiment.counts:
            run = tr("{turns} turns, with the seed {seed}.")
            turns = figures.locale().toString(experiment.turns)
            lines = [
                sentences(run.format(turns=turns, seed=experiment.seed), _sum_up(experiment.shares))
            ]
        if exact:
            lines.append(sentences(tr("The exact answer."), _sum_up(exact, decimals=4)))
        self._words.setText("\n".join(lines))
        if self.answered:
            announce(self, self._words.text())
        self.changed.emit()


def _sum_up(shares: dict[int, float], decimals: int = 2) -> str:
    text = tr("The mean is {mean} points, and {share}% of turns score nothing.")
    mean, share = figures.number(mean_of(shares), decimals), 100 * shares.get(0, 0)
    return text.format(mean=mean, share=figures.number(share, decimals // 2))
