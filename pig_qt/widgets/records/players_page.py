"""Statistics for each player."""

from collections import Counter

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from pig_qt.game import Kind, Rules
from pig_qt.models.people import People
from pig_qt.models.records.accuracy import AccuracyTrend
from pig_qt.models.records.statistics_rows import MeetingsModel, PlayersModel, player_of
from pig_qt.models.study.odds_provider import SolverPool
from pig_qt.storage import ladder, statistics
from pig_qt.storage.errors import HistoryError
from pig_qt.storage.rules_data import IN_TURNS, category_of, rules_of
from pig_qt.strategy.levels import LEVELS
from pig_qt.widgets.common import drawing, fields
from pig_qt.widgets.common.labels import Card, Line
from pig_qt.widgets.common.rows_view import Rows
from pig_qt.widgets.people.person_dialog import PersonDialog
from pig_qt.widgets.records.accuracy_chart import AccuracyChart
from pig_qt.widgets.records.trophies import Crowns, WinRates
from pig_qt.wording.language import Context, explain
from pig_qt.wording.names import category_name
from pig_qt.wording.results import standing

tr = Context("PlayersPage")


class PlayersPage(QWidget):
    def __init__(self, people: People, solvers: SolverPool) -> None:
        super().__init__()
        self._people, self._database = people, people.database
        self._everything: list[statistics.Totals] = []
        self._totals: list[statistics.Totals] = []
        self.trouble = Card("statisticsTrouble")
        self.progress = AccuracyTrend(people.database, solvers, self)
        self._categories = fields.choice("category", {}, "")
        self._categories.setAccessibleName(tr("Which games"))
        self._edit = fields.button("editPersonButton", tr("&Edit…"), self._edit_person)
        self._players, self._meetings = PlayersModel(people, self), MeetingsModel(people, self)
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
        self._categories.currentIndexChanged.connect(self._show_category)
        self._rows.selectionModel().currentRowChanged.connect(self._show_player)
        people.changed.connect(self._on_people)
        self.progress.changed.connect(self._show_progress)

    @property
    def _category(self) -> str:
        return str(self._categories.currentData())

    def reload(self) -> None:
        """Games by unlike rules are never set against each other. The most played come first."""
        try:
            self._everything = statistics.totals(self._database)
            if copies := statistics.left_out(self._database):
                self._left_out.say(
                    tr("Not counted: %n game(s) that went on from a copy", "", copies)
                )
        except HistoryError as error:
            self.trouble.say(explain(error))
        games = Counter[str]()
        for each in self._everything:
            games[each.category] += each.games
        with QSignalBlocker(self._categories):
            self._categories.clear()
            for category, _ in games.most_common():
                self._categories.addItem(category_name(rules_of(category)), category)
        self._categories.setVisible(bool(games.keys() - {category_of(Rules())}))
        self._show_category()

    def _show_category(self) -> None:
        self._totals = statistics.within(self._everything, self._category)
        self._players.show(self._totals)
        self._rows.choose(0)
        if not self._totals:
            self._show_nobody()

    def _on_people(self) -> None:
        self._players.refresh()
        if self._totals:
            self._show_player()

    def _lay_out(self) -> None:
        layout, top, details = QVBoxLayout(self), QHBoxLayout(), QGridLayout()
        layout.addWidget(self.trouble)
        layout.addLayout(top)
        top.addWidget(self._categories)
        top.addWidget(self._left_out, 1)
        top.addWidget(self._edit)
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

    def _show_nobody(self) -> None:
        self._crowns.show_wins(0)
        self._best_turn.say("")
        self._ladder.say("")
        self._name.say(tr("No game is finished yet"))
        self._meetings.show([])
        self._edit.setEnabled(False)
        self.progress.stop()

    def _show_player(self) -> None:
        player, database = self._totals[self._rows.currentIndex().row()], self._database
        self._name.say(player_of(player.key, self._people).name)
        self._crowns.show_wins(player.wins)
        self._best_turn.say(tr("Best turn with no help: {points}").format(points=player.best_turn))
        self._edit.setEnabled(player.kind is Kind.HUMAN)
        try:
            streaks = statistics.streaks(database, self._category, player.key)
            meetings = statistics.head_to_head(database, self._category, player.key)
            person = player.kind is Kind.HUMAN and self._category.startswith(IN_TURNS)
            self._ladder.say(
                standing(ladder.beaten(database, player.key, LEVELS)) if person else ""
            )
            self.progress.follow(self._category, player.key)
        except HistoryError as error:
            self.trouble.say(explain(error))
        else:
            text = tr("Wins in a row: {current} now, {longest} at best")
            self._streaks.say(text.format(**streaks._asdict()))
            self._meetings.show(meetings)

    def _show_progress(self) -> None:
        self._chart.show_values(self.progress.values)
        self._heading.say(tr("Played like") if self.progress.values else "")
        self._status.say(self.progress.status)

    def _edit_person(self) -> None:
        if person := self._people.get(self._totals[self._rows.currentIndex().row()].key):
            PersonDialog(self, self._people, person).open()
