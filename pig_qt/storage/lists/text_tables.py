"""Splits a text into rows and cells, whether it was saved as CSV, pasted or typed."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from pig_qt.storage.errors import GameFileError
from pig_qt.storage.lists import headings, names
from pig_qt.storage.lists.tables import LIMIT, NOT_TEXT, TOO_LARGE, TOP, Row, Table, tidy_table

_DELIMITERS = "\t;,"
_OTHER_COMMAS = "[\uff0c\u3001\u060c]"
"""The commas of Chinese, Japanese and Arabic."""


def table_in(text: str, for_league: bool = False) -> Table:
    """Return the table that a text holds. Raises `GameFileError` if it is too large."""
    if len(text) > LIMIT:
        raise GameFileError(TOO_LARGE)
    lines = _lines(text)
    # Excel names the delimiter in a first line of this kind.
    if lines and (named := re.fullmatch(r'(?i)"?sep=([^"\w\s]|\t)"?[,;]*', lines[0])):
        return tidy_table(_rows(["", *lines[1:]], named[1]))
    filled = [line for line in lines if line.strip()]
    if not for_league and (run := _names_in_a_run(filled)):
        return tidy_table(Row(number, [name]) for number, name in enumerate(run, 1))
    delimiter = _delimiter(lines, filled)
    if not _most_have(delimiter, filled):
        if _most_have("   ", [line.strip() for line in filled]):
            # Columns that were copied from a page are separated by spaces.
            lines, delimiter = [re.sub(" {3,}", "\t", line.strip()) for line in lines], "\t"
        elif for_league and not any(delimiter in line for line in filled):
            lines, delimiter = [*map(_with_tab_before_number, lines)], "\t"
    return tidy_table(_rows(lines, delimiter))


def _lines(text: str) -> list[str]:
    # A list from a chat may be a Markdown table, or stand between Markdown's fences.
    text = re.sub(r"(?m)^```\w{0,12}\r?$", "", re.sub(NOT_TEXT, "", text))
    if text.lstrip().startswith("|"):
        text = re.sub(r"(?m)^[-|: ]+\r?$", "", text).replace("|", "\t")
    if not re.search(f"[{_DELIMITERS}]", text):
        text = re.sub(_OTHER_COMMAS, ",", text).replace("\uff1b", ";")
    return [line.rstrip(" \n\x1a") for line in io.StringIO(text, newline=None)]


def _most_have(text: str, lines: list[str]) -> bool:
    return 2 * sum(text in line for line in lines) > len(lines)


def _with_tab_before_number(line: str) -> str:
    """Put a tab before the number in a line such as "Ann 20" or "Ann: 20", to make two cells."""
    return re.sub(r"(?:[:=] ?| [-–—=] | )(\d{1,9}(?: [^\W\d]{1,12})?)$", r"\t\1", line)


def _names_in_a_run(lines: list[str]) -> list[str]:
    """Split a run of names, such as "Ann Lee, Bo Kim and Cy Fox", into a list of names.

    Such text may be pasted from the To field of an e-mail. Return an empty list for any other text,
    such as a list with one pupil on each line.
    """
    if not lines or headings.weight(re.split(f"[{_DELIMITERS}]", lines[0])) > headings.Fit.EXACT:
        return []
    text = " ".join(lines)
    delimiter = next((each for each in _DELIMITERS if each in text), ",")
    wrapped = all(re.search(rf"\w>?{delimiter}$", line) for line in lines[:-1])
    if len(lines) > 1 and not (wrapped and f"{delimiter} " in lines[0]):
        return []
    parts = [part.strip() for part in re.findall(rf'(?:"[^"]*+"|[^{delimiter}])++', text)]
    if len(parts) > 1:
        parts[-1:] = re.split("(?:^| )(?:and|und|et|&) ", parts[-1])
    parts = [*filter(None, parts)]
    # One pupil's row from a register has numbers or codes beside the name.
    return parts if all(map(names.could_be_name, parts[:TOP])) else []


def _delimiter(lines: list[str], filled: list[str]) -> str:
    """Return the character that separates the columns: a tab, a semicolon or a comma.

    The best separator is one that splits a row into known headings. The next best is one that
    splits most of the rows. `filled` has the lines that are not blank.
    """
    samples = {each: _sample(lines, each) for each in _DELIMITERS}

    def merit(delimiter: str) -> tuple[int, bool, bool]:
        weight = max((headings.weight(cells) for cells in samples[delimiter]), default=0)
        return weight, _mostly_split(samples[delimiter]), any(delimiter in line for line in filled)

    best = max(_DELIMITERS, key=merit)
    return "\t" if best == "," and _commas_belong_to_names(samples[best], filled) else best


def _sample(lines: list[str], delimiter: str) -> list[list[str]]:
    rows = (row.cells for row in islice(_rows(lines, delimiter), TOP))
    return [cells for row in rows if (cells := [cell[:200] for cell in row[:60] if cell.strip()])]


def _mostly_split(rows: list[list[str]]) -> bool:
    return 2 * sum(len(cells) > 1 for cells in rows) > len(rows)


def _commas_belong_to_names(rows: list[list[str]], lines: list[str]) -> bool:
    """Return whether the list has one column, with names such as "Smith, Mary"."""
    if any(len(cells) > 1 and headings.weight(cells) > 1 for cells in rows):
        return False
    with_commas = [names.without_suffix(line) for line in lines if "," in line.rstrip(",")]
    # A spreadsheet puts no space after a comma, and a person does.
    if not with_commas or not all(re.search(r", [^\W\d]", line) for line in with_commas):
        return False
    pairs = [line.split(", ") for line in with_commas]
    last_name_first = sum(len(pair) == 2 and _is_last_and_first(*pair) for pair in pairs)
    return not _mostly_split(rows) or 2 * last_name_first > len(pairs)


def _is_last_and_first(last: str, first: str) -> bool:
    """Whether the texts before and after a comma look like a surname and a first name.

    It is true for "Kim, Ada", and false for "Ada Kim, Maths", "Ada, F" and "Ada, 20".
    """
    one_word = len(re.findall(r"(?<![\w'’-])[^\W\da-z]", last)) <= 1
    is_code = first.isupper() and not last.isupper()
    return one_word and not is_code and bool(re.fullmatch(r"[^\W\da-z][^\d@]*", first))


def _rows(lines: list[str], delimiter: str) -> Iterator[Row]:
    """Split lines of text into rows of cells.

    A stray quotation mark spoils only its own row, which is marked as `misquoted`.
    """
    start, number = 0, 1
    while start < len(lines):
        row, taken = Row(number, lines[start].split(delimiter)), 1
        if any(cell.lstrip().startswith('"') for cell in row.cells):
            row, taken = _quoted_row(row, lines[start : start + 50], delimiter)
        yield row
        start, number = start + taken, number + 1


def _quoted_row(plain: Row, lines: list[str], delimiter: str) -> tuple[Row, int]:
    """Parse one CSV row that has quoted cells. Return the row and how many lines it covers.

    The row starts at `lines[0]`, and a quoted cell may continue on later lines. `plain` is the
    first line, simply split at every delimiter. It is used as the row if the quotation marks are
    wrong.
    """
    ended = (f"{line}\n" for line in lines)
    reader = csv.reader(ended, delimiter=delimiter, skipinitialspace=True, strict=True)
    with suppress(csv.Error):
        cells = next(reader)
        # Two stray marks would make one cell of all the rows between them.
        swallowed = rf"\n.{{0,60}}{re.escape(delimiter)}\d+{re.escape(delimiter)}"
        if not any(re.search(swallowed, cell) for cell in cells):
            return Row(plain.number, cells), reader.line_num
    paired = all(cell.count('"') % 2 == 0 for cell in plain.cells)
    return plain._replace(misquoted=not paired), 1
