"""The page that shows the strategy map and the win chances in any position."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout

from pig_qt.coach import best_play as strategy_map
from pig_qt.coach.map_chart import BestPlayChart
from pig_qt.coach.position_form import PositionForm
from pig_qt.coach.wording import positions
from pig_qt.game import State, Variant
from pig_qt.models.odds_provider import OddsProvider, SolverPool
from pig_qt.models.wording.language import Context, sentences
from pig_qt.ui import drawing, file_dialogs
from pig_qt.ui.dialog import Fitting
from pig_qt.ui.labels import LargeParagraph, Line, Paragraph, announce
from pig_qt.ui.page import Page
from pig_qt.ui.paper import Paper
from pig_qt.ui.printing import save_document

tr = Context("StrategyMap")


class MapPage(Page):
    def __init__(self, solvers: SolverPool, state: State, own: Sequence[Variant]) -> None:
        super().__init__("mapPage", tr("Strategy Map"))
        self._form = PositionForm(state, own)
        self._chart = BestPlayChart()
        self._answer = LargeParagraph(1.2, bold=True, name="mapAnswer", lines=2)
        self._words = Paragraph(name="mapWords", lines=2)
        self._status = Line(align=drawing.LEFT, name="mapStatus")
        self._provider = OddsProvider(solvers, self)
        self._lay_out()
        self._chart.chosen.connect(self._form.point_at)
        self._form.changed.connect(self._update_position)
        self._provider.changed.connect(self._show)
        self._provider.progressed.connect(self._show_status)
        self.closed.connect(self._provider.release)
        self._update_position()

    def _lay_out(self) -> None:
        self._save = self.add_button("saveButton", tr("Save &As…"), self._save_as)
        self._words.setAlignment(drawing.TOP)
        layout, middle, bottom = QVBoxLayout(self), QHBoxLayout(), QHBoxLayout()
        layout.addWidget(self._answer)
        layout.addWidget(self._words)
        layout.addLayout(middle, 1)
        layout.addLayout(bottom)
        middle.addWidget(self._chart, 1)
        # The form scrolls, because fields for seven opponents do not fit on a short screen.
        middle.addWidget(fitting := Fitting(self, self.buttons))
        fitting.form.addWidget(self._form)
        bottom.addWidget(self._status, 1)
        bottom.addWidget(self.buttons)
        self._form.take_focus()

    def _update_position(self) -> None:
        rules = self._form.state.rules
        if rules == self._provider.rules:
            self._show()
        else:
            self._provider.ask(rules)

    def _show(self) -> None:
        state, odds = self._form.state, self._provider.odds
        best_play = strategy_map.best_play(state, odds) if odds else None
        self._chart.show_best_play(best_play)
        self._words.setText(strategy_map.column_in_words(best_play) if best_play else "")
        waiting = tr("Working out the chances…")
        self._answer.setText(positions.answer(state, odds) if odds else waiting)
        self._show_status()
        self._save.setEnabled(odds is not None)
        if odds:
            announce(self, self._answer.text())

    def _show_status(self) -> None:
        self._status.say(self._provider.status)

    def _save_as(self) -> None:
        kinds = {"png": tr("Picture"), "pdf": tr("PDF document")}
        write = partial(save_document, title=self.windowTitle(), fill=self._fill)
        proposal = Path(tr("Pig strategy map", "a file's name"))
        file_dialogs.save_file(self, tr("Save Map"), proposal, kinds, write, ("jpg", "jpeg"))

    def _fill(self, page: Paper) -> None:
        state = self._form.state
        page.paragraph(sentences(positions.setting(state), self._provider.status))
        page.chart(self._chart, 620)
        page.paragraph(positions.ringed(state))
        page.paragraph(self._answer.text(), 1.15, bold=True)
        page.paragraph(self._words.text())
