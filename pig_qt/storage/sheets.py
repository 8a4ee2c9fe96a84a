"""Writes CSV files that spreadsheets read correctly."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Sequence
from pathlib import Path

from pig_qt.atomic import replacing

_NOT_TEXT = (
    r"(?i)[-=+@\uff1d\uff0b\uff0d\uff20]|(true|false|#n/a)$"
    r"|(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?"
    r"|oct(ober)?|nov(ember)?|dec(ember)?)[-/. ]*\d+$"
)


def write_sheet(path: Path, rows: Iterable[Sequence[object]], delimiter: str = ",") -> None:
    """Write a CSV file. If that fails, it raises `OSError` and leaves any old file intact."""
    with replacing(path) as file:
        # Without the byte-order mark, Excel reads UTF-8 as a Windows code page.
        text = io.TextIOWrapper(file, "utf-8-sig", newline="")
        csv.writer(text, delimiter=delimiter, quoting=csv.QUOTE_NONNUMERIC).writerows(rows)
        text.detach()


def as_text(name: str) -> str:
    """Prefix an apostrophe if a spreadsheet would read the name as a formula, number or date."""
    before_digit = re.match(r"(\D*)\d", name)
    number = before_digit and all(map(_may_start_a_number, before_digit[1]))
    return f"'{name}" if number or re.match(_NOT_TEXT, name) else name


def _may_start_a_number(character: str) -> bool:
    return character in " .,(−\u066b" or unicodedata.category(character) == "Sc"
