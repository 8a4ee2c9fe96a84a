"""The lab's first question: many turns by one strategy, a batch at a time."""

import random

from PySide6.QtCore import QObject, Signal

from pig_qt.game import Rules
from pig_qt.models.pace import one_shot
from pig_qt.strategy.lab import studies
from pig_qt.strategy.lab.one_turn import turn_scores
from pig_qt.strategy.lab.strategies import HoldAt, RollTimes

TURNS = range(10, 1_000_001)
SEEDS = range(1, 1_000_000)

BATCHES = 30
"""The same for every run, so that a seed gives the same turns on any machine."""

_PAUSE = 12
"""Milliseconds between batches, so that the histogram is seen to grow."""


class Experiment(QObject):
    changed = Signal()

    def __init__(self, strategy: HoldAt | RollTimes, rules: Rules, parent: QObject) -> None:
        super().__init__(parent)
        self._timer = one_shot(self, self._run_batch)
        self.prepare(strategy, rules)

    @property
    def running(self) -> bool:
        return self._timer.isActive()

    @property
    def turns(self) -> int:
        """So far."""
        return sum(self.counts.values())

    @property
    def shares(self) -> dict[int, float]:
        turns = self.turns
        return {score: count / turns for score, count in self.counts.items()}

    def prepare(self, strategy: HoldAt | RollTimes, rules: Rules) -> None:
        """Forget the last run."""
        self._timer.stop()
        self.strategy, self.rules = strategy, rules
        self.exact = turn_scores(strategy, rules)
        self.counts: dict[int, int] = {}
        self.wanted = self.seed = 0
        self.changed.emit()

    def start(self, turns: int, seed: int | None) -> None:
        self.counts, self.wanted = {}, turns
        self.seed = seed or random.SystemRandom().choice(SEEDS)
        self._bytes = random.Random(self.seed).randbytes
        self._run_batch()

    def stop(self) -> None:
        self._timer.stop()
        self.changed.emit()

    def _run_batch(self) -> None:
        batch = min(self.wanted - self.turns, -(-self.wanted // BATCHES))
        counts = studies.simulate(self.strategy, self.rules, batch, self._bytes)
        for score in counts.nonzero()[0].tolist():
            self.counts[score] = self.counts.get(score, 0) + int(counts[score])
        if self.turns < self.wanted:
            self._timer.start(max(_PAUSE, 900 // self.wanted))
        self.changed.emit()
