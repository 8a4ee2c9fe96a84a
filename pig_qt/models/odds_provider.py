"""Provides a game's odds as soon as they are available, without blocking the window."""

from __future__ import annotations

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING
from weakref import WeakValueDictionary

from PySide6.QtCore import QObject, QTimer, Signal

from pig_qt.game import Rules
from pig_qt.models.wording.language import Context
from pig_qt.strategy import solvable
from pig_qt.strategy.odds import Odds

if TYPE_CHECKING:
    from pig_qt.strategy.background.job import Job

tr = Context("OddsProvider")


class SolverPool:
    """Holds what all `OddsProvider`s share: the cache, the odds in use, and the running solvers."""

    def __init__(self, cache_folder: Path) -> None:
        self.in_use: WeakValueDictionary[Rules, Odds] = WeakValueDictionary()
        self._folder = cache_folder
        self._wanted: dict[Rules, Job] = {}
        self._askers: Counter[Rules] = Counter()
        self._jobs: list[Job] = []

    def has_room(self, rules: Rules) -> bool:
        """Return whether a job that solves these rules is already running or can start now.

        A new job cannot start until all cancelled jobs have ended. This stops jobs from piling up.
        """
        dropped = (job for job in self._jobs if job not in self._wanted.values())
        return rules in self._wanted or all(job.finished for job in dropped)

    def start(self, rules: Rules) -> Job:
        """Start solving these rules, or return the job that is already solving them.

        The job is cancelled once every caller has called `drop`.
        """
        from pig_qt.strategy.background.job import Job

        if rules not in self._wanted:
            self._wanted[rules] = Job(rules, self._folder)
            self._jobs.append(self._wanted[rules])
        self._askers[rules] += 1
        return self._wanted[rules]

    def drop(self, rules: Rules) -> None:
        self._askers[rules] -= 1
        if not self._askers[rules]:
            self._wanted.pop(rules).cancel()
        self._jobs = [job for job in self._jobs if not job.finished]

    def close(self) -> None:
        for job in self._jobs:
            job.cancel()
        for job in self._jobs:
            job.wait(seconds=3)


class OddsProvider(QObject):
    changed = Signal()
    """Emitted when better odds arrive, or when it is clear that none will."""
    progressed = Signal()

    def __init__(self, solvers: SolverPool, parent: QObject) -> None:
        super().__init__(parent)
        self.rules: Rules | None = None
        self.odds: Odds | None = None
        self._solvers = solvers
        self._job: Job | None = None
        # Polling keeps Qt out of the job's thread, which may outlive this object.
        self._poll = QTimer(self, interval=30)
        self._poll.timeout.connect(self._look)

    @property
    def solving(self) -> bool:
        return self._poll.isActive()

    @property
    def status(self) -> str:
        """A message for the player that says why the odds are estimated or missing.

        It is empty if the odds are exact, or if none have been asked for.
        """
        if self.rules is None or (self.odds and self.odds.exact):
            return ""
        if self.solving:
            text = tr(
                "Working out the exact chances ({percent}% done). For now, they are estimates."
            )
            return text.format(percent=int(self._job.progress * 100) if self._job else 0)
        if self.odds:
            return tr("The chances in this game are estimates.")
        return tr("Pig could not work out the chances of winning.")

    def ask(self, rules: Rules | None) -> None:
        """Start finding the odds for `rules`, and stop any work on other rules."""
        if rules == self.rules:
            return
        self._stop()
        self.rules, self.odds = rules, self._solvers.in_use.get(rules) if rules else None
        if rules and self.odds is None:
            self._start_if_there_is_room(rules)
            self._poll.start()
        self.changed.emit()

    def release(self) -> None:
        self.ask(None)

    def _start_if_there_is_room(self, rules: Rules) -> None:
        if self._solvers.has_room(rules):
            self._job = self._solvers.start(rules)

    def _stop(self) -> None:
        if self._job and self.rules:
            self._solvers.drop(self.rules)
        self._job = None
        self._poll.stop()

    def _look(self) -> None:
        assert self.rules is not None
        if self._job is None:
            self._start_if_there_is_room(self.rules)
            return
        finished, odds = self._job.finished, self._job.odds
        if finished:
            self._stop()
        if odds and (odds.exact or not solvable(odds.rules)):
            self._solvers.in_use[odds.rules] = odds
        if finished or odds is not self.odds:
            self.odds = odds
            self.changed.emit()
        self.progressed.emit()
