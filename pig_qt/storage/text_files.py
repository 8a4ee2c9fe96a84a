"""Reads a user's text file, in any usual encoding."""

from pathlib import Path

import chardet

from pig_qt.languages import QT_TR_NOOP
from pig_qt.storage.errors import GameFileError, reason_for

_DETECTED = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
    *("cp1252", "cp1251", "cp1253", "cp1255", "cp1256", "cp932", "cp949", "big5", "gb18030"),
)
"""The encodings that Pig can detect.

The list has only one code page for the Latin alphabet. A few names are too little text to tell such
code pages apart.
"""
_WESTERN = "Windows-1252"


def read_start(path: Path, most: int) -> bytes:
    """Return up to `most` bytes from the start of the file. Raises `GameFileError`."""
    try:
        if path.exists() and not path.is_file():
            raise GameFileError(QT_TR_NOOP("This is a folder or a device, not a file."))
        with path.open("rb") as file:
            return file.read(most)
    except (OSError, ValueError) as error:
        problem = QT_TR_NOOP("The file cannot be read: {reason}.")
        raise GameFileError(problem, reason=reason_for(error)) from error


def likeliest_encoding(data: bytes) -> str:
    found = chardet.detect_all(
        data, ignore_threshold=True, max_bytes=len(data) + 1, include_encodings=_DETECTED
    )
    # With only one or two accents, several code pages tie, and Western is the likeliest.
    best = max(found, key=lambda each: each["confidence"] + 0.005 * (each["encoding"] == _WESTERN))
    return best["encoding"] or "utf-8"


def decode(data: bytes) -> str:
    return data.decode(likeliest_encoding(data), errors="replace")
