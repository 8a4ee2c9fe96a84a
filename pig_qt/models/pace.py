"""How fast things happen. All times are in milliseconds."""

from collections.abc import Callable
from enum import StrEnum

from PySide6.QtCore import QObject, Qt, QTimer

GUARD = 400
"""The shortest pause after a human player's turn. It is longer than a double click."""


class Pace(StrEnum):
    SLOW = "slow"
    NORMAL = "normal"
    FAST = "fast"
    INSTANT = "instant"

    @property
    def stretch(self) -> float:
        """The factor by which this pace multiplies the length of animations."""
        return {Pace.SLOW: 1.6, Pace.NORMAL: 1, Pace.FAST: 0.5, Pace.INSTANT: 0}[self]

    @property
    def tumble(self) -> int:
        """How long the animation of a rolling die lasts, in milliseconds."""
        return round(480 * self.stretch)

    @property
    def pause(self) -> int:
        """How long a computer waits before its move, after the animations have ended."""
        return {Pace.SLOW: 900, Pace.NORMAL: 380, Pace.FAST: 120, Pace.INSTANT: 0}[self]


def one_shot(owner: QObject, slot: Callable[[], object]) -> QTimer:
    """Return a single-shot timer that never fires early, and is destroyed with its owner."""
    timer = QTimer(owner, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(slot)
    return timer
