"""The log file, and the dialog for an unexpected exception."""

from __future__ import annotations

import logging
import sys
import threading
import traceback
from contextlib import closing, suppress
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal, qVersion
from PySide6.QtWidgets import QApplication, QMessageBox

from pig_qt import __version__
from pig_qt.models.wording.language import Context
from pig_qt.ui.messages import message_box

tr = Context("Crash")

log = logging.getLogger(__name__)

_LOG_LINE = "%(asctime)s %(levelname)s %(name)s: %(message)s"
LOG_LIMIT = 500_000
"""Bytes. A full log takes the place of the one before it."""


class _LogFile(logging.Handler):
    """It is open only while a line is written, which most runs never do."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path
        self.opened = False
        """Whether the file could be opened for the latest line."""

    def emit(self, record: logging.LogRecord) -> None:
        from logging.handlers import RotatingFileHandler

        file = RotatingFileHandler(
            self._path, "a", LOG_LIMIT, 1, "utf-8", delay=True, errors="backslashreplace"
        )
        file.setFormatter(logging.Formatter(_LOG_LINE))
        with suppress(OSError), closing(file):
            file.emit(record)
            self.opened = file.stream is not None


class CrashReporter(QObject):
    """Within a `with` block, it writes the log down and takes over Python's exception hooks."""

    _caught = Signal(str, str)

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._path = folder / "pig-errors.log"
        self._handler = _LogFile(self._path)
        self._showing = False
        # Queued: the exception may come from another thread, or from the middle of painting.
        self._caught.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def __enter__(self) -> CrashReporter:
        self._earlier_hook, sys.excepthook = sys.excepthook, self._hook
        self._earlier_thread_hook, threading.excepthook = threading.excepthook, self._thread_hook
        logging.getLogger("pig_qt").addHandler(self._handler)
        return self

    def __exit__(self, *_: object) -> None:
        sys.excepthook, threading.excepthook = self._earlier_hook, self._earlier_thread_hook
        logging.getLogger("pig_qt").removeHandler(self._handler)

    def report_fatal(self, error: BaseException) -> None:
        """For an error that leaves no event loop to show the dialog."""
        self._box(*self._log(error)).exec()

    def _hook(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        self._caught.emit(*self._log(error))

    def _thread_hook(self, failure: threading.ExceptHookArgs) -> None:
        self._caught.emit(*self._log(failure.exc_value or failure.exc_type()))

    def _log(self, error: BaseException) -> tuple[str, str]:
        """The report, and the file that now holds it, if any."""
        versions = f"Pig {__version__}, Qt {qVersion()}, Python {sys.version.split()[0]}"
        report = f"{versions}, {sys.platform}\n{''.join(traceback.format_exception(error))}"
        print(report, file=sys.stderr)
        log.critical(report)
        return report, str(self._path) if self._handler.opened else ""

    def _box(self, report: str, path: str) -> QMessageBox:
        where = tr("The details are in {path}").format(path=path) if path else ""
        text = tr("Sorry, something went wrong in Pig.")
        box = message_box(QApplication.activeWindow(), QMessageBox.Icon.Critical, text, where)
        box.setObjectName("errorDialog")
        box.setDetailedText(report)
        return box

    def _show(self, report: str, path: str) -> None:
        if not self._showing:
            self._showing = True
            self._open_box = self._box(report, path)
            self._open_box.destroyed.connect(self._on_closed)
            self._open_box.open()

    def _on_closed(self) -> None:
        self._showing = False
