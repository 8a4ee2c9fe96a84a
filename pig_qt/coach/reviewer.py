"""Reviews a game without freezing the window, and provides table models of the review."""

from __future__ import annotations

from collections.abc import Generator, Sequence

from PySide6.QtCore import QObject, Signal

from pig_qt import strategy
from pig_qt.coach.wording import review as review_text
from pig_qt.game import Player, Record
from pig_qt.models.chunked_task import ChunkedTask
from pig_qt.models.odds_provider import OddsProvider, SolverPool
from pig_qt.models.wording import figures
from pig_qt.models.wording.language import Context, sentences
from pig_qt.models.wording.names import titled
from pig_qt.strategy import Odds, Review
from pig_qt.ui.text_rows import TextRows

tr = Context("Reviewer")


class Reviewer(QObject):
    """Reviews a game in the background.

    By default it makes a first review with estimated odds, and a second when the solver finishes.
    """

    reviewed = Signal(object)
    progressed = Signal()

    def __init__(self, solvers: SolverPool, parent: QObject, drafts: bool = True) -> None:
        """Create a reviewer.

        If `drafts` is true, it makes a first review with estimated odds while the solver runs. If
        `drafts` is false, it waits for the solver to finish.
        """
        super().__init__(parent)
        self._drafts = drafts
        self._record: Record | None = None
        self._task = ChunkedTask(self)
        self._task.progressed.connect(self.progressed)
        self._provider = OddsProvider(solvers, self)
        self._provider.changed.connect(self._restart)
        self._provider.progressed.connect(self.progressed)

    @property
    def status(self) -> str:
        if self._record and self._task.busy and self._task.done * len(self._record.moves) > 500:
            text = tr("Reviewing the game ({percent}%)…")
            return text.format(percent=int(100 * self._task.done))
        return self._provider.status

    @property
    def odds(self) -> Odds:
        """The odds that were used for the latest review."""
        assert self._provider.odds is not None
        return self._provider.odds

    def start(self, record: Record) -> None:
        self._record = record
        self._provider.ask(record.rules)
        self._restart()

    def stop(self) -> None:
        self._record = None
        self._provider.release()

    def _restart(self) -> None:
        self._task.stop()
        odds = self._provider.odds
        if self._record and odds and (self._drafts or not self._provider.solving):
            self._task.start(_reviewing(self._record, odds), self.reviewed.emit)


def _reviewing(record: Record, odds: Odds) -> Generator[float, None, strategy.Review]:
    judged = []
    for step in record.steps:
        judged.append(strategy.judge(step, odds))
        yield len(judged) / len(record.moves)
    return strategy.Review.of(record, odds, judged)


class _ReviewRows(TextRows):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.review: Review | None = None

    def show(self, review: Review) -> None:
        self.beginResetModel()
        self.review = review
        self.endResetModel()


class MovesModel(_ReviewRows):
    """Lists the game's moves, with the start of the game as row 0.

    The list also gives screen readers the same information as the chart of win chances.
    """

    young = False
    """Whether the review is for a young player. If so, screen readers get no percentages."""

    def headings(self) -> list[str]:
        return [tr("Moves")]

    def length(self) -> int:
        return len(self.review.moves) + 1 if self.review else 0

    def cell(self, row: int, column: int) -> str:
        assert self.review is not None
        if not row:
            return review_text.event(self.review, row)
        star = "★" if row in self.review.turning_points else ""
        marks = star + review_text.grade_mark(self.review.moves[row - 1].grade)
        return "  ".join(filter(None, [f"{row}.", marks, review_text.event(self.review, row)]))

    def spoken(self, row: int, column: int) -> str:
        assert self.review is not None
        chances = tr("Win chances: {chances}.").format(
            chances=review_text.chances(self.review, row)
        )
        return sentences(
            review_text.event(self.review, row),
            review_text.comment(self.review, row, self.young),
            "" if self.young else chances,
        )


class VerdictsModel(_ReviewRows):
    def headings(self) -> list[str]:
        return [tr("Player"), tr("Score"), tr("Luck"), tr("Mistakes")]

    def length(self) -> int:
        return len(self.review.players) if self.review else 0

    def pictured(self, row: int, column: int) -> Sequence[Player]:
        return [self.review.record.players[row]] if self.review and not column else ()

    def cell(self, row: int, column: int) -> str:
        assert self.review is not None
        record, verdict, exact = self.review.record, self.review.players[row], self.review.exact
        return (
            titled(record.players[row]),
            str(record.state.scores[row]),
            figures.points(verdict.luck, exact, signed=True),
            figures.points(verdict.lost, exact),
        )[column]
