"""Replaces a file atomically: if writing fails, the old file is unchanged."""

import contextlib
import errno
import os
import stat
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

PARTIAL_FILES = ".pig-*.part*"
"""A glob pattern for the unfinished files that remain if Pig is killed while writing."""


@contextlib.contextmanager
def replacing_path(path: Path) -> Iterator[Path]:
    """Yield an empty temporary file that replaces `path` on success. Raises `OSError`."""
    path = Path(os.path.realpath(path))
    if path.exists() and not (path.is_file() and os.access(path, os.W_OK)):
        # Renaming would get round a read-only flag, and would replace a device.
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))
    partial = path.with_name(f".pig-{os.urandom(6).hex()}.part")
    try:
        partial.touch(exist_ok=False)
        yield partial
        with partial.open("r+b") as file:
            os.fsync(file.fileno())
        with contextlib.suppress(OSError):
            partial.chmod(stat.S_IMODE(path.stat().st_mode))
        partial.replace(path)
    finally:
        # If SQLite failed while writing the temporary file, its journal files remain too.
        for ending in ("", "-journal", "-wal", "-shm"):
            with contextlib.suppress(OSError):
                Path(f"{partial}{ending}").unlink()


@contextlib.contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Work like `replacing_path`, but yield the temporary file opened for writing."""
    with replacing_path(path) as partial, partial.open("wb") as file:
        yield file
