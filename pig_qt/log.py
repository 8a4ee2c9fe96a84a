"""The log file. Each module logs by `logging.getLogger(__name__)`, and this writes it down."""

import logging
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

NAME = "pig-errors.log"
LIMIT = 500_000
"""Bytes. A full log takes the place of the one before it, so two at most are kept."""


class LogFile(logging.Handler):
    """Appends to a file in the data folder, or in the temporary one if that cannot be written.

    There is no file until something goes wrong, and it is never held open: two copies of the app
    may share it.
    """

    def __init__(self, folder: Path) -> None:
        super().__init__(logging.WARNING)
        self.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))
        self._folder = folder
        self.path: Path | None = None
        """Where the latest entry went, if anywhere."""

    def emit(self, record: logging.LogRecord) -> None:
        entry = f"{self.format(record)}\n".encode(errors="backslashreplace")[-LIMIT:]
        self.path = None
        for folder in (lambda: self._folder, tempfile.gettempdir):
            try:
                _append(path := Path(folder(), NAME), entry)
            except OSError:
                continue
            self.path = path
            return


@contextmanager
def logging_to(folder: Path) -> Iterator[LogFile]:
    file, logger = LogFile(folder), logging.getLogger("pig_qt")
    logger.addHandler(file)
    try:
        yield file
    finally:
        logger.removeHandler(file)
        file.close()


def _append(path: Path, entry: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.exists() and path.stat().st_size + len(entry) > LIMIT:
        path.replace(f"{path}.1")
    with path.open("ab") as file:
        file.write(entry)
