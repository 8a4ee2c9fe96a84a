"""Which number is best?"""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy, QVBoxLayout

from pig_qt.classroom.lab import wording as lab_text
from pig_qt.classroom.lab.lab_page import (
    FAMILIES,
    HIGHEST,
    CalculationPage,
    family_names,
    suit_number,
)
from pig_qt.game import Kind
from pig_qt.models.odds_provider import SolverPool
from pig_qt.models.wording import figures
from pig_qt.models.wording.language import Context
from pig_qt.models.wording.names import kind_name
from pig_qt.strategy.lab import studies
from pig_qt.strategy.lab.strategies import HoldAt, RollTimes
from pig_qt.strategy.lab.studies import Point
from pig_qt.strategy.levels import LEVELS
from pig_qt.ui import colours, drawing, fields
from pig_qt.ui.fields import button, row_of
from pig_qt.ui.labels import Paragraph, announce
from pig_qt.ui.paper import Paper
from pig_qt.ui.plot import Axis, Chart, Plot, stroke
from pig_qt.ui.saving import Sheet

tr = Context("CurvePage")


def peaks(values: dict[int, float]) -> list[int]:
    highest = max(values.values(), default=0)
    return [number for number, value in values.items() if value > highest - 1e-9]


class Curve(Chart):
    """One figure over the strategy's number. Its peak has a star, and the other's a faint line."""

    def __init__(self, name: str, title: str, colour: int, label: Callable[[float], str]) -> None:
        super().__init__(name, title)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._title, self._colour, self._label = title, colour, label
        self.show_values("", {}, [])

    def show_values(self, across: str, values: dict[int, float], other_peaks: list[int]) -> None:
        self._across, self._values, self._other_peaks = across, values, other_peaks
        self.update()

    def axes(self) -> tuple[Axis, Axis]:
        highest = max(self._values.values(), default=0.5)
        return (
            Axis(self._across, 0, max(self._values, default=100)),
            Axis("", 0, highest * 1.18, self._label, 0.01 if highest <= 1 else 1, room_for="100 %"),
        )

    def draw(self, painter: QPainter, plot: Plot) -> None:
        pen = plot.line_pen(colours.player_colour(self._colour, plot.palette))
        key = [(stroke(pen), self._title)]
        faint = plot.line_pen(colours.ink(plot.palette, 0.55), Qt.PenStyle.DotLine)
        for number in self._other_peaks[:1]:
            plot.draw_marker(painter, number, faint)
        painter.setPen(pen)
        painter.drawPolyline([plot.at(number, value) for number, value in self._values.items()])
        if best := peaks(self._values):
            star = partial(drawing.draw_star, palette=plot.palette)
            star(painter, drawing.square(plot.at(best[0], self._values[best[0]]), plot.unit))
            key.append((star, tr("Highest at {numbers}").format(numbers=lab_text.numbers(best))))
            key.append((stroke(faint), tr("The other curve’s peak")))
        plot.draw_key(painter, key)


class CurvePage(CalculationPage[list[Point]]):
    def __init__(self, solvers: SolverPool) -> None:
        super().__init__(tr("Best Number"), tr("Which number is best?"), solvers)
        kinds = family_names()
        self._kind = fields.choice("curveKind", kinds, "hold")
        levels = {level.value: kind_name(level) for level in LEVELS}
        self._opponent = fields.choice("curveOpponent", kinds | levels, "hold")
        self._number = fields.number("opponentNumber", range(1, HIGHEST["hold"] + 1), 20)
        self._number.setAccessibleName(tr("The opponent’s number"))
        self._run = button("runCurve", tr("&Run"))
        percent = partial(figures.percent, exact=True, decided=True)
        self._means = Curve("meanCurve", tr("Mean points a turn"), 1, "{:g}".format)
        self._chances = Curve("chanceCurve", tr("Chance to win"), 0, percent)
        self._words = Paragraph(name="curveWords")
        self._words.setMinimumHeight(self.fontMetrics().lineSpacing() * 2)
        self._words.setAlignment(drawing.TOP)
        self._shown: object = ()

        layout = QVBoxLayout(self)
        against = (tr("Agai&nst:"), self._opponent, self._number)
        layout.addLayout(row_of(tr("Tr&y every:"), self._kind, *against, self._run, None))
        for chart in (self._means, self._chances):
            layout.addWidget(chart, 1)
        layout.addWidget(self._words)
        self._kind.currentIndexChanged.connect(self.reset)
        self._opponent.currentIndexChanged.connect(self._on_opponent)
        self._number.valueChanged.connect(self.reset)
        self._run.clicked.connect(self._start)
        self._calculation.changed.connect(self._show_result)
        self._show_result()

    def reset(self) -> None:
        self._shown = ()
        super().reset()

    def fill(self, page: Paper) -> None:
        page.paragraph(self._words.text(), 1.15)
        for chart in (self._means, self._chances):
            page.chart(chart, 340)

    def sheet(self) -> Sheet:
        number = "hold_at" if self._kind.currentData() == "hold" else "rolls"
        return [[number, "mean_points", "chance_to_win"], *(self._calculation.result or ())]

    @property
    def _rival(self) -> HoldAt | RollTimes | Kind:
        chosen = self._opponent.currentData()
        return FAMILIES[chosen](self._number.value()) if chosen in FAMILIES else Kind(chosen)

    def _on_opponent(self) -> None:
        chosen = self._opponent.currentData()
        self._number.setVisible(chosen in FAMILIES)
        if chosen in FAMILIES:
            suit_number(self._number, chosen)
        self.reset()

    def _start(self) -> None:
        kind = self._kind.currentData()
        numbers = range(1, min(HIGHEST[kind], self.rules.target) + 1)
        work = partial(studies.curve, FAMILIES[kind], numbers, self._rival, self.rules)
        if self._rival is Kind.PERFECT:
            self._calculation.start_with_odds(self.rules, work)
        else:
            self._calculation.start(work())

    def _show_result(self) -> None:
        if self._shown is not (result := self._calculation.result):
            self._shown = result
            self._show(result or [])
        self.changed.emit()

    def _show(self, points: list[Point]) -> None:
        means, chances = ({p.number: p[part] for p in points} for part in (1, 2))
        self._means.show_values(self._kind.currentText(), means, peaks(chances))
        self._chances.show_values(self._kind.currentText(), chances, peaks(means))
        if not points:
            self._words.setText(
                tr("Which number scores most? Which wins most? Guess, and press Run.")
            )
            return
        richest, strongest = peaks(means), peaks(chances)
        lines = (
            tr("The most points a turn: {mean}, at {numbers}.").format(
                mean=figures.number(means[richest[0]], 3), numbers=lab_text.numbers(richest)
            ),
            tr(
                "The best chance against “{opponent}”, going first or second: "
                "{chance}, at {numbers}."
            ).format(
                opponent=lab_text.strategy_name(self._rival),
                chance=figures.percent(chances[strongest[0]], self._calculation.exact, 2),
                numbers=lab_text.numbers(strongest),
            ),
        )
        self._words.setText("\n".join(lines))
        announce(self, self._words.text())
