"""A review as item models: its moves, and its verdict on each player."""

from PySide6.QtCore import QObject

from pig_qt.models.text_rows import TableModel
from pig_qt.strategy import Review
from pig_qt.wording import figures
from pig_qt.wording import review as story
from pig_qt.wording.language import tr


class _ReviewTable(TableModel):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.review: Review | None = None

    def show(self, review: Review) -> None:
        self.beginResetModel()
        self.review = review
        self.endResetModel()


class MovesModel(_ReviewTable):
    """Row 0 is the start, and row N the Nth move. A screen reader gets all that the chart shows."""

    def headings(self) -> list[str]:
        return [tr("Moves")]

    def length(self) -> int:
        return len(self.review.moves) + 1 if self.review else 0

    def cell(self, row: int, column: int) -> str:
        assert self.review is not None
        marks = "★" * (row in self.review.turning_points)
        marks += story.grade_mark(self.review.moves[row - 1].grade) if row else ""
        return "  ".join(
            filter(None, [f"{row}." * (row > 0), marks, story.event(self.review, row)])
        )

    def spoken(self, row: int, column: int) -> str:
        assert self.review is not None
        chances = tr("Win chances: {chances}.").format(chances=story.chances(self.review, row))
        parts = (story.event(self.review, row), story.comment(self.review, row), chances)
        return " ".join(filter(None, parts))


class VerdictsModel(_ReviewTable):
    SCORE = 1

    def headings(self) -> list[str]:
        return [tr("Player"), tr("Score"), tr("Luck"), tr("Given away")]

    def length(self) -> int:
        return len(self.review.players) if self.review else 0

    def cell(self, row: int, column: int) -> str:
        assert self.review is not None
        record, verdict, exact = self.review.record, self.review.players[row], self.review.exact
        return (
            record.players[row].name,
            str(record.state.scores[row]),
            figures.points(verdict.luck, exact, signed=True),
            figures.points(verdict.lost, exact),
        )[column]
