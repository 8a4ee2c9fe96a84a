"""An unexpected exception gets a log file and a dialog."""

from __future__ import annotations

import logging
import sys
import threading
import traceback
from types import TracebackType

from PySide6 import QtWidgets
from PySide6.QtCore import QObject, Qt, Signal, qVersion
from PySide6.QtWidgets import QApplication

from pig_qt import __version__
from pig_qt.log import LogFile
from pig_qt.widgets.common.messages import message_box
from pig_qt.wording.language import Context

tr = Context("Crash")

log = logging.getLogger(__name__)


class CrashReporter(QObject):
    """Takes over Python's exception hooks within a `with` block."""

    _caught = Signal(str, str)

    def __init__(self, log_file: LogFile) -> None:
        super().__init__()
        self._log_file = log_file
        self._showing = False
        # Queued: the exception may come from another thread, or from the middle of painting.
        self._caught.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def __enter__(self) -> CrashReporter:
        self._earlier_hook, sys.excepthook = sys.excepthook, self._hook
        self._earlier_thread_hook, threading.excepthook = threading.excepthook, self._thread_hook
        return self

    def __exit__(self, *_: object) -> None:
        sys.excepthook, threading.excepthook = self._earlier_hook, self._earlier_thread_hook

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
        return report, str(self._log_file.path or "")

    def _box(self, report: str, path: str) -> QtWidgets.QMessageBox:
        where = tr("The details are in {path}").format(path=path) if path else ""
        text = tr("Sorry, something went wrong in Pig.")
        box = message_box(
            QApplication.activeWindow(), QtWidgets.QMessageBox.Icon.Critical, text, where
        )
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
