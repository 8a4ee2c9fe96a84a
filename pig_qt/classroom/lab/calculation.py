"""A long piece of the lab's work, which may first have to wait for the game to be solved."""

from __future__ import annotations

from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, Signal

from pig_qt.game import Rules
from pig_qt.models.chunked_task import ChunkedTask
from pig_qt.models.odds_provider import OddsProvider, SolverPool
from pig_qt.strategy.lab.work import Work
from pig_qt.strategy.odds import Odds

T = TypeVar("T")


class Calculation(QObject, Generic[T]):
    changed = Signal()
    """It has begun, ended, or got further."""

    def __init__(self, solvers: SolverPool, parent: QObject) -> None:
        super().__init__(parent)
        self.result: T | None = None
        self.exact = True
        """False if Perfect took part, and played by an estimate."""
        self._waiting: Callable[[Odds], Work[T]] | None = None
        self._task, self._provider = ChunkedTask(self), OddsProvider(solvers, self)
        self._task.progressed.connect(self.changed)
        self._provider.changed.connect(self._go_on)

    @property
    def running(self) -> bool:
        return self._task.busy or self._waiting is not None

    @property
    def done(self) -> float:
        return self._task.done if self._task.busy else 0

    def start(self, work: Work[T], exact: bool = True) -> None:
        self.result, self.exact, self._waiting = None, exact, None
        self._task.start(work, self._keep)

    def start_with_odds(self, rules: Rules, work: Callable[[Odds], Work[T]]) -> None:
        self.result = None
        self._task.stop()
        self._provider.ask(rules)
        self._waiting = work
        self._go_on()

    def stop(self) -> None:
        """And forget the result."""
        self.result = self._waiting = None
        if self._provider.solving:
            self._provider.release()
        self._task.stop()

    def _go_on(self) -> None:
        if self._waiting and not self._provider.solving:
            work, self._waiting = self._waiting, None
            if odds := self._provider.odds:
                self.start(work(odds), odds.exact)
        self.changed.emit()

    def _keep(self, result: T) -> None:
        self.result = result
