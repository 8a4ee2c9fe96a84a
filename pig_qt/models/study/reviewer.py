"""Reviews a game a slice at a time, so that the window stays alive however long the game."""

from __future__ import annotations

from collections.abc import Generator
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from pig_qt import strategy
from pig_qt.game import Record
from pig_qt.models.slices import Slices
from pig_qt.models.study.oracle import Oracle, Workshop
from pig_qt.wording.language import Context

if TYPE_CHECKING:
    from pig_qt.strategy.odds import Odds

tr = Context("Reviewer")


class Reviewer(QObject):
    """Reviews with the estimate while the solver works, and again when that is done."""

    reviewed = Signal(object)
    progressed = Signal()

    def __init__(self, workshop: Workshop, parent: QObject, drafts: bool = True) -> None:
        """Without `drafts`, it waits for the best odds that there will be."""
        super().__init__(parent)
        self._drafts = drafts
        self._record: Record | None = None
        self._slices = Slices(self)
        self._slices.progressed.connect(self.progressed)
        self._oracle = Oracle(workshop, self)
        self._oracle.changed.connect(self._restart)
        self._oracle.progressed.connect(self.progressed)

    @property
    def status(self) -> str:
        if self._record and self._slices.busy and self._slices.done * len(self._record.moves) > 500:
            text = tr("Going through the game ({percent}%).")
            return text.format(percent=int(100 * self._slices.done))
        return self._oracle.status

    @property
    def odds(self) -> Odds:
        """Those of the review that `reviewed` has just given."""
        assert self._oracle.odds is not None
        return self._oracle.odds

    def start(self, record: Record) -> None:
        self._record = record
        self._oracle.ask(record.rules)
        self._restart()

    def stop(self) -> None:
        self._record = None
        self._oracle.release()

    def _restart(self) -> None:
        self._slices.stop()
        odds = self._oracle.odds
        if self._record and odds and (self._drafts or not self._oracle.solving):
            self._slices.start(_reviewing(self._record, odds), self.reviewed.emit)


def _reviewing(record: Record, odds: Odds) -> Generator[float, None, strategy.Review]:
    judged = []
    for step in record.steps:
        judged.append(strategy.judge(step, odds))
        yield len(judged) / len(record.moves)
    return strategy.Review.of(record, odds, judged)
