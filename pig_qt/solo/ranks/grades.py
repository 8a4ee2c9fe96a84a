"""Grades how well the players chose in stored games. Ranks are worked out from these grades."""

from collections.abc import Collection, Generator, Iterable, Mapping
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QObject, Signal

from pig_qt.coach import Errors, Reviewer, dice_share, grade
from pig_qt.game import Record
from pig_qt.models.chunked_task import ChunkedTask
from pig_qt.models.odds_provider import SolverPool
from pig_qt.models.pace import one_shot
from pig_qt.solo.ranks import stored
from pig_qt.solo.ranks.rank import Played, Rank, ranks
from pig_qt.solo.ranks.stored import Graded
from pig_qt.storage import history
from pig_qt.storage.database import Database
from pig_qt.storage.errors import HistoryError
from pig_qt.storage.history import Entry
from pig_qt.storage.seats import player_key
from pig_qt.strategy import Review, solvable


def ranks_of(games: Mapping[int, Graded], real_dice: Mapping[int, bool]) -> list[Rank]:
    return ranks(
        Played(g.real_choices, Errors(g.lost, g.stake, g.steady), g.height, real_dice[game])
        for game, g in games.items()
        if g.exact
    )


class Grades(QObject):
    """Reviews games in the background, and stores the results so that each is reviewed once."""

    changed = Signal()

    def __init__(self, database: Database, solvers: SolverPool, parent: QObject) -> None:
        super().__init__(parent)
        self._database = database
        self._known: dict[tuple[int, int], Graded] = {}
        """The grades found so far, by the player's key and the game's id."""
        self._unread: set[int] = set()
        self._waiting: list[Entry] = []
        self._timer = one_shot(self, self._read_next)
        self._reviewer = Reviewer(solvers, self, drafts=False)
        self._reviewer.reviewed.connect(self._on_reviewed)
        self._task = ChunkedTask(self)

    @property
    def left(self) -> int:
        """How many games are still to be reviewed."""
        return len(self._unread) + len(self._waiting)

    def of(self, player: int, games: Iterable[int]) -> dict[int, Graded]:
        """Return the player's grades, by game id. Games that are not reviewed yet are left out."""
        return {game: self._known[player, game] for game in games if (player, game) in self._known}

    def ask(self, wanted: Mapping[int, Collection[int]]) -> None:
        """Start grading the games in `wanted`, and cancel any grading that is in progress.

        `wanted` maps each player's key to the ids of their games. Raises `HistoryError`.
        """
        self.stop()
        for player, games in wanted.items():
            found = stored.grades(self._database, player, games)
            self._known |= {(player, game): graded for game, graded in found.items()}
            self._unread |= {game for game in games if (player, game) not in self._known}
        # Wait until the window is painted, and skip players that the arrow keys only pass over.
        self._timer.start(100)
        self.changed.emit()

    def stop(self) -> None:
        self._unread, self._waiting = set(), []
        self._timer.stop()
        self._task.stop()
        self._reviewer.stop()

    def _read_next(self) -> None:
        if self._unread:
            # A game that cannot be read is left out, and History says why.
            with suppress(HistoryError):
                self._waiting.append(history.load(self._database, self._unread.pop()))
            self._timer.start(0)
        else:
            # Group the games by their rules, so that each set of rules is solved once.
            self._waiting.sort(key=lambda entry: repr(entry.record.rules))
            self._review_next()

    def _review_next(self) -> None:
        if self._waiting:
            record = self._waiting[-1].record
            assert isinstance(record, Record), "only games in turns are graded"
            self._reviewer.start(record)
        self.changed.emit()

    def _on_reviewed(self, review: Review) -> None:
        self._task.start(self._grading(review), partial(self._keep, review))

    def _grading(self, review: Review) -> Generator[float, None, list[Graded]]:
        seats = []
        for seat in range(len(review.players)):
            choices, _, height, errors = grade(review, seat, self._reviewer.odds)
            seats.append(
                Graded(len(choices), height, review.exact, *errors, dice_share(review, seat))
            )
            yield len(seats) / len(review.players)
        return seats

    def _keep(self, review: Review, seats: list[Graded]) -> None:
        game = self._waiting.pop().id or 0
        for player, graded in zip(review.record.players, seats, strict=True):
            self._known[player_key(player), game] = graded
        # A grade that is not stored is worked out again next time.
        if review.exact or not solvable(review.record.rules):
            with suppress(HistoryError):
                stored.note_grades(self._database, game, seats)
        self._review_next()
