"""When should I sit?"""

import random
from functools import partial

from PySide6.QtWidgets import QVBoxLayout

from pig_qt.classroom.lab.lab_page import CalculationPage
from pig_qt.classroom.lab.wording import strategy_name
from pig_qt.classroom.play.wording import rule_of_thumb
from pig_qt.game import ClassRules
from pig_qt.game.class_game import MOST_NAMES
from pig_qt.game.class_rules import ROUNDS
from pig_qt.models.odds_provider import SolverPool
from pig_qt.models.wording import figures
from pig_qt.models.wording.language import Context, sentences
from pig_qt.models.wording.names import rules_name
from pig_qt.strategy.lab import sitting
from pig_qt.strategy.lab.sitting import Sitting
from pig_qt.ui import fields
from pig_qt.ui.labels import Paragraph, announce
from pig_qt.ui.paper import Paper
from pig_qt.ui.rows_view import Rows
from pig_qt.ui.saving import Sheet
from pig_qt.ui.text_rows import FixedRows
from pig_qt.ui.zoom import Zoom

tr = Context("SittingPage")


class SittingPage(CalculationPage[list[Sitting]]):
    def __init__(self, solvers: SolverPool) -> None:
        super().__init__(tr("All at Once"), tr("When should I sit?"), solvers)
        self.rounds = fields.number("sittingRounds", ROUNDS, ClassRules().rounds)
        self.pupils = fields.number("sittingPupils", range(2, MOST_NAMES + 1), 28)
        headings = (
            tr("Way of sitting"),
            tr("Mean (exact)"),
            tr("Spread (exact)"),
            tr("Top (simulated)"),
        )
        self._model, self._words = FixedRows(headings, self), Paragraph(name="sittingWords")
        run = fields.button("runSitting", tr("&Run"), self._start)
        layout = QVBoxLayout(self)
        layout.addLayout(
            fields.row_of(tr("R&ounds:"), self.rounds, tr("&Pupils:"), self.pupils, run, None)
        )
        layout.addWidget(zoom := Zoom(columns=30, rows=22), 1)
        zoom.addWidget(Rows(self._model, "sittingRows", self.title))
        layout.addWidget(self._words)
        for box in (self.rounds, self.pupils):
            box.valueChanged.connect(self.reset)
        self._calculation.changed.connect(self._show_result)
        self._show_result()

    @property
    def subject(self) -> str:
        return rules_name(self._class_rules)

    def fill(self, page: Paper) -> None:
        page.paragraph(self._words.text())
        page.table([self._model.headings(), *self._model.rows])

    def sheet(self) -> Sheet:
        rows = ((strategy_name(each.way), *each[1:]) for each in self._calculation.result or ())
        return [("way", "mean", "standard_deviation", "top_simulated"), *rows]

    @property
    def _class_rules(self) -> ClassRules:
        return ClassRules(self.rounds.value(), variant=self.rules.dice)

    def _start(self) -> None:
        rules = self._class_rules
        ways = sitting.ways_for(rules.scoring, rule_of_thumb(rules))
        throw = partial(random.choice, list(rules.scoring.throws))
        self._calculation.start(sitting.sittings(ways, rules, self.pupils.value(), throw))

    def _show_result(self) -> None:
        found = self._calculation.result or []
        self._model.show(
            [
                (strategy_name(way), *map(figures.number, exact), figures.percent(top, exact=False))
                for way, *exact, top in found
            ]
        )
        words = sentences(self.title, tr("Which way scores most, and which comes top most often?"))
        if found:
            words = tr(
                "Spread is the standard deviation of the score. Top is how often a pupil has the "
                "highest score among {pupils}, alone or shared, if each of the others picks one "
                "of these ways at random. It comes from {games} games."
            ).format(pupils=self.pupils.value(), games=figures.count(sitting.GAMES))
            announce(self, words)
        self._words.setText(words)
        self.changed.emit()
