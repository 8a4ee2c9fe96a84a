"""Statistics for each player."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from pig_qt import solo
from pig_qt.game import Kind, Rules, Variant
from pig_qt.models.odds_provider import SolverPool
from pig_qt.models.people import People
from pig_qt.models.wording.language import Context, explain
from pig_qt.models.wording.names import category_name, titled
from pig_qt.records.statistics_rows import MeetingsModel, PlayersModel, player_of
from pig_qt.records.wins import Crowns, WinRates
from pig_qt.setup.person_dialog import PersonDialog
from pig_qt.solo import Grades, ProgressPanel, rivalry
from pig_qt.storage import statistics
from pig_qt.storage.errors import HistoryError
from pig_qt.storage.rules_data import IN_TURNS, category_of, rules_of
from pig_qt.ui import drawing, fields
from pig_qt.ui.labels import Card, Line, Paragraph
from pig_qt.ui.rows_view import Rows

tr = Context("PlayersPage")


class PlayersTab(QWidget):
    def __init__(self, people: People, solvers: SolverPool, own: Sequence[Variant]) -> None:
        """Create the tab. `own` lists the dice rules that the user has named and saved."""
        super().__init__()
        self._own = {dice: dice for dice in own}
        self._people, self._database = people, people.database
        self._everything: list[statistics.Totals] = []
        self._totals: list[statistics.Totals] = []
        self.trouble = Card("statisticsTrouble")
        self.grades = Grades(people.database, solvers, self)
        self._duels: dict[int, bool] = {}
        """Maps the id of each game against the selected opponent to whether the player won."""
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
        self._progress = ProgressPanel(people.database, self.grades)
        self._opponents = Rows(self._meetings, "headToHead", tr("Head to head"))
        self._rivalry = Paragraph(name="rivalry")
        self._rivalry.setFixedHeight(2 * self.fontMetrics().lineSpacing())
        self._opponents.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        self._lay_out()
        self.setFocusProxy(self._rows)
        self._categories.currentIndexChanged.connect(self._show_category)
        self._rows.selectionModel().currentRowChanged.connect(self._show_player)
        people.changed.connect(self._on_people)
        self._opponents.selectionModel().currentRowChanged.connect(self._ask_for_grades)
        self.grades.changed.connect(self._show_rivalry)

    @property
    def _category(self) -> str:
        return str(self._categories.currentData())

    def reload(self) -> None:
        """Reload the statistics, and list the sets of rules with the most played first.

        Games with different rules are never compared.
        """
        with self._reporting():
            self._everything = statistics.totals(self._database)
            if copies := statistics.left_out(self._database):
                self._left_out.say(
                    tr("Not counted: %n game(s) that went on from a copy", "", copies)
                )
        games = Counter[str]()
        for each in self._everything:
            games[each.category] += each.games
        with QSignalBlocker(self._categories):
            self._categories.clear()
            for category, _ in games.most_common():
                rules = rules_of(category)
                named = replace(rules, variant=self._own.get(dice := rules.scoring, dice))
                self._categories.addItem(category_name(named), category)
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
        details.addWidget(self._progress, 0, 1, 6, 1)
        details.addWidget(self._crowns, 1, 0)
        details.addWidget(self._best_turn, 2, 0)
        details.addWidget(self._streaks, 3, 0)
        details.addWidget(self._opponents, 4, 0)
        details.addWidget(self._rivalry, 5, 0)
        details.setRowStretch(4, 1)
        details.setColumnStretch(0, 1)
        details.setColumnStretch(1, 1)

    def _show_nobody(self) -> None:
        self._crowns.show_wins(0)
        self._best_turn.say("")
        self._progress.show_nobody()
        self._name.say(tr("No game is finished yet"))
        self._meetings.show([])
        self._edit.setEnabled(False)
        self.grades.stop()

    @property
    def _player(self) -> statistics.Totals:
        return self._totals[self._rows.currentIndex().row()]

    @property
    def _opponent(self) -> int | None:
        return self._meetings.opponent(self._opponents.currentIndex().row())

    def _show_player(self) -> None:
        player, database = self._player, self._database
        self._name.say(titled(player_of(player.key, self._people)))
        self._crowns.show_wins(player.wins)
        self._best_turn.say(tr("Best turn: {points}").format(points=player.best_turn))
        self._edit.setEnabled(player.kind is Kind.HUMAN)
        with self._reporting():
            streaks = statistics.streaks(database, self._category, player.key)
            text = tr("Wins in a row: {current} now, {longest} at best")
            self._streaks.say(text.format(**streaks._asdict()))
            self._progress.show_player(player.key)
            self._meetings.show(statistics.head_to_head(database, self._category, player.key))
        self._opponents.choose(0)
        if self._opponent is None:
            self._ask_for_grades()

    def _ask_for_grades(self) -> None:
        """Request grades for the selected player's games.

        Only games played in turns have grades.
        """
        key, other, self._duels = self._player.key, self._opponent, {}
        with self._reporting():
            if other is not None and self._category.startswith(IN_TURNS):
                self._duels = solo.games_between(self._database, self._category, key, other)
            self.grades.ask({key: [*self._progress.games, *self._duels]})

    def _show_rivalry(self) -> None:
        key, left = self._player.key, self.grades.left
        duels, words = self.grades.of(key, self._duels), ""
        if duels and not left:
            one, other = (player_of(each or 0, self._people) for each in (key, self._opponent))
            wins, dice = (
                sum(self._duels[game] for game in duels),
                sum(g.dice for g in duels.values()),
            )
            words = rivalry(one, other, wins, len(duels) - wins, dice)
        self._rivalry.setText(words)

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except HistoryError as error:
            self.trouble.say(explain(error))

    def _edit_person(self) -> None:
        if person := self._people.get(self._player.key):
            PersonDialog(self, self._people, person).open()
