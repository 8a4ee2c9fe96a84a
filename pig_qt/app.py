"""Starts the game: the command line, the application and the main window."""

import argparse
import signal
import sys
from collections.abc import Sequence
from contextlib import ExitStack, closing
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QSettings, QStandardPaths
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from pig_qt import __version__, flags
from pig_qt.log import logging_to
from pig_qt.models.game_model import fair_dice
from pig_qt.models.pace import Pace
from pig_qt.models.session import Session
from pig_qt.widgets.common import art
from pig_qt.widgets.common.theme import speaking
from pig_qt.widgets.window.crash import CrashReporter
from pig_qt.widgets.window.main_window import MainWindow
from pig_qt.wording.language import Context

tr = Context("Startup")


def main(argv: Sequence[str] | None = None) -> int:
    """Run the game until its window closes, and return the exit status: 2 for a bad flag.

    `argv` is without the program's name. A `QApplication` that exists is used, and lives on.
    """
    try:
        options = flags.parse(sys.argv[1:] if argv is None else argv)
    except flags.BadFlag as error:
        print(f"{flags.PROGRAM}: error: {error}", file=sys.stderr)
        return 2
    if options.help or options.version:
        print(flags.parser().format_help() if options.help else f"{flags.PROGRAM} {__version__}")
        return 0
    return _run(options)


class FileOpener(QObject):
    """Opens a file that comes as an event, as a double-clicked one does on macOS."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self._window.open_file(Path(event.file()))
        return isinstance(event, QFileOpenEvent)


def _run(options: argparse.Namespace) -> int:
    app = _application(options)
    folder = _data_folder(options.data_dir)
    with logging_to(folder) as log_file, CrashReporter(log_file) as reporter:
        try:
            return _play(app, folder, options)
        except Exception as error:
            reporter.report_fatal(error)
            return 1


def _play(app: QApplication, folder: Path, options: argparse.Namespace) -> int:
    pace = Pace(options.pace) if options.pace else None
    with ExitStack() as stack:
        session = stack.enter_context(closing(Session(folder, fair_dice(options.seed), pace)))
        stack.enter_context(speaking(options.language or session.settings.language))
        app.setApplicationDisplayName(tr("Pig"))
        window = MainWindow(session, empty=True)
        stack.callback(_dispose, window)
        if sys.platform == "darwin":
            app.installEventFilter(FileOpener(window))
        window.show()
        window.begin(options.file)
        app.setWindowIcon(art.icon("pig-qt"))
        if options.invite:
            window.phones.invite_at(options.invite)
        return app.exec()


def _application(options: argparse.Namespace) -> QApplication:
    app = QApplication.instance()
    if not isinstance(app, QApplication):
        app = QApplication(flags.qt_arguments(options))
        # Python would only notice Ctrl+C at the next click. Every move is stored already.
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    app.setApplicationName(flags.PROGRAM)
    app.setApplicationVersion(__version__)
    app.setDesktopFileName(flags.PROGRAM)
    return app


def _data_folder(chosen: Path | None) -> Path:
    if chosen is None:
        location = QStandardPaths.StandardLocation.AppLocalDataLocation
        return Path(QStandardPaths.writableLocation(location))
    # Qt's own file dialog keeps settings too.
    QSettings.setPath(QSettings.Format.NativeFormat, QSettings.Scope.UserScope, str(chosen))
    return chosen


def _dispose(window: MainWindow) -> None:
    """Leave nothing behind in a `QApplication` that lives on."""
    window.close()
    window.deleteLater()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
