"""Works out how a finished game has changed its players' ranks."""

from contextlib import suppress

from PySide6.QtCore import QObject, Signal

from pig_qt.game import Player, Record
from pig_qt.models.odds_provider import SolverPool
from pig_qt.solo.ranks import stored
from pig_qt.solo.ranks.grades import Grades, ranks_of
from pig_qt.solo.ranks.rank import Rank
from pig_qt.storage.database import Database
from pig_qt.storage.errors import HistoryError
from pig_qt.storage.seats import player_key
from pig_qt.strategy import solvable


class RankChanges(QObject):
    """Works out the players' ranks before and after a stored game, in the background.

    This grades the game, and any of their earlier games that have not been graded yet.
    """

    changed = Signal()

    def __init__(self, database: Database, solvers: SolverPool, record: Record, game: int) -> None:
        super().__init__()
        self._game = game
        self._games: dict[int, dict[int, bool]] = {}
        self.grades = Grades(database, solvers, self)
        self.players: list[Player] = []
        """The players whose rank this game counts towards, in their finishing order."""
        people = [record.players[seat] for seat in record.standings if seat in record.people]
        with suppress(HistoryError):
            # Only solved games count, because estimated odds would call some good moves mistakes.
            for player in people if solvable(record.rules) else ():
                if game in (games := stored.ranked_games(database, player_key(player))):
                    self._games[player_key(player)] = games
                    self.players.append(player)
            self.grades.ask(self._games)
        self.grades.changed.connect(self.changed)

    def of(self, player: Player) -> tuple[Rank, Rank] | None:
        """Return the player's rank before and after the game, or None until that is known."""
        if self.grades.left:
            return None
        real_dice = self._games[player_key(player)]
        graded = self.grades.of(player_key(player), real_dice)
        this = graded.pop(self._game, None)
        if this is None or not this.exact:
            return None
        *_, before, after = ranks_of(graded | {self._game: this}, real_dice)
        return before, after
