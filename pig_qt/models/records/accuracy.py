"""A player's grade, game by game."""

import contextlib
from collections.abc import Generator
from functools import partial

from PySide6.QtCore import QObject, Signal

from pig_qt.game.ways import in_turns
from pig_qt.models.chunked_task import ChunkedTask
from pig_qt.models.pace import one_shot
from pig_qt.models.study.odds_provider import SolverPool
from pig_qt.models.study.review import Reviewer
from pig_qt.storage import history, ladder
from pig_qt.storage.database import Database
from pig_qt.storage.errors import HistoryError
from pig_qt.storage.history import Entry
from pig_qt.storage.ladder import Graded
from pig_qt.storage.rules_data import IN_TURNS
from pig_qt.storage.seats import player_key
from pig_qt.strategy import Review, solvable
from pig_qt.strategy.teaching.grading import grade
from pig_qt.wording.language import Context

tr = Context("Accuracy")

LATEST = 100


class AccuracyTrend(QObject):
    """Reviews a player's latest games in the background, once: the history keeps the results."""

    changed = Signal()

    def __init__(self, database: Database, solvers: SolverPool, parent: QObject) -> None:
        super().__init__(parent)
        self._database = database
        self._player = 0
        self._games: dict[int, Graded] = {}
        self._unread: list[int] = []
        self._waiting: list[Entry] = []
        self._timer = one_shot(self, self._read_next)
        self._reviewer = Reviewer(solvers, self, drafts=False)
        self._reviewer.reviewed.connect(self._on_reviewed)
        self._task = ChunkedTask(self)

    @property
    def values(self) -> list[float]:
        """The height on the ladder of each game that has a grade, oldest first."""
        return [game.height for game in self._games.values() if game.height is not None]

    @property
    def status(self) -> str:
        if left := len(self._unread) + len(self._waiting):
            return tr("Reviewing %n more game(s)…", "", left)
        if not all(game.exact for game in self._games.values()):
            return tr("Some of these figures are estimates.")
        if ungraded := len(self._games) - len(self.values):
            return tr("%n game(s) had too few real choices for a grade.", "", ungraded)
        return ""

    def follow(self, category: str, player: int) -> None:
        """Raises `HistoryError`. Only games in turns have grades."""
        self.stop()
        if not category.startswith(IN_TURNS):
            return
        self._player = player
        self._games = {g.game: g for g in ladder.grades(self._database, category, player, LATEST)}
        self._unread = [game.game for game in self._games.values() if game.real_choices is None]
        # After the window is painted, and not for each player that the arrow keys pass.
        self._timer.start(100)
        self.changed.emit()

    def stop(self) -> None:
        self._games, self._unread, self._waiting = {}, [], []
        self._timer.stop()
        self._task.stop()
        self._reviewer.stop()
        self.changed.emit()

    def _read_next(self) -> None:
        if self._unread:
            # A game that cannot be read has no place in the chart, and History says why.
            with contextlib.suppress(HistoryError):
                self._waiting.append(history.load(self._database, self._unread.pop()))
            self._timer.start(0)
        else:
            # Games with the same rules go together, so that each set-up is solved once.
            self._waiting.sort(key=lambda entry: repr(entry.record.rules))
            self._review_next()

    def _review_next(self) -> None:
        if self._waiting:
            self._reviewer.start(in_turns(self._waiting[-1].record))
        self.changed.emit()

    def _on_reviewed(self, review: Review) -> None:
        self._task.start(self._grading(review), partial(self._keep, review))

    def _grading(self, review: Review) -> Generator[float, None, list[Graded]]:
        game, seats = self._waiting[-1].id, list[Graded]()
        assert game is not None
        for seat in range(len(review.players)):
            graded = grade(review, seat, self._reviewer.odds)
            seats.append(Graded(game, len(graded.choices), graded.height, review.exact))
            yield len(seats) / len(review.players)
        return seats

    def _keep(self, review: Review, seats: list[Graded]) -> None:
        self._waiting.pop()
        keys = [*map(player_key, review.record.players)]
        if self._player in keys:
            self._games[seats[0].game] = seats[keys.index(self._player)]
        # If it is not kept, it is worked out again next time.
        if review.exact or not solvable(review.record.rules):
            with contextlib.suppress(HistoryError):
                ladder.note_grades(self._database, seats)
        self._review_next()
