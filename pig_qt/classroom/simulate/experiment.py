"""Simulates many turns or games a batch at a time, and keeps the latest runs."""

import random
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

from PySide6.QtCore import QObject, Signal

from pig_qt.game import Rules
from pig_qt.models.pace import one_shot
from pig_qt.strategy.lab.trials import Plain, RandomBytes
from pig_qt.strategy.maths.turn import Indices

KEPT = 6
"""The number of runs that are kept. A new run replaces the oldest."""
_GROWTH = 0.35
"""A batch's size as a fraction of the trials so far. This suits the chart's logarithmic axis."""
_PAUSE = 15
"""Milliseconds between batches, so that the charts are seen to grow."""
Trials = Callable[[Plain, Rules, int, RandomBytes], tuple[Indices, int]]


@dataclass
class Run:
    number: int
    strategy: Plain
    counts: Counter[int] = field(default_factory=Counter)
    hits: int = 0
    """The number of turns that scored nothing. For games, the number that the first player won."""
    means: dict[int, float] = field(default_factory=dict)
    """The mean after each batch, by the number of trials so far."""
    stopped: bool = False
    """Whether the run was stopped before it had simulated all its turns or games."""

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

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._timer = one_shot(self, self._run_batch)
        self.runs: list[Run] = []

    @property
    def running(self) -> bool:
        return self._timer.isActive()

    def start(self, trials: Trials, strategy: Plain, rules: Rules, wanted: int, batch: int) -> None:
        """Start a simulation of `wanted` turns or games.

        They are simulated in batches of at most `batch`. The event loop runs between batches, so
        the window stays responsive.
        """
        number = self.runs[-1].number + 1 if self.runs else 1
        self.runs = [*self.runs, Run(number, strategy)][-KEPT:]
        self._trials, self._rules, self._wanted, self._batch = trials, rules, wanted, batch
        self._run_batch()

    def stop(self) -> None:
        if self.running and self.runs:
            self.runs[-1].stopped = True
        self._timer.stop()
        self.changed.emit()

    def _run_batch(self) -> None:
        run = self.runs[-1]
        count = min(self._wanted - run.trials, self._batch, max(1, int(_GROWTH * run.trials)))
        values, hits = self._trials(run.strategy, self._rules, count, random.randbytes)
        run.counts.update(values.tolist())
        run.hits += hits
        run.means[run.trials] = run.mean
        if run.trials < self._wanted:
            self._timer.start(_PAUSE if count < self._batch else 0)
        self.changed.emit()
