"""One copy of the app on a data folder. A later launch leaves the first a note, and ends."""

import os
import time
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QLockFile, QObject, Signal

from pig_qt.atomic import replacing

PATIENCE = 10.0
"""Seconds that a later launch waits for the first to read its note."""
_STALE = 2000
"""Milliseconds. An older lock is taken over if the system has let go of it, as it does at a kill.
So it does not matter if another process has the dead owner's id by now."""


class NoAnswer(Exception):
    """Another copy has the folder, and has not read the note."""


class SingleInstance(QObject):
    called = Signal(object)
    """By a later launch, with the path of its file or with None."""

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._inbox = folder / "inbox"
        self._lock = QLockFile(str(folder / "pig.lock"))
        self._lock.setStaleLockTime(_STALE)
        self._watcher = QFileSystemWatcher(self)
        self._watcher.directoryChanged.connect(self.read_notes)

    def claim(self) -> bool:
        """Take the folder, unless another copy has it.

        A full or read-only disk takes no lock, and Pig still plays. So this is asked again
        before each write.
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
        """True if this copy is to play, and False once the other has taken the call.

        Raises `NoAnswer`.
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
                    # Where nothing can be written, not even a dead owner's lock can be taken over.
                    break
                time.sleep(0.02)
        finally:
            with suppress(OSError):
                note.unlink()
        return True

    def read_notes(self) -> None:
        for note in sorted(self._inbox.glob("*.note")) if self._lock.isLocked() else ():
            try:
                path = os.fsdecode(note.read_bytes())[:-1]
                note.unlink()
            except (OSError, ValueError):
                continue
            self.called.emit(Path(path) if path else None)

    def stop_answering(self) -> None:
        """While this copy quits, a launch waits to take the folder over."""
        self._watcher.blockSignals(True)

    def close(self) -> None:
        self.stop_answering()
        if self._lock.isLocked():
            with suppress(OSError):
                self._inbox.rmdir()
            self._lock.unlock()


def _send(note: Path, file: Path | None) -> bool:
    try:
        note.parent.mkdir(exist_ok=True)
        with replacing(note) as opened:
            opened.write(os.fsencode(f"{file.absolute() if file else ''}\n"))
    except OSError:
        return False
    return True
