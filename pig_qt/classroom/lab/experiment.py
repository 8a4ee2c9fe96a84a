"""Many trials of one strategy, a batch at a time, and the runs that came before."""

import random
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

from PySide6.QtCore import QObject, Signal

from pig_qt.game import Rules
from pig_qt.models.pace import one_shot
from pig_qt.strategy.lab.trials import Plain, RandomBytes
from pig_qt.strategy.maths.turn import Indices

SEEDS = range(1, 1_000_000)
KEPT = 6
"""Runs. One more takes the place of the first."""
_GROWTH = 0.35
"""Each batch adds this share to the trials so far. So a seed gives the same on any machine."""
_PAUSE = 15
"""Milliseconds between batches, so that the charts are seen to grow."""
Trials = Callable[[Plain, Rules, int, RandomBytes], tuple[Indices, int]]


@dataclass
class Run:
    number: int
    strategy: Plain
    seed: int
    counts: Counter[int] = field(default_factory=Counter)
    hits: int = 0
    means: dict[int, float] = field(default_factory=dict)
    """After so many trials."""

    @property
    def trials(self) -> int:
        return self.counts.total()

    @property
    def mean(self) -> float:
        return sum(value * count for value, count in self.counts.items()) / self.trials

    @property
    def shares(self) -> dict[int, float]:
        trials = self.trials
        return {value: count / trials for value, count in self.counts.items()}


class Experiment(QObject):
    changed = Signal()

    def __init__(self, trials: Trials, parent: QObject) -> None:
        super().__init__(parent)
        self._trials, self._timer = trials, one_shot(self, self._run_batch)
        self.runs: list[Run] = []

    @property
    def progress(self) -> float | None:
        return self.runs[-1].trials / self._wanted if self._timer.isActive() else None

    def start(self, strategy: Plain, rules: Rules, wanted: int, seed: int, batch: int) -> None:
        """With no `seed`, one is picked. No batch has more trials than `batch`."""
        number, seed = self.runs[-1].number + 1 if self.runs else 1, seed or random.choice(SEEDS)
        self.runs = [*self.runs, Run(number, strategy, seed)][-KEPT:]
        self._rules, self._wanted, self._batch = rules, wanted, batch
        self._bytes = random.Random(seed).randbytes
        self._run_batch()

    def stop(self) -> None:
        self._timer.stop()
        self.changed.emit()

    def _run_batch(self) -> None:
        run = self.runs[-1]
        count = min(self._wanted - run.trials, self._batch, max(1, int(_GROWTH * run.trials)))
        values, hits = self._trials(run.strategy, self._rules, count, self._bytes)
        run.counts.update(values.tolist())
        run.hits += hits
        run.means[run.trials] = run.mean
        if run.trials < self._wanted:
            self._timer.start(_PAUSE if count < self._batch else 0)
        self.changed.emit()
