"""Provides today's date for the daily puzzles, and signals when the date changes."""

from datetime import date, datetime, time, timedelta

from PySide6.QtCore import QObject, Signal

from pig_qt.models.pace import one_shot

_LONGEST_WAIT = timedelta(seconds=30)
"""The date is checked this often, because a timer stops while the computer sleeps."""


def now() -> datetime:
    return datetime.now()


def today() -> date:
    return now().date()


class Midnight(QObject):
    passed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._day = today()
        self._timer = one_shot(self, self._check_date)
        self._check_date()

    def _check_date(self) -> None:
        moment = now()
        midnight = datetime.combine(moment.date() + timedelta(days=1), time())
        self._timer.start(min(midnight - moment, _LONGEST_WAIT) // timedelta(milliseconds=1) + 1)
        if moment.date() != self._day:
            self._day = moment.date()
            self.passed.emit()
