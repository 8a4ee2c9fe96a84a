"""The strategy lab: a tab for each question."""

from collections.abc import Sequence

from PySide6.QtWidgets import QProgressBar, QSizePolicy, QTabWidget, QVBoxLayout

from pig_qt.classroom.lab.curve_page import CurvePage
from pig_qt.classroom.lab.lab_page import LabPage
from pig_qt.classroom.lab.league_page import LeaguePage
from pig_qt.classroom.lab.sitting_page import SittingPage
from pig_qt.classroom.lab.trial_page import TrialPage, one_turn, whole_games
from pig_qt.game import TARGETS, Rules, Variant
from pig_qt.game.ways import AnyRules
from pig_qt.models.odds_provider import SolverPool
from pig_qt.models.people import People
from pig_qt.models.wording.language import Context
from pig_qt.ui import fields
from pig_qt.ui.fields import row_of
from pig_qt.ui.page import Page
from pig_qt.ui.paper import Paper
from pig_qt.ui.saving import save_result
from pig_qt.ui.zoom import Zoom

tr = Context("Lab")


class Lab(Page):
    def __init__(
        self, people: People, group: int, solvers: SolverPool, own: Sequence[Variant]
    ) -> None:
        """`own` are rules of the dice to offer, besides the presets."""
        super().__init__("labPage", tr("Strategy Lab"))
        self._sitting = SittingPage(solvers)
        self._pages = (
            *(TrialPage(one_turn()), TrialPage(whole_games()), self._sitting),
            *(CurvePage(solvers), LeaguePage(people, group, solvers)),
        )
        self._variant = fields.DiceChoice("labVariant", Rules().dice, own)
        self._target = fields.number("labTarget", TARGETS, Rules().target)
        self._target.setKeyboardTracking(False)
        self._tabs, self._bar = QTabWidget(), QProgressBar(textVisible=False)
        self._tabs.setObjectName("labPages")
        self._bar.setObjectName("labProgress")
        self._bar.setAccessibleName(tr("Progress"))
        self._stop = self.add_button("stopButton", tr("&Stop"), lambda: self._page.stop())
        self._save = self.add_button("saveButton", tr("Save &As…"), self._save_as)
        self._lay_out()
        self._tabs.setFocus()
        for page in self._pages:
            page.changed.connect(self._update_controls)
            self.closed.connect(page.stop)
        self._tabs.currentChanged.connect(self._update_controls)
        self._variant.currentIndexChanged.connect(self._on_rules)
        self._target.valueChanged.connect(self._on_rules)
        self._update_controls()

    def take_up(self, rules: AnyRules, pupils: int, just_played: bool) -> None:
        """Ask about this game. One that a class has `just_played` opens on its own page."""
        if isinstance(rules, Rules):
            self._target.setValue(rules.target)
        else:
            self._sitting.rounds.setValue(rules.rounds)
        if pupils > 1:
            self._sitting.pupils.setValue(pupils)
        if rules.scoring != self._variant.dice:
            self._variant.choose(rules.scoring)
        if just_played:
            self._tabs.setCurrentWidget(self._sitting)

    @property
    def _page(self) -> LabPage:
        return self._pages[self._tabs.currentIndex()]

    def _lay_out(self) -> None:
        for page in self._pages:
            self._tabs.setTabToolTip(self._tabs.addTab(page, page.tab), page.title)
        zoom = Zoom(columns=44, rows=30)
        zoom.addWidget(self._tabs)
        layout = QVBoxLayout(self)
        layout.addWidget(zoom, 1)
        game = (tr("Gam&e:"), self._variant, tr("&Target:"), self._target)
        layout.addLayout(bottom := row_of(*game, None, self.buttons))
        # It takes only spare room, so that work on a small screen never widens the window.
        self._bar.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        bottom.insertWidget(len(game) + 1, self._bar, 1)

    def _on_rules(self) -> None:
        dice = self._variant.dice
        for page in self._pages:
            page.set_rules(Rules(2, fields.limit_target(self._target, dice), dice))

    def _update_controls(self) -> None:
        progress = self._page.progress
        for widget in (self._bar, self._stop):
            widget.setVisible(progress is not None)
        self._bar.setValue(round(100 * (progress or 0)))
        self._save.setEnabled(self._page.answered)
        self._target.setEnabled(self._page is not self._sitting)

    def _save_as(self) -> None:
        page = self._page

        def fill(paper: Paper) -> None:
            paper.paragraph(page.subject)
            page.fill(paper)

        save_result(self, page.title, page.title.strip("?¿\u061f\uff1f\xa0 "), fill, page.sheet)
