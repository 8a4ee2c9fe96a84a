"""The Statistics window."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTabWidget, QVBoxLayout, QWidget

from pig_qt.models.study.odds_provider import SolverPool
from pig_qt.storage import statistics
from pig_qt.storage.database import Database
from pig_qt.storage.errors import HistoryError
from pig_qt.storage.history import Source
from pig_qt.widgets.common.dialog import Dialog
from pig_qt.widgets.common.labels import Paragraph
from pig_qt.widgets.records.faces_chart import FacesChart
from pig_qt.widgets.records.players_page import PlayersPage
from pig_qt.wording import fairness
from pig_qt.wording.language import Context, explain

tr = Context("Statistics")


class StatisticsDialog(Dialog):
    def __init__(
        self,
        database: Database,
        solvers: SolverPool,
        rename: Callable[[str, str], None],
        parent: QWidget,
    ) -> None:
        super().__init__(parent, "statisticsDialog", tr("Statistics"))
        players = PlayersPage(database, solvers, rename)
        tabs = QTabWidget()
        tabs.setObjectName("statisticsPages")
        tabs.addTab(players, tr("&Players"))
        self.add_dismissal()
        layout = QVBoxLayout(self)
        layout.addWidget(tabs)
        layout.addWidget(self.buttons)
        self.resize_in_lines(48, 34)
        players.setFocus()
        self.finished.connect(players.progress.stop)
        try:
            counts = statistics.face_counts(database)
        except HistoryError as error:
            players.trouble.say(explain(error))
        else:
            tabs.addTab(_dice_page(counts), tr("Are the &dice fair?"))
            players.begin()


def _dice_page(counts: dict[Source, list[int]]) -> QWidget:
    page, chart = QWidget(), FacesChart()
    chart.show_counts(counts)
    layout = QVBoxLayout(page)
    layout.addWidget(chart, 1)
    verdicts = [
        tr("{source}: {verdict}").format(
            source=fairness.source_name(source), verdict=fairness.verdict(faces)
        )
        for source, faces in counts.items()
        if sum(faces)
    ] or [tr("Nobody has rolled yet.")]
    note = tr("Each die counts as a roll. Only a mistyped face of real dice is ever taken back.")
    text = Paragraph("\n".join([*verdicts, note]), name="diceVerdict")
    layout.addWidget(text)
    # A tab of labels alone would give a screen reader nothing to land on.
    chart.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    chart.setAccessibleDescription(f"{text.text()} {chart.accessibleDescription()}")
    return page
