"""Starts the game: the command line, the application and the main window."""

import argparse
import signal
import sys
from collections.abc import Sequence
from contextlib import ExitStack, closing
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QSettings, QStandardPaths
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication, QMessageBox

from pig_qt import __version__, flags
from pig_qt.features import FEATURES
from pig_qt.models.game_model import fair_dice
from pig_qt.models.garbage import collecting_in_this_thread
from pig_qt.models.pace import Pace
from pig_qt.models.session import Session
from pig_qt.models.settings import Settings
from pig_qt.models.single_instance import NoAnswer, SingleInstance
from pig_qt.models.wording.language import Context
from pig_qt.phones.feature import Phones
from pig_qt.ui import art, messages
from pig_qt.ui.theme import speaking
from pig_qt.window.crash import CrashReporter
from pig_qt.window.main_window import MainWindow

tr = Context("Startup")


def main(argv: Sequence[str] | None = None) -> int:
    """Run Pig until its window closes, and return the exit status. A bad flag gives status 2.

    `argv` does not include the program's name. An existing `QApplication` is reused and is not
    destroyed.

    If another Pig is already using the same data folder, this function returns at once. Any file
    named in `argv` is then opened by the other Pig.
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
    """Opens a file that the user double-clicks on macOS. Qt reports it as a `QFileOpenEvent`."""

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
    with (
        collecting_in_this_thread(),
        closing(SingleInstance(folder)) as instance,
        CrashReporter(folder) as reporter,
    ):
        try:
            if instance.claim_or_call(options.file):
                return _play(app, folder, instance, options)
        except NoAnswer:
            _warn_already_running(options.language or Settings(folder).language)
            return 1
        except Exception as error:
            reporter.report_fatal(error)
            return 1
    print(f"{flags.PROGRAM}: the copy that is open on {folder} takes over", file=sys.stderr)
    return 0


def _warn_already_running(language: str) -> None:
    with speaking(language):
        text = tr("Pig is already open, but is not responding.")
        detail = tr("Wait a moment, or close the other Pig window. Then try again.")
        messages.message_box(None, QMessageBox.Icon.Warning, text, detail).exec()


def _play(
    app: QApplication, folder: Path, instance: SingleInstance, options: argparse.Namespace
) -> int:
    pace = Pace(options.pace) if options.pace else None
    with ExitStack() as stack:
        session = Session(folder, fair_dice(options.seed), pace, instance.claim)
        stack.callback(session.close)
        stack.enter_context(speaking(options.language or session.settings.language))
        app.setApplicationDisplayName(tr("Pig"))
        window = MainWindow(session, FEATURES)
        stack.callback(_dispose, window)
        if sys.platform == "darwin":
            app.installEventFilter(FileOpener(window))
        window.show()
        phones = next(each for each in window.features if isinstance(each, Phones))
        phones.place = options.invite
        window.begin(options.file)
        app.setWindowIcon(art.icon("pig-qt"))
        if options.invite:
            phones.invite_at(options.invite)
        instance.called.connect(window.answer_call)
        stack.callback(instance.stop_answering)
        instance.read_notes()
        return app.exec()


def _application(options: argparse.Namespace) -> QApplication:
    app = QApplication.instance()
    if not isinstance(app, QApplication):
        app = QApplication(flags.qt_arguments(options))
        # Python's own handler would only notice Ctrl+C at the next click. Quitting at once is safe,
        # because every move is already stored.
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    app.setApplicationName(flags.PROGRAM)
    app.setApplicationVersion(__version__)
    app.setDesktopFileName(flags.PROGRAM)
    return app


def _data_folder(chosen: Path | None) -> Path:
    if chosen is None:
        location = QStandardPaths.StandardLocation.AppLocalDataLocation
        return Path(QStandardPaths.writableLocation(location))
    # Qt's file dialog stores settings of its own, which belong in the chosen folder too.
    QSettings.setPath(QSettings.Format.NativeFormat, QSettings.Scope.UserScope, str(chosen))
    return chosen


def _dispose(window: MainWindow) -> None:
    """Destroy the window now, because the caller may go on using the `QApplication`."""
    window.close()
    window.deleteLater()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
