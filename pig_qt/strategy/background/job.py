"""Computes a game's win chances in the background: first an estimate, then the exact values."""

from __future__ import annotations

import json
import logging
import os
import subprocess
import sys
import threading
import time
from dataclasses import asdict
from pathlib import Path

from pig_qt import child_process
from pig_qt.game import Rules
from pig_qt.strategy.odds import Odds
from pig_qt.strategy.solving import estimate, solvable

SLOW = 1.0
"""A solution is cached only if it took more than this many seconds to compute."""
_KILL_WHILE_STARTING = sys.platform != "win32"
"""True if it is safe to kill a worker process that has not printed anything yet.

Under Wine, doing so can leave the worker's pipe open forever, and then the job never ends.
"""

log = logging.getLogger(__name__)


def worker_command(rules: Rules) -> list[str]:
    module = "pig_qt.strategy.background.worker"
    return child_process.worker_command(module, json.dumps(asdict(rules)))


class Job:
    """Computes the win chances for one set of rules in the background, starting when created.

    The job's thread mostly waits for the worker process, and changes nothing outside this object.
    """

    def __init__(self, rules: Rules, cache_folder: Path) -> None:
        self.odds: Odds | None = None
        """The best odds so far: None at first, then the estimate, then any exact odds."""
        self.progress = 0.0
        self._rules, self._folder = rules, cache_folder
        self._lock = threading.Lock()
        self._cancelled = False
        self._killable = _KILL_WHILE_STARTING
        self._worker: subprocess.Popen[bytes] | None = None
        self._thread = threading.Thread(target=self._run, name="odds", daemon=True)
        self._thread.start()

    @property
    def finished(self) -> bool:
        return not self._thread.is_alive()

    def cancel(self) -> None:
        with self._lock:
            self._cancelled = True
            if self._worker and self._killable:
                self._worker.kill()

    def wait(self, seconds: float | None = None) -> None:
        self._thread.join(seconds)

    def _run(self) -> None:
        # The arrays are too small to gain from more threads, and idle ones spin.
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
        # If solving fails, the game keeps using the estimate. If caching fails, the game is solved
        # again next time.
        try:
            self.odds = estimate(self._rules)
            if solvable(self._rules) and not self._cancelled:
                self._find_exact()
        except (OSError, MemoryError, ValueError):
            log.exception("Could not solve or cache %s", self._rules)

    def _find_exact(self) -> None:
        # These are imported in the job's thread, so that the window does not wait for NumPy.
        from pig_qt.strategy.background import cache
        from pig_qt.strategy.maths.computed_odds import ComputedOdds
        from pig_qt.strategy.maths.solution import Solution

        began = time.monotonic()
        cached = cache.load(self._folder, self._rules)
        solution = cached or Solution(self._rules)
        if cached or self._solve_into(solution.after.data.cast("B")):
            self.odds = ComputedOdds(solution, exact=True)
            if not cached and time.monotonic() - began > SLOW:
                cache.store(self._folder, solution)

    def _solve_into(self, room: memoryview) -> bool:
        with self._lock:
            if self._cancelled:
                return False
            self._worker = child_process.start(worker_command(self._rules))
        with self._worker as worker:
            assert worker.stdout is not None
            assert worker.stderr is not None
            while line := worker.stdout.readline().strip():
                self._killable = True
                if self._cancelled:
                    # The worker was still starting when `cancel` was called, so it was not killed.
                    worker.kill()
                    return False
                self.progress = float(line)
            if worker.stdout.readinto(room) == room.nbytes:  # type: ignore[attr-defined]
                return True
            complaint = worker.stderr.read().decode(errors="replace")
        if not self._cancelled:
            problem = "The solver of %s ended with status %s. %s"
            log.error(problem, self._rules, worker.returncode, complaint)
        return False
