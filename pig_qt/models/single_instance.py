"""Allows only one running instance of Pig for each data folder.

If Pig is launched again, the new process writes a small file (a "note") that tells the running
instance what to open, and then exits.
"""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QLockFile, QObject, Signal

from pig_qt.atomic import replacing

PATIENCE = 10.0
"""How many seconds a newly launched Pig waits for the running Pig to read its note."""
_STALE = 2000
"""How old an abandoned lock file must be, in milliseconds, before Pig takes it over.

A lock file is abandoned once the system has released it, as when its process is killed. This works
even if another process now has the same process id.
"""
_TOKEN = "XDG_ACTIVATION_TOKEN"
"""The variable in which a Wayland desktop gives a new program the right to come to the front."""
_ANY_PROCESS = -1
"""Windows calls this ASFW_ANY."""


class NoAnswer(Exception):
    """Another instance of Pig has locked the data folder, and does not respond."""


class SingleInstance(QObject):
    called = Signal(object)
    """Emitted when Pig is launched again, with the path of the file to open, or None."""

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._inbox = folder / "inbox"
        self._lock = QLockFile(str(folder / "pig.lock"))
        self._lock.setStaleLockTime(_STALE)
        self._watcher = QFileSystemWatcher(self)
        self._watcher.directoryChanged.connect(self.read_notes)

    def claim(self) -> bool:
        """Try to lock the data folder, and return whether this instance of Pig may use it.

        The result is False only if another instance holds the lock. On a full or read-only disk,
        locking fails but the result is True, so that Pig can still run. Pig therefore calls this
        method again before each write.
        """
        if self._lock.isLocked():
            return True
        with suppress(OSError):
            self._inbox.parent.mkdir(parents=True, exist_ok=True)
        if not self._lock.tryLock(0):
            return self._lock.error() != QLockFile.LockError.LockFailedError
        with suppress(OSError):
            self._inbox.mkdir(exist_ok=True)
            self._watcher.addPath(str(self._inbox))
        return True

    def claim_or_call(self, file: Path | None) -> bool:
        """Lock the data folder and return True, unless another Pig is already using the folder.

        In that case, ask the other Pig to open `file`, and return False. Raises `NoAnswer` if the
        other Pig does not respond.
        """
        note, deadline = (
            self._inbox / f"{time.time_ns()}-{os.getpid()}.note",
            time.monotonic() + PATIENCE,
        )
        sent = False
        try:
            while not self.claim():
                if sent and not note.exists():
                    return False
                if time.monotonic() > deadline:
                    raise NoAnswer
                if not (sent := sent or _send(note, file)):
                    # In a read-only folder, not even a dead owner's lock can be taken over.
                    break
                time.sleep(0.02)
        finally:
            for leftover in (note, _token_file(note)):
                with suppress(OSError):
                    leftover.unlink()
        return True

    def read_notes(self) -> None:
        """Emit the `called` signal for each note that another Pig has left in the inbox folder."""
        for note in sorted(self._inbox.glob("*.note")) if self._lock.isLocked() else ():
            try:
                path = os.fsdecode(note.read_bytes())[:-1]
                token = _take_token(note)
                note.unlink()
            except (OSError, ValueError):
                continue
            with _offering_to_qt(token):
                self.called.emit(Path(path) if path else None)

    def stop_answering(self) -> None:
        """Ignore new launches while Pig quits, so that they wait and then start normally."""
        self._watcher.blockSignals(True)

    def close(self) -> None:
        self.stop_answering()
        if self._lock.isLocked():
            with suppress(OSError):
                self._inbox.rmdir()
            self._lock.unlock()


def _send(note: Path, file: Path | None) -> bool:
    """Write the file `note`, which asks the running Pig to open `file`. Return whether it worked.

    On Windows and Wayland, only a newly launched program may bring its window to the front. This
    process therefore passes that permission to the running Pig first.
    """
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
    try:
        note.parent.mkdir(exist_ok=True)
        if token := os.environ.get(_TOKEN):
            _token_file(note).write_bytes(os.fsencode(token))
        with replacing(note) as opened:
            opened.write(os.fsencode(f"{file.absolute() if file else ''}\n"))
    except OSError:
        return False
    return True


def _token_file(note: Path) -> Path:
    return note.with_suffix(".token")


def _take_token(note: Path) -> str:
    """Return the Wayland activation token that came with this note file, or an empty string."""
    token = ""
    with suppress(OSError):
        token = os.fsdecode(_token_file(note).read_bytes())
        _token_file(note).unlink()
    return token


@contextmanager
def _offering_to_qt(token: str) -> Iterator[None]:
    """Put the token in the environment, where Qt looks for it when a window is activated."""
    if token:
        os.environ[_TOKEN] = token
    try:
        yield
    finally:
        os.environ.pop(_TOKEN, None)
