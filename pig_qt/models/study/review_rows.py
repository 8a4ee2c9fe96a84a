"""A review as item models: its moves, and its verdict on each player."""

from PySide6.QtCore import QObject

from pig_qt.models.text_rows import TextRows
from pig_qt.strategy import Review
from pig_qt.wording import figures
from pig_qt.wording import review as review_text
from pig_qt.wording.language import Context, sentences
from pig_qt.wording.names import shown

tr = Context("ReviewRows")


class _ReviewRows(TextRows):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.review: Review | None = None

    def show(self, review: Review) -> None:
        self.beginResetModel()
        self.review = review
        self.endResetModel()


class MovesModel(_ReviewRows):
    """The moves: row 0 is the start. A screen reader gets from it all that the chart shows."""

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
            review_text.event(self.review, row), review_text.comment(self.review, row), chances
        )


class VerdictsModel(_ReviewRows):
    SCORE = 1

    def headings(self) -> list[str]:
        return [tr("Player"), tr("Score"), tr("Luck"), tr("Given away")]

    def length(self) -> int:
        return len(self.review.players) if self.review else 0

    def cell(self, row: int, column: int) -> str:
        assert self.review is not None
        record, verdict, exact = self.review.record, self.review.players[row], self.review.exact
        return (
            shown(record.players[row].name),
            str(record.state.scores[row]),
            figures.points(verdict.luck, exact, signed=True),
            figures.points(verdict.lost, exact),
        )[column]
