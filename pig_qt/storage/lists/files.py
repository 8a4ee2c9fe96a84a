"""Reads a list from a text file or a spreadsheet."""

import codecs
import re
from pathlib import Path
from threading import Event
from typing import NamedTuple

from pig_qt.languages import QT_TR_NOOP
from pig_qt.storage.errors import GameFileError
from pig_qt.storage.lists import workbooks
from pig_qt.storage.lists.tables import LIMIT, TOO_LARGE, Table
from pig_qt.storage.lists.text_tables import table_in
from pig_qt.storage.text_files import likeliest_encoding, read_start

_OLD_FORMAT = QT_TR_NOOP("Pig cannot read this kind of spreadsheet. Save it as .xlsx, .ods or CSV.")
_WRONG_ENCODING = QT_TR_NOOP("This file cannot be read with the text encoding “{encoding}”.")


class ListFile(NamedTuple):
    """The result of reading a class list or a league file: its table, sheets and encoding.

    If reading failed, `problem` holds the error. Another sheet or encoding may still work.
    """

    table: Table
    problem: GameFileError | None = None
    sheets: tuple[str, ...] = ()
    sheet: str = ""
    code_page: str = ""
    """The encoding of a text file that is not Unicode, as Python names it."""


def read_list(
    path: Path,
    for_league: bool,
    encoding: str | None = None,
    sheet: str | None = None,
    cancelled: Event | None = None,
) -> ListFile:
    """Read a class list or a league from a text file or a spreadsheet.

    Without `encoding`, a text file's encoding is detected. Without `sheet`, Pig reads the sheet
    that was open when the spreadsheet was saved. If the file cannot be read, the error is returned
    in the result's `problem`.
    """
    try:
        data = read_start(path, LIMIT + 1)
        if data.startswith(b"\xd0\xcf\x11\xe0"):
            raise GameFileError(_OLD_FORMAT)
        if data.startswith(b"PK\3\4"):
            found = workbooks.read_sheet(path, sheet, cancelled or Event())
            return ListFile(found.table, found.problem, found.sheets, found.name)
        if len(data) > LIMIT:
            raise GameFileError(TOO_LARGE)
        return _read_text(data, for_league, encoding)
    except GameFileError as problem:
        return ListFile([], problem)


def read_pasted(text: str, for_league: bool) -> ListFile:
    try:
        return ListFile(table_in(text, for_league))
    except GameFileError as problem:
        return ListFile([], problem)


def _read_text(data: bytes, for_league: bool, chosen: str | None) -> ListFile:
    try:
        encoding = codecs.lookup(chosen or likeliest_encoding(data)).name
        code_page = "" if encoding.startswith("utf") or data.isascii() else encoding
        text = data.decode(encoding, errors="strict" if chosen else "replace")
    except LookupError:
        raise ValueError(f"encoding must name a codec for text, not {chosen!r}") from None
    except UnicodeError:
        return ListFile([], GameFileError(_WRONG_ENCODING, encoding=chosen), code_page=code_page)
    is_binary = len(re.findall(r"[\x00-\x08\x0e-\x19]", text[:2000])) > 20
    if is_binary or text.startswith(("%PDF", "{\\rtf")):
        raise GameFileError(workbooks.DAMAGED)
    return ListFile(table_in(text, for_league), code_page=code_page)
