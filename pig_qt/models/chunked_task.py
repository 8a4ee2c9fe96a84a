"""Runs long work on the window's thread in short slices, so that the window stays responsive."""

import time
from collections.abc import Callable, Generator
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Signal

from pig_qt.models.pace import one_shot

T = TypeVar("T")

SLICE = 0.015
"""Seconds of work between two turns of the event loop."""


class ChunkedTask(QObject):
    """Runs one generator at a time. The generator yields its progress, from 0 to 1."""

    progressed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.done = 0.0
        self._job: tuple[Generator[float, None, Any], Callable[[Any], object]] | None = None
        self._timer = one_shot(self, self._work)

    @property
    def busy(self) -> bool:
        return self._job is not None

    def start(self, work: Generator[float, None, T], then: Callable[[T], object]) -> None:
        """Start `work`, replacing any that is under way, and call `then` with its result."""
        self._job, self.done = (work, then), 0.0
        self._timer.start(0)
        self.progressed.emit()

    def stop(self) -> None:
        self._job = None
        self._timer.stop()
        self.progressed.emit()

    def _work(self) -> None:
        assert self._job is not None
        (work, then), deadline = self._job, time.monotonic() + SLICE
        try:
            while time.monotonic() < deadline:
                self.done = next(work)
        except StopIteration as end:
            self._job = None
            then(end.value)
        else:
            self._timer.start(0)
        self.progressed.emit()
