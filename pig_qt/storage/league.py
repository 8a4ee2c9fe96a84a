"""The league file: a spreadsheet of strategies. docs/classroom.md describes it."""

import csv
import difflib
import io
import os
import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from pig_qt.game import MAX_NAME, clean_name
from pig_qt.languages import QT_TR_NOOP
from pig_qt.storage.errors import GameFileError, Phrase, excerpt
from pig_qt.storage.text_files import decode, read_start

LIMIT = 1_000_000
MOST_ENTRIES = 200
COLUMNS = (
    QT_TR_NOOP("Name"),
    QT_TR_NOOP("Hold at"),
    QT_TR_NOOP("Rolls"),
    QT_TR_NOOP("Catch up"),
    QT_TR_NOOP("Race from"),
)
Translations = Sequence[Sequence[str]]
"""`COLUMNS` in other languages, which do as headings too."""

TOO_MANY = QT_TR_NOOP("Row {row} is one too many: a league has up to {most} entries.")

_ASTRAY = QT_TR_NOOP("Row {row} cannot be read. Is a quotation mark missing, or astray?")
_TOP = 100
"""The headings are looked for in so many rows."""

_LOWEST = (1, 1, 1, 0)
_HIGHEST = 9999


class LeagueEntry(NamedTuple):
    """A name and a strategy, with None for each empty cell. It has `hold_at` or `rolls`."""

    name: str
    hold_at: int | None = None
    rolls: int | None = None
    catch_up: int | None = None
    race_from: int | None = None


def read_league(path: str | os.PathLike[str], translations: Translations = ()) -> list[LeagueEntry]:
    """The entries of a league file. Raises `GameFileError`, naming the cause and the row.

    Each has `name`, `hold_at`, `rolls`, `catch_up` and `race_from`, with None for an empty cell.
    """
    data = read_start(Path(path), LIMIT + 1)
    if len(data) > LIMIT:
        raise GameFileError(QT_TR_NOOP("The file is too large: the limit for a league is 1 MB."))
    if data.startswith((b"PK\3\4", b"\xd0\xcf\x11\xe0")):
        raise GameFileError(QT_TR_NOOP("This is a spreadsheet’s own file. Save it as CSV first."))
    # Excel for the Mac saves CSV in an encoding of its own.
    entries = entries_in(decode(data, "mac-roman"), translations)
    if entries is None:
        problem = QT_TR_NOOP(
            "No row has the headings of a league: “Name”, and “Hold at” or “Rolls”."
        )
        raise GameFileError(problem)
    return entries


def entries_in(text: str, translations: Translations = ()) -> list[LeagueEntry] | None:
    """None if the text has no row of headings. Raises `GameFileError`."""
    lines = io.StringIO(text, newline=None).readlines()
    translated = [{_key(each[column]) for each in translations} for column in range(len(COLUMNS))]
    for delimiter in ",;\t":
        for row, start, headings in _records(lines, delimiter):
            if places := _places(headings, row, translated):
                return _entries(lines[start:], delimiter, places, row)
    return None


def entry_of(cells: Sequence[str], row: int) -> LeagueEntry:
    """`cells` are in the order of `COLUMNS`. Raises `GameFileError`."""
    name, *figures = map(_cleaned, cells)
    if not 0 < len(name) <= MAX_NAME:
        problem = QT_TR_NOOP("Row {row} needs a name, of 1 to {most} characters.")
        raise GameFileError(problem, row=row, most=MAX_NAME)
    numbers = [_number(*each, row) for each in zip(figures, COLUMNS[1:], _LOWEST, strict=True)]
    entry = LeagueEntry(name, *numbers)
    if entry.hold_at is None and entry.rolls is None:
        problem = QT_TR_NOOP("Row {row}, {name}, needs a number under “Hold at” or “Rolls”.")
    elif entry.hold_at and entry.rolls:
        problem = QT_TR_NOOP("Row {row}, {name}, has both “Hold at” and “Rolls”. Keep one.")
    elif entry.rolls and (entry.catch_up, entry.race_from) != (None, None):
        problem = QT_TR_NOOP("Row {row}, {name}: “Catch up” and “Race from” go with “Hold at”.")
    else:
        return entry
    raise GameFileError(problem, row=row, name=excerpt(name))


def _entries(
    lines: list[str], delimiter: str, places: dict[int, int], first: int
) -> list[LeagueEntry]:
    (_, headings), *rows = _rows(lines, delimiter, first)
    _check_spelling(headings, places, first)
    named = {place for place, heading in enumerate(headings) if _cleaned(heading)}
    entries: list[LeagueEntry] = []
    for row, cells in rows:
        # The headings come again where two lists were joined.
        if not "".join(cells).strip() or cells[: len(headings)] == headings:
            continue
        _check_nothing_is_lost(cells, named, delimiter, row)
        cells += [""] * len(headings)
        ours = [cells[places[column]] if column in places else "" for column in range(len(COLUMNS))]
        if any(map(_cleaned, ours)):
            if len(entries) == MOST_ENTRIES:
                raise GameFileError(TOO_MANY, row=row, most=MOST_ENTRIES)
            entries.append(entry_of(ours, row))
    if not entries:
        raise GameFileError(
            QT_TR_NOOP("There is no entry under the headings in row {row}."), row=first
        )
    return entries


def _check_spelling(headings: list[str], places: dict[int, int], row: int) -> None:
    """A heading with a slip in it would pass for an extra column, and its numbers be ignored."""
    others = {
        _key(text): text for place, text in enumerate(headings) if place not in places.values()
    }
    for missing in (heading for column, heading in enumerate(COLUMNS) if column not in places):
        for near in difflib.get_close_matches(_key(missing), others, n=1, cutoff=0.75):
            problem = QT_TR_NOOP("Row {row} has the heading {found}. Should that be “{heading}”?")
            raise GameFileError(problem, row=row, found=excerpt(others[near]), heading=missing)


def _check_nothing_is_lost(cells: list[str], named: set[int], delimiter: str, row: int) -> None:
    for place, cell in enumerate(cells):
        # Before the first heading, a program may have numbered the rows.
        if place not in named and place > min(named) and re.fullmatch(r"\s*\d+\s*", cell):
            problem = QT_TR_NOOP("Row {row} has the number {value} under no heading.")
            raise GameFileError(problem, row=row, value=excerpt(cell))
        if re.search(rf"\n.{{0,60}}{delimiter}\d+{delimiter}", cell):
            # Two stray quotation marks have made one cell of the rows between them.
            raise GameFileError(_ASTRAY, row=row)


def _rows(lines: list[str], delimiter: str, row: int) -> Iterator[tuple[int, list[str]]]:
    try:
        tidy = (line.rstrip(" \n\x1a") + "\n" for line in lines)
        for cells in csv.reader(tidy, delimiter=delimiter, skipinitialspace=True, strict=True):
            yield row, cells
            row += 1
    except csv.Error:
        raise GameFileError(_ASTRAY, row=row) from None


def _records(lines: list[str], delimiter: str) -> Iterator[tuple[int, int, list[str]]]:
    """The first rows, each with its number and its first line. A title may be any text at all."""
    reader, start = csv.reader(lines, delimiter=delimiter, skipinitialspace=True), 0
    with suppress(csv.Error):
        for row, cells in enumerate(islice(reader, _TOP), 1):
            yield row, start, cells[:500]
            start = reader.line_num


def _places(headings: list[str], row: int, translated: list[set[str]]) -> dict[int, int]:
    """Where each of `COLUMNS` is, if these are a league's headings."""
    keys, places = [*map(_key, headings)], {}
    for column, heading in enumerate(COLUMNS):
        found = [place for place, key in enumerate(keys) if key == _key(heading)]
        found = found or [place for place, key in enumerate(keys) if key in translated[column]]
        if not (found or column):
            # As a web form asks for it.
            found = [place for place, key in enumerate(keys) if key == "yourname"]
        if len(found) > 1:
            problem = QT_TR_NOOP("Row {row} has the heading “{heading}” twice. Keep one.")
            raise GameFileError(problem, row=row, heading=heading)
        if found:
            places[column] = found[0]
    return places if 0 in places and places.keys() & {1, 2} else {}


def _key(heading: str) -> str:
    """Without a remark in brackets, such as "(optional)"."""
    return re.sub(r"\([^()]*\)|[\W_]", "", unicodedata.normalize("NFKC", heading[:200])).casefold()


def _cleaned(cell: str) -> str:
    return clean_name(re.sub("[\u200b\ufeff]", "", cell))


def _number(text: str, column: str, lowest: int, row: int) -> int | None:
    if not text:
        return None
    # Three zeros could be thousands.
    found = re.fullmatch(r"[+']?(\d{1,9}(?:[.,](?!000$)\d*)?(?:[eE]\+?0?\d)?)", text)
    number = float(found[1].replace(",", ".")) if found else -1.0
    if not (number.is_integer() and lowest <= number <= _HIGHEST):
        problem = QT_TR_NOOP(
            "Row {row}: “{column}” must be a whole number from {low} to {high}, not {value}."
        )
        values = {"low": lowest, "high": _HIGHEST, "value": excerpt(text)}
        raise GameFileError(problem, row=row, column=Phrase(column), **values)
    return int(number)
