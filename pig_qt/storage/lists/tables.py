"""A file or a pasted text, as rows of cells. No row is padded, so it grows only with its source."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from pig_qt.game import clean_name
from pig_qt.languages import QT_TR_NOOP
from pig_qt.storage.errors import GameFileError
from pig_qt.storage.lists import headings, spreadsheets
from pig_qt.storage.text_files import decode, read_start

LIMIT = 1_000_000
MOST_ROWS = 2000
MOST_COLUMNS = 500
TOP = 100
"""The headings are looked for in so many rows."""
TOO_LARGE = QT_TR_NOOP("The list is too large: the limit is 1 MB.")
NOT_TEXT = "[\x00\u200b\ufeff\ufdd0-\ufdef\ufffc\ufffe\uffff]"

_LONGEST = 300
"""Characters of a cell. It is too long for a name or a number well before that."""
_COMMAS = "[\uff0c\u3001\u060c]"
_SUFFIX = r"(?i), ?(jr|sr|ii|iii|iv)\.?$"


class Row(NamedTuple):
    number: int
    cells: list[str]
    astray: bool = False
    """A quotation mark is missing or in the wrong place, so its cells are not to be trusted."""

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


Table = list[Row]
"""Without the rows that are empty."""


def read_table(path: Path) -> Table:
    """Of a workbook, the sheet with the best headings. Raises `GameFileError`."""
    data = read_start(path, LIMIT + 1)
    if len(data) > LIMIT:
        raise GameFileError(TOO_LARGE)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise GameFileError(spreadsheets.OLD_FORMAT)
    if data.startswith(b"PK\3\4"):
        sheets = (map(Row, range(1, len(rows) + 1), rows) for rows in spreadsheets.sheets_in(data))
        return max(filter(None, map(_tidied, sheets)), key=_weight, default=[])
    # Excel for the Mac saves CSV in an encoding of its own.
    text = decode(data, "mac-roman")
    if len(re.findall(r"[\x00-\x08\x0e-\x19]", text[:2000])) > 20 or text.startswith(
        ("%PDF", "{\\rtf")
    ):
        raise GameFileError(QT_TR_NOOP("This file is damaged, or is no spreadsheet."))
    return table_in(text)


def table_in(text: str) -> Table:
    """Raises `GameFileError`."""
    if len(text) > LIMIT:
        raise GameFileError(TOO_LARGE)
    # A list from a chat may come between Markdown's fences.
    text = re.sub(r"(?m)^```\w{0,12}\r?$", "", re.sub(NOT_TEXT, "", text))
    if not re.search("[\t,;]", text):
        text = re.sub(_COMMAS, ",", text).replace("\uff1b", ";")
    if text.lstrip().startswith("|"):
        # A table in Markdown.
        text = re.sub(r"(?m)^[-|: ]+$", "", text).replace("|", "\t")
    lines = [line.rstrip(" \n\x1a") for line in io.StringIO(text, newline=None)]
    if lines and re.fullmatch("(?i)sep=.", lines[0]):
        lines[0] = ""
    filled = [line for line in lines if line.strip()]
    if _runs_on(filled) and headings.weight(re.split("[,;\t]", "".join(filled[:1]))) < 4:
        return _tidied(_each_a_row(filled))
    tops = {each: _tidied(islice(_rows(lines, each), TOP), refusing=False) for each in "\t;,"}
    best = max(tops, key=lambda each: (_weight(tops[each]), _split(tops[each]), each in text))
    if best == "," and not _heads_columns(tops[best]) and _last_name_first(filled):
        best = "\t"
    spaced = 2 * sum("   " in line.strip() for line in filled) > len(filled)
    if spaced and not any(best in line for line in filled):
        # Columns that were copied from a page are parted by spaces.
        lines, best = [re.sub(" {3,}", "\t", line.strip()) for line in lines], "\t"
    return _tidied(_rows(lines, best))


def _weight(table: Table) -> int:
    return max((headings.weight(row.cells) for row in table[:TOP]), default=0)


def _split(table: Table) -> bool:
    return 2 * sum(len(row.cells) > 1 for row in table) > len(table)


def _heads_columns(table: Table) -> bool:
    return any(len(row.cells) > 1 and headings.weight(row.cells) > 1 for row in table)


def _runs_on(lines: list[str]) -> bool:
    """Whether names follow one another within a line, as in the address field of an e-mail."""
    wrapped = all(re.search(r"\w>?[,;]$", line) for line in lines[:-1]) and ", " in "".join(lines)
    return (len(lines) == 1 or wrapped) and not re.search(r"[,;\t] ?\d+\b", "\n".join(lines))


def _each_a_row(lines: list[str]) -> Iterator[Row]:
    text = " ".join(lines)
    delimiter = next((each for each in "\t;" if each in text), ",")
    names = re.findall(rf'(?:"[^"]*+"|[^{delimiter}])++', text)
    names[-1:] = re.split(" (?:and|und|et|&) ", names[-1]) if len(names) > 1 else names[-1:]
    return (Row(number, [name]) for number, name in enumerate(names, 1))


def _last_name_first(lines: list[str]) -> bool:
    """Whether the comma is a part of each name, and parts no columns."""
    pairs = [re.sub(_SUFFIX, "", line).split(", ") for line in lines if "," in line]
    plain = all(len(p) == 2 and re.fullmatch(r"[^\W\da-z][^\d@,]*", p[1]) for p in pairs)
    return (
        plain
        and 2 * len(pairs) > len(lines)
        and 2 * sum(" " in pair[0].lstrip("0123456789.) ") for pair in pairs) <= len(pairs)
        and not any(pair[1].isupper() and not pair[0].isupper() for pair in pairs)
    )


def _rows(lines: list[str], delimiter: str) -> Iterator[Row]:
    """A row that a stray quotation mark spoils is marked, and takes no other with it."""
    start, number = 0, 1
    while start < len(lines):
        row, taken = Row(number, lines[start].split(delimiter), '"' in lines[start]), 1
        if row.astray:
            rest = (f"{line}\n" for line in lines[start : start + 50])
            reader = csv.reader(rest, delimiter=delimiter, skipinitialspace=True, strict=True)
            with suppress(csv.Error):
                cells = next(reader)
                # Two stray marks would make one cell of the rows between them.
                if not any(re.search(rf"\n.{{0,60}}{delimiter}\d+{delimiter}", c) for c in cells):
                    row, taken = Row(number, cells), reader.line_num
        yield row
        start, number = start + taken, number + 1


def _tidied(rows: Iterable[Row], refusing: bool = True) -> Table:
    table: Table = []
    for row in rows:
        width = max((n for n, cell in enumerate(row.cells, 1) if cell.strip()), default=0)
        if refusing and (width > MOST_COLUMNS or (width and len(table) == MOST_ROWS)):
            problem = QT_TR_NOOP("A list has up to {rows} rows and {columns} columns.")
            raise GameFileError(problem, rows=MOST_ROWS, columns=MOST_COLUMNS)
        cells = [cell and _tidy(cell) for cell in row.cells[: min(width, MOST_COLUMNS)]]
        if any(cells):
            table.append(row._replace(cells=cells))
    return table


def _tidy(cell: str) -> str:
    return clean_name(re.sub(NOT_TEXT, "", " ".join(cell.split())[:_LONGEST]))
