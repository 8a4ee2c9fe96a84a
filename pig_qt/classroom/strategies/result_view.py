"""The screen that shows how the strategies did: their ranking, or the curve of mean points."""

from PySide6.QtWidgets import QVBoxLayout, QWidget

from pig_qt.classroom.strategies import wording
from pig_qt.classroom.strategies.contest import Contest, Measure
from pig_qt.classroom.strategies.curve import MeanCurve
from pig_qt.classroom.strategies.ranking import Ranking, RankingView
from pig_qt.models.wording.language import Context, listed, sentences
from pig_qt.ui import fields
from pig_qt.ui.labels import Paragraph, announce
from pig_qt.ui.zoom import Zoom

tr = Context("ResultView")


class ResultView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._contest: Contest | None = None
        self._ranking, self._curve = Ranking(self), MeanCurve()
        self._rows = RankingView(self._ranking)
        measures = {measure.value: name for measure, name in wording.measure_names().items()}
        self._measure = fields.choice("rankBy", measures, Measure.WINS)
        self._next = fields.button("revealPlace", tr("Reveal Ne&xt"), self._reveal_next)
        self._all = fields.button("revealRanking", tr("R&eveal All"), self._reveal_all)
        self._show_curve = fields.check("showCurve", tr("Show the c&urve"), False)
        self._words = Paragraph(name="leagueWords")
        self._zoom = Zoom(columns=29, rows=11)
        self._zoom.addWidget(self._rows)
        self._zoom.addWidget(self._curve)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addLayout(
            fields.row_of(
                tr("Rank b&y:"), self._measure, self._next, self._all, None, self._show_curve
            )
        )
        layout.addWidget(self._zoom, 1)
        layout.addWidget(self._words)
        self.setFocusProxy(self._next)
        self._measure.currentIndexChanged.connect(self._rank_again)
        self._show_curve.toggled.connect(self._update_controls)

    @property
    def measure(self) -> Measure:
        return Measure(self._measure.currentData())

    def show_contest(self, contest: Contest) -> None:
        """Show a new result, with the whole ranking still hidden."""
        self._contest = contest
        self._curve.show_contest(contest)
        self._ranking.start(contest.ranking(self.measure))
        self._show_curve.setChecked(False)
        self._update_controls()

    def _rank_again(self) -> None:
        if self._contest:
            places = self._contest.ranking(self.measure)
            self._ranking.start(places, revealed=not self._ranking.hidden)
            self._update_controls()

    def _reveal_next(self) -> None:
        self._ranking.reveal_next()
        self._point_at_latest()

    def _reveal_all(self) -> None:
        self._ranking.reveal_all()
        self._point_at_latest()

    def _point_at_latest(self) -> None:
        latest = 1 if self._ranking.hidden else 0
        self._rows.choose(latest)
        self._rows.scrollToTop()
        if not self._ranking.hidden:
            # Otherwise the focus would pass to another button, and an extra Enter would press it.
            self._rows.setFocus()
        self._update_controls()
        announce(self, listed(self._ranking.rows[latest]))

    def _update_controls(self) -> None:
        curve = self._show_curve.isChecked()
        self._zoom.setCurrentWidget(self._curve if curve else self._rows)
        self._measure.setEnabled(not curve)
        for button in (self._next, self._all):
            button.setEnabled(bool(self._ranking.hidden) and not curve)
        if self._contest:
            measure = Measure.MEAN if curve else self.measure
            ties = "" if curve else wording.about_ties()
            self._words.setText(sentences(wording.explanation(self._contest, measure), ties))
