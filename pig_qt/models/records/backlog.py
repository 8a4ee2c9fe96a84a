"""Writes to the history in order, and keeps what cannot be written until it can."""

from collections import deque
from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from pig_qt.models.preferences.pace import one_shot
from pig_qt.storage.database import Database
from pig_qt.storage.errors import DamagedGame, HistoryError, HistorySetAside
from pig_qt.wording.language import Context, explain, sentences

tr = Context("Backlog")

RETRY = 5000
"""Milliseconds between tries, while something could not be saved."""

Write = Callable[[], object]
"""Raises `HistoryError` if it has to be tried again."""


class Backlog(QObject):
    trouble = Signal(str)
    """For the player to read. It comes once, however long the trouble lasts."""
    changed = Signal()
    begun_anew = Signal()
    """The history was damaged, and an empty one has taken its place."""

    def __init__(self, database: Database, parent: QObject) -> None:
        super().__init__(parent)
        self.failing = False
        self.waiting: deque[Write] = deque()
        self._database = database
        self._flushing = False
        self._retry = one_shot(self, self.flush)
        database.on_set_aside = self._on_set_aside

    def add(self, write: Write) -> None:
        """Do `write` now if that can be done, and otherwise after all that waits already."""
        self.add_for_later(write)
        self.try_quickly()

    def add_for_later(self, write: Write) -> None:
        # The first may be under way, with the game as it was.
        if len(self.waiting) <= int(self._flushing) or self.waiting[-1] != write:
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
            self._retry.stop()
            self._set_failing(False)
        finally:
            self._flushing = False

    def report(self, error: HistoryError) -> None:
        if isinstance(error, DamagedGame):
            self.trouble.emit(explain(error))
            return
        self._retry.start(RETRY)
        if not (self.failing or isinstance(error, HistorySetAside)):
            text = tr("Games are not being saved. You can play on, and Pig will keep trying.")
            self.trouble.emit(sentences(text, explain(error)))
            self._set_failing(True)

    def close(self) -> None:
        self.blockSignals(True)
        self.flush()
        self._retry.stop()
        self._database.close()

    def _write_all(self) -> None:
        while self.waiting:
            try:
                self.waiting[0]()
            except HistorySetAside:
                # Once more, into the new history.
                self.waiting[0]()
            self.waiting.popleft()

    def _on_set_aside(self, error: HistorySetAside) -> None:
        self.begun_anew.emit()
        self._retry.start(0)
        self.trouble.emit(explain(error))

    def _set_failing(self, failing: bool) -> None:
        if failing != self.failing:
            self.failing = failing
            self.changed.emit()
