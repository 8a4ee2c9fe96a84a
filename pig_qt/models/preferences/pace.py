"""How fast things happen. All times are in milliseconds."""

from collections.abc import Callable
from enum import StrEnum

from PySide6.QtCore import QObject, Qt, QTimer

GUARD = 400
"""How long input is ignored when the turn passes, at every pace: longer than a double click."""


class Pace(StrEnum):
    SLOW = "slow"
    NORMAL = "normal"
    FAST = "fast"
    INSTANT = "instant"

    @property
    def tumble(self) -> int:
        """How long a die tumbles."""
        return {Pace.SLOW: 650, Pace.NORMAL: 380, Pace.FAST: 180, Pace.INSTANT: 0}[self]

    @property
    def pause(self) -> int:
        """How long a result stays in view before the app goes on by itself."""
        return {Pace.SLOW: 1200, Pace.NORMAL: 650, Pace.FAST: 250, Pace.INSTANT: 0}[self]


def one_shot(owner: QObject, slot: Callable[[], object]) -> QTimer:
    """A timer that can be cancelled, never fires early, and ends with its owner."""
    timer = QTimer(owner, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(slot)
    return timer
