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
"""The largest size of the log in bytes. A full log becomes the backup, replacing any older one."""


class _LogFile(logging.Handler):
    """A log handler that opens its file only to write a line, so most runs create no file."""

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
    """Logs unexpected exceptions and shows them in a dialog, while its `with` block runs."""

    _caught = Signal(str, str)

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._path = folder / "pig-errors.log"
        self._handler = _LogFile(self._path)
        self._showing = False
        # This is queued, since an exception may come from another thread or a paint event.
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
        """Log and show an error that happened while no event loop was running."""
        self._make_dialog(*self._log(error)).exec()

    def _hook(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        self._caught.emit(*self._log(error))

    def _thread_hook(self, failure: threading.ExceptHookArgs) -> None:
        self._caught.emit(*self._log(failure.exc_value or failure.exc_type()))

    def _log(self, error: BaseException) -> tuple[str, str]:
        """Log the error, and return the report's text and the log file's path.

        The path is "" if the log file could not be written.
        """
        versions = f"Pig {__version__}, Qt {qVersion()}, Python {sys.version.split()[0]}"
        report = f"{versions}, {sys.platform}\n{''.join(traceback.format_exception(error))}"
        print(report, file=sys.stderr)
        log.critical(report)
        return report, str(self._path) if self._handler.opened else ""

    def _make_dialog(self, report: str, path: str) -> QMessageBox:
        where = tr("The details are in {path}").format(path=path) if path else ""
        text = tr("Sorry, something went wrong in Pig.")
        box = message_box(QApplication.activeWindow(), QMessageBox.Icon.Critical, text, where)
        box.setObjectName("errorDialog")
        box.setDetailedText(report)
        return box

    def _show(self, report: str, path: str) -> None:
        if not self._showing:
            self._showing = True
            self._dialog = self._make_dialog(report, path)
            self._dialog.destroyed.connect(self._on_closed)
            self._dialog.open()

    def _on_closed(self) -> None:
        self._showing = False
