"""Statistics for each player."""

from collections.abc import Callable

from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from pig_qt.game import Kind
from pig_qt.models.records.accuracy import AccuracyTrend
from pig_qt.models.records.statistics_rows import MeetingsModel, PlayersModel, title
from pig_qt.models.study.odds_provider import SolverPool
from pig_qt.storage import ladder, statistics
from pig_qt.storage.database import Database
from pig_qt.storage.errors import HistoryError
from pig_qt.storage.seats import Category
from pig_qt.strategy.levels import LEVELS
from pig_qt.widgets.common import drawing, fields
from pig_qt.widgets.common.labels import Card, Line
from pig_qt.widgets.common.name_dialog import NameDialog
from pig_qt.widgets.common.rows_view import Rows
from pig_qt.widgets.records.accuracy_chart import AccuracyChart
from pig_qt.widgets.records.trophies import Crowns, WinRates
from pig_qt.wording.language import Context, explain, listed
from pig_qt.wording.names import as_stored
from pig_qt.wording.results import standing

tr = Context("Rename")


class RenameDialog(NameDialog):
    def __init__(self, name: str, rename: Callable[[str], None], parent: QWidget) -> None:
        note = tr("The name changes in every game. Taking another player’s name joins the two.")
        title = tr("Rename Player")
        super().__init__(parent, "renameDialog", title, tr("&Rename"), rename, name, note)


class PlayersPage(QWidget):
    def __init__(
        self, database: Database, solvers: SolverPool, rename: Callable[[str, str], None]
    ) -> None:
        super().__init__()
        self._database, self._rename_player = database, rename
        self._totals: list[statistics.Totals] = []
        self.trouble = Card("statisticsTrouble")
        self.progress = AccuracyTrend(database, solvers, self)
        shelves: dict[str, str] = {
            Category.UNAIDED: tr("Games without help"),
            Category.HELPED: tr("Games with help"),
        }
        self._shelves = fields.choice("shelf", shelves, Category.UNAIDED)
        self._shelves.setAccessibleName(tr("Which games"))
        self._rename = QPushButton(tr("&Rename…"), autoDefault=False)
        self._rename.setObjectName("renameButton")
        self._players, self._meetings = PlayersModel(self), MeetingsModel(self)
        self._rows = Rows(self._players, "playerList", tr("Players"))
        self._rows.setItemDelegateForColumn(PlayersModel.WINS, WinRates(self._players, self._rows))
        self._left_out = Line(align=drawing.LEFT, name="leftOut")
        self._crowns = Crowns()
        self._best_turn = Line(align=drawing.LEFT, name="bestTurn")
        self._name = Line(1.25, bold=True, align=drawing.LEFT)
        self._streaks = Line(align=drawing.LEFT, name="streaks")
        self._ladder = Line(align=drawing.LEFT, name="ladder")
        self._chart = AccuracyChart()
        self._status = Line(align=drawing.RIGHT, name="progressStatus")
        self._heading = Line(name="progressHeading")
        self._lay_out()
        self.setFocusProxy(self._rows)
        self._shelves.currentIndexChanged.connect(self.reload)
        self._rows.selectionModel().currentRowChanged.connect(self._show_player)
        self._rename.clicked.connect(self._ask_for_name)
        self.progress.changed.connect(self._show_progress)

    @property
    def _shelf(self) -> Category:
        return Category(self._shelves.currentData())

    def begin(self) -> None:
        """Show the games without help, unless all there are had some."""
        self.reload()
        for shelf in (Category.HELPED, Category.UNAIDED):
            if not self._totals:
                self._shelves.setCurrentIndex(self._shelves.findData(str(shelf)))

    def reload(self) -> None:
        self._totals = []
        try:
            self._totals = statistics.players(self._database, self._shelf)
            self._say_what_is_left_out(*statistics.left_out(self._database, self._shelf))
        except HistoryError as error:
            self.trouble.say(explain(error))
        self._players.show(self._totals)
        self._rows.choose(0)
        if not self._totals:
            self._show_nobody()

    def _lay_out(self) -> None:
        layout, top, details = QVBoxLayout(self), QHBoxLayout(), QGridLayout()
        layout.addWidget(self.trouble)
        layout.addLayout(top)
        top.addWidget(self._shelves)
        top.addWidget(self._left_out, 1)
        top.addWidget(self._rename)
        layout.addWidget(self._rows, 2)
        layout.addLayout(details, 3)
        details.addWidget(self._name, 0, 0)
        details.addWidget(self._status, 0, 1)
        details.addWidget(self._crowns, 1, 0)
        details.addWidget(self._best_turn, 2, 0)
        details.addWidget(self._streaks, 3, 0)
        details.addWidget(self._ladder, 4, 0)
        details.addWidget(self._heading, 1, 1)
        details.addWidget(Rows(self._meetings, "headToHead", tr("Head to head")), 5, 0)
        details.addWidget(self._chart, 2, 1, 4, 1)
        details.setColumnStretch(0, 1)
        details.setColumnStretch(1, 1)

    def _say_what_is_left_out(self, other: int, practice: int) -> None:
        parts = []
        if other and self._shelf is Category.UNAIDED:
            parts.append(tr("%n game(s) with help", "", other))
        elif other:
            parts.append(tr("%n game(s) without help", "", other))
        if practice:
            parts.append(tr("%n practice game(s)", "", practice))
        self._left_out.say(tr("Not shown: {games}").format(games=listed(parts)) if parts else "")

    def _show_nobody(self) -> None:
        self._crowns.show_wins(0)
        self._best_turn.say("")
        self._ladder.say("")
        self._name.say(tr("No such games are finished yet"))
        self._streaks.say(tr("Practice games do not count."))
        self._meetings.show([], [])
        self._rename.setEnabled(False)
        self.progress.stop()

    def _show_player(self) -> None:
        player, database = self._totals[self._rows.currentIndex().row()], self._database
        self._name.say(title(player))
        self._crowns.show_wins(player.wins)
        self._best_turn.say(tr("Best turn ever: {points}").format(points=player.best_turn))
        self._rename.setEnabled(player.kind is Kind.HUMAN)
        try:
            streaks = statistics.streaks(database, self._shelf, player.key)
            meetings = statistics.head_to_head(database, self._shelf, player.key)
            person = player.kind is Kind.HUMAN
            self._ladder.say(
                standing(ladder.beaten(database, player.key, LEVELS)) if person else ""
            )
            self.progress.follow(self._shelf, player.key)
        except HistoryError as error:
            self.trouble.say(explain(error))
        else:
            text = tr("Wins in a row: {current} now, {longest} at best")
            self._streaks.say(text.format(**streaks._asdict()))
            self._meetings.show(meetings, self._totals)

    def _show_progress(self) -> None:
        self._chart.show_values(self.progress.values)
        self._heading.say(tr("Played like") if self.progress.values else "")
        self._status.say(self.progress.status)

    def _ask_for_name(self) -> None:
        player = self._totals[self._rows.currentIndex().row()]
        names = [each.name for each in self._totals if each.kind is Kind.HUMAN]
        dialog = RenameDialog(
            title(player), lambda new: self._rename_player(player.key, as_stored(new, names)), self
        )
        dialog.accepted.connect(self.reload)
        dialog.open()
