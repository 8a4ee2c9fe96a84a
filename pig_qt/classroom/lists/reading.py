"""Reads a list in a thread, so that the window stays responsive whatever the file holds."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from threading import Event

from PySide6.QtCore import QObject, QTimer, Signal

from pig_qt.storage.lists.files import ListFile
from pig_qt.storage.lists.preview import Preview


class ListReading(QObject):
    finished = Signal(object, object)
    """Emitted with the `ListFile` and its `Preview`."""

    def __init__(self, for_league: bool, known: Sequence[str], parent: QObject) -> None:
        """Create the reader. `known` has the names of the pupils who are already in the class."""
        super().__init__(parent)
        self._for_league, self._known = for_league, known
        self._result: Future[tuple[ListFile, Preview]] | None = None
        self._cancelled = Event()
        # Polling keeps Qt out of the thread, which may outlive this object.
        self._poll = QTimer(self, interval=15)
        self._poll.timeout.connect(self._take_result)

    @property
    def busy(self) -> bool:
        return self._result is not None

    def start(self, read: Callable[[Event], ListFile]) -> None:
        """Call `read` in a thread, and emit `finished` with its result.

        `read` is passed an `Event`, which is set if the reading is cancelled.
        """
        self.cancel()
        self._cancelled = Event()
        threads = ThreadPoolExecutor(1, "list")
        self._result = threads.submit(_read, read, self._cancelled, self._for_league, self._known)
        threads.shutdown(wait=False)
        self._poll.start()

    def take(self, file: ListFile) -> None:
        """Preview a short list at once, without a thread, and emit `finished`."""
        self.cancel()
        self.finished.emit(file, Preview(file.table, self._for_league, self._known))

    def cancel(self) -> None:
        self._cancelled.set()
        self._result = None
        self._poll.stop()

    def _take_result(self) -> None:
        if (result := self._result) and result.done():
            self.cancel()
            self.finished.emit(*result.result())


def _read(
    read: Callable[[Event], ListFile], cancelled: Event, for_league: bool, known: Sequence[str]
) -> tuple[ListFile, Preview]:
    file = read(cancelled)
    return file, Preview(file.table, for_league, known)
