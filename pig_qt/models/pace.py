"""How fast things happen. All times are in milliseconds."""

from collections.abc import Callable
from enum import StrEnum

from PySide6.QtCore import QObject, Qt, QTimer

GUARD = 400
"""The least that the end of a turn lasts where people play: longer than a double click."""


class Pace(StrEnum):
    SLOW = "slow"
    NORMAL = "normal"
    FAST = "fast"
    INSTANT = "instant"

    @property
    def stretch(self) -> float:
        """How long everything on the stage takes, next to the normal pace."""
        return {Pace.SLOW: 1.6, Pace.NORMAL: 1, Pace.FAST: 0.5, Pace.INSTANT: 0}[self]

    @property
    def tumble(self) -> int:
        """How long a die tumbles."""
        return round(480 * self.stretch)

    @property
    def pause(self) -> int:
        """How long a computer thinks, once all is still."""
        return {Pace.SLOW: 900, Pace.NORMAL: 380, Pace.FAST: 120, Pace.INSTANT: 0}[self]


def one_shot(owner: QObject, slot: Callable[[], object]) -> QTimer:
    """A timer that can be cancelled, never fires early, and ends with its owner."""
    timer = QTimer(owner, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(slot)
    return timer
