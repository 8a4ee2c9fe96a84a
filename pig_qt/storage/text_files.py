"""A user's text file, in any usual encoding. Each function raises `GameFileError`."""

import codecs
import json
import locale
import sys
from pathlib import Path

from pig_qt.languages import QT_TR_NOOP
from pig_qt.storage.errors import GameFileError, reason_for


def read_start(path: Path, most: int) -> bytes:
    """Up to so many of the file's bytes."""
    try:
        if path.exists() and not path.is_file():
            raise GameFileError(QT_TR_NOOP("This is a folder or a device, not a file."))
        with path.open("rb") as file:
            return file.read(most)
    except (OSError, ValueError) as error:
        problem = QT_TR_NOOP("The file cannot be read: {reason}.")
        raise GameFileError(problem, reason=reason_for(error)) from error


def decode(data: bytes) -> str:
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        if encoding not in ("utf-8", "utf-8-sig"):
            problem = QT_TR_NOOP("The file is cut short or damaged: it is not whole {code} text.")
            raise GameFileError(problem, code=encoding.upper()) from None
    # Nothing in a file says which code page it has. This machine's is the best guess.
    page = locale.getencoding() if sys.platform == "win32" else "cp1252"
    page = "cp1252" if codecs.lookup(page).name == "utf-8" else page
    return data.removeprefix(codecs.BOM_UTF8).decode(page, errors="replace")
