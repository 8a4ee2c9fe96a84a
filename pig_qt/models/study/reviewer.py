"""Reviews a game a slice at a time, so that the window stays alive however long the game."""

from __future__ import annotations

import time
from collections.abc import Iterator
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from pig_qt import strategy
from pig_qt.game import Record
from pig_qt.models.preferences.pace import one_shot
from pig_qt.models.study.oracle import Oracle, Workshop
from pig_qt.wording.language import Context

if TYPE_CHECKING:
    from pig_qt.strategy.odds import Odds

tr = Context("Reviewer")

SLICE = 0.02
"""Seconds of work between two turns of the event loop."""


class Reviewer(QObject):
    """Reviews with the estimate while the solver works, and again when that is done."""

    reviewed = Signal(object)
    progressed = Signal()

    def __init__(self, workshop: Workshop, parent: QObject, drafts: bool = True) -> None:
        """Without `drafts`, it waits for the best odds that there will be."""
        super().__init__(parent)
        self._drafts = drafts
        self._record: Record | None = None
        self._judged: list[strategy.Judgement] = []
        self._steps: Iterator[strategy.Judgement] = iter(())
        self._timer = one_shot(self, self._work)
        self._oracle = Oracle(workshop, self)
        self._oracle.changed.connect(self._restart)
        self._oracle.progressed.connect(self.progressed)

    @property
    def status(self) -> str:
        if self._record and self._timer.isActive() and len(self._judged) > 500:
            done = 100 * len(self._judged) // len(self._record.moves)
            return tr("Going through the game ({percent}%).").format(percent=done)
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
        self._timer.stop()
        odds = self._oracle.odds
        if self._record and odds and (self._drafts or not self._oracle.solving):
            self._judged = []
            self._steps = (strategy.judge(step, odds) for step in self._record.steps)
            self._timer.start(0)
        self.progressed.emit()

    def _work(self) -> None:
        assert self._record is not None
        deadline = time.monotonic() + SLICE
        for move in self._steps:
            self._judged.append(move)
            if time.monotonic() > deadline:
                self._timer.start(0)
                break
        else:
            self.reviewed.emit(strategy.Review.of(self._record, self.odds, self._judged))
        self.progressed.emit()
