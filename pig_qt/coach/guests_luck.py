"""Tells phones how lucky each player was, in the same words as the review."""

from PySide6.QtCore import QObject, Signal

from pig_qt.coach.analysis.luck import luck_of
from pig_qt.coach.reviewer import Reviewer
from pig_qt.coach.wording.luck import luck_text
from pig_qt.game import Record
from pig_qt.models.session import Session
from pig_qt.strategy import Review


class GuestsLuck(QObject):
    """Reviews a finished game in the background, once a phone needs a sentence about its luck."""

    measured = Signal()

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._record: Record | None = None
        self._review: Review | None = None
        self._reviewer = Reviewer(session.solvers, self, drafts=False)
        self._reviewer.reviewed.connect(self._on_reviewed)
        session.game.started.connect(self._forget)
        session.closing.connect(self._forget)

    def describe(self, record: Record, seat: int) -> str:
        """Return a sentence about the luck of the player in `seat`, or "" if it is not ready yet.

        The first call for a game starts the review. The signal `measured` is emitted when it is
        done.
        """
        if record != self._record:
            self._record, self._review = record, None
            self._reviewer.start(record)
        return luck_text(luck_of(self._review, seat)) if self._review else ""

    def _on_reviewed(self, review: Review) -> None:
        self._review = review
        self.measured.emit()

    def _forget(self) -> None:
        self._record = self._review = None
        self._reviewer.stop()
