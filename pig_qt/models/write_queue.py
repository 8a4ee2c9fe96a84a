"""Writes to the database in order, and retries whatever cannot be written yet."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from pig_qt.models.pace import one_shot
from pig_qt.models.wording.language import Context, explain, sentences
from pig_qt.storage.database import Database
from pig_qt.storage.errors import DamagedGame, HistoryError, HistorySetAside, OwnMistake

tr = Context("WriteQueue")

RETRY = 5000
"""Milliseconds between tries, while something could not be saved."""
MOST_MISTAKES = 3
"""How many times in a row a bug in Pig's SQL may make writing fail before timed retries stop.

The writes are still tried again at the next move.
"""

Write = Callable[[], object]
"""A function that writes to the database, and raises `HistoryError` if it must be retried."""


class WriteQueue(QObject):
    trouble = Signal(str)
    """Emitted with a message for the player when the history fails, but not on each retry."""
    trouble_over = Signal(str)
    """Emitted with the message from `trouble` when it no longer applies."""
    changed = Signal()
    begun_anew = Signal()
    """Emitted when a damaged database has been replaced by an empty one."""

    def __init__(self, database: Database, parent: QObject) -> None:
        super().__init__(parent)
        self.failing = False
        self.waiting: list[Write] = []
        self._database = database
        self._flushing = False
        self._mistakes = 0
        self._complaint = ""
        self._retry = one_shot(self, self.flush)
        database.on_set_aside = self._on_set_aside

    def add(self, write: Write) -> None:
        """Run `write` now if possible, and otherwise after the writes that are already waiting."""
        self.add_for_later(write)
        self.try_quickly()

    def add_for_later(self, write: Write) -> None:
        if write not in self.waiting:
            self.waiting.append(write)

    def try_quickly(self) -> None:
        with self._database.hurrying(self.failing):
            self.flush()

    def flush(self) -> None:
        if self._flushing:
            return
        self._flushing = True
        try:
            self._write_all()
        except HistoryError as error:
            self.report(error)
        else:
            self._mistakes = 0
            if self.waiting:
                self._retry.start(0)
            else:
                self._retry.stop()
            self._set_failing(False)
        finally:
            self._flushing = False

    def report(self, error: HistoryError) -> None:
        if isinstance(error, DamagedGame):
            self.trouble.emit(explain(error))
            return
        self._mistakes = self._mistakes + 1 if isinstance(error, OwnMistake) else 0
        if self._mistakes < MOST_MISTAKES:
            self._retry.start(RETRY)
        else:
            self._retry.stop()
        if not (self.failing or isinstance(error, HistorySetAside)):
            text = tr("Games are not being saved. You can play on, and Pig will keep trying.")
            self._complaint = sentences(text, explain(error))
            self.trouble.emit(self._complaint)
            self._set_failing(True)

    def close(self) -> None:
        self.blockSignals(True)
        self.flush()
        self._retry.stop()
        self._database.close()

    def _write_all(self) -> None:
        """Run the waiting writes in order.

        A write that fails because of a bug in Pig's SQL stays in the queue. The writes after it
        still run.
        """
        if self.failing and not self.waiting:
            # Only a read failed, so no write is waiting. Check whether writing works now.
            with self._database.writing():
                return
        mistake = None
        for write in list(self.waiting):
            try:
                _twice_if_set_aside(write)
            except OwnMistake as error:
                mistake = error
            else:
                self.waiting.remove(write)
        if mistake:
            raise mistake

    def _on_set_aside(self, error: HistorySetAside) -> None:
        self.begun_anew.emit()
        self._retry.start(0)
        self.trouble.emit(explain(error))

    def _set_failing(self, failing: bool) -> None:
        if failing != self.failing:
            self.failing = failing
            self.changed.emit()
            if not failing:
                self.trouble_over.emit(self._complaint)


def _twice_if_set_aside(write: Write) -> None:
    try:
        write()
    except HistorySetAside:
        write()
