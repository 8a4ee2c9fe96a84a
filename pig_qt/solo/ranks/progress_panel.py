"""A player's rank, trophies and rank chart, for the player's own page."""

from PySide6.QtWidgets import QSizePolicy, QVBoxLayout, QWidget

from pig_qt.game import Kind
from pig_qt.game.characters import CHARACTERS
from pig_qt.models.wording.language import Context, listed
from pig_qt.solo.ranks.chart import RankChart
from pig_qt.solo.ranks.grades import Grades, ranks_of
from pig_qt.solo.ranks.shelf import TrophyShelf
from pig_qt.solo.ranks.stored import LEAST_TARGET, ranked_games
from pig_qt.solo.ranks.trophies import trophies_of
from pig_qt.solo.ranks.wording import rank_name
from pig_qt.storage.database import Database
from pig_qt.storage.seats import kind_in
from pig_qt.ui import drawing
from pig_qt.ui.labels import Line, Paragraph

tr = Context("ProgressPanel")


class ProgressPanel(QWidget):
    """Shows one player's rank, trophies and rank chart.

    The panel does not start any grading itself. After calling `show_player`, pass the panel's
    `games` to `Grades.ask`.
    """

    def __init__(self, database: Database, grades: Grades) -> None:
        super().__init__()
        self._database, self._grades = database, grades
        self._player = 0
        self._is_person = False
        self.games: dict[int, bool] = {}
        """The games that count for the rank. Each game's id maps to True if it used real dice."""
        self._heading = Line(1.25, bold=True, name="rank")
        how = tr(
            "To get a rank, finish a game of Classic Pig with a target of at least {target}, "
            "without advice or Undo."
        ).format(target=LEAST_TARGET)
        self._how_to_start = Paragraph(how, name="howToGetRank")
        self._how_to_start.setAlignment(drawing.CENTRE)
        self._how_to_start.hide()
        self._trophies, self._chart = TrophyShelf("trophies", CHARACTERS, lines=3), RankChart()
        self._trophies.hide()
        self._chart.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        self._status = Line(align=drawing.RIGHT, name="progressStatus")
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self._heading)
        layout.addWidget(self._how_to_start)
        layout.addWidget(self._trophies)
        layout.addWidget(self._chart, 1)
        layout.addWidget(self._status)
        grades.changed.connect(self._show_rank)

    def show_player(self, player: int) -> None:
        """Show a player's progress. `player` is the number that identifies them in the database.

        `player_key` returns that number. Raises `HistoryError` if the history cannot be read.
        """
        self._player, self._is_person = player, kind_in(player) is Kind.HUMAN
        self._trophies.setVisible(self._is_person)
        self._trophies.show_beaten(trophies_of(self._database, player))
        self.games = ranked_games(self._database, player) if self._is_person else {}

    def _show_rank(self) -> None:
        graded, left = self._grades.of(self._player, self.games), self._grades.left
        ranks = ranks_of(graded, self.games)[1:]
        self._chart.show_values([rank.height for rank in ranks])
        heading = tr("No rank yet")
        if ranks:
            heading = tr("Rank: {rank}").format(rank=rank_name(ranks[-1]))
        self._heading.say("" if left else heading)
        self._how_to_start.setVisible(not (ranks or left))
        self._status.say(tr("Reviewing %n more game(s)…", "", left) if left else "")
        self.setAccessibleDescription(listed([heading, self._trophies.accessibleName()]))
