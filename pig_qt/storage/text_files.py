"""A user's text file, in any usual encoding."""

from pathlib import Path

import chardet

from pig_qt.languages import QT_TR_NOOP
from pig_qt.storage.errors import GameFileError, reason_for

_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
    *("cp1252", "cp1256", "gb18030"),
)
"""Those of Pig's languages. Among all that there are, a few names are too little to go by."""


def read_start(path: Path, most: int) -> bytes:
    """Up to so many of the file's bytes. Raises `GameFileError`."""
    try:
        if path.exists() and not path.is_file():
            raise GameFileError(QT_TR_NOOP("This is a folder or a device, not a file."))
        with path.open("rb") as file:
            return file.read(most)
    except (OSError, ValueError) as error:
        problem = QT_TR_NOOP("The file cannot be read: {reason}.")
        raise GameFileError(problem, reason=reason_for(error)) from error


def decode(data: bytes, *also: str) -> str:
    """`also` names encodings that only this kind of file comes in."""
    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS + also)
    return data.decode(found["encoding"] or "utf-8", errors="replace")
