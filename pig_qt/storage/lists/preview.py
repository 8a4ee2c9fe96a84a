"""What would come in from each row. Nothing but the chosen cells gets past here."""

import os
import re
from collections import Counter
from collections.abc import Iterable
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from pig_qt.game import distinct_names, name_key
from pig_qt.languages import QT_TR_NOOP
from pig_qt.storage.errors import GameFileError, Phrase
from pig_qt.storage.lists import league
from pig_qt.storage.lists.columns import EVERY, Layout, propose
from pig_qt.storage.lists.headings import NUMBERS, Role
from pig_qt.storage.lists.league import LeagueEntry
from pig_qt.storage.lists.names import first_names, is_no_pupil, is_title, is_total, name_in
from pig_qt.storage.lists.tables import Row, Table, read_table
from pig_qt.storage.sheets import as_text

_ASTRAY = QT_TR_NOOP("Row {row} cannot be read. Is a quotation mark missing, or astray?")


class Doubt(Enum):
    """Why a row is left out, unless the teacher wants it."""

    TITLE = auto()
    NO_PUPIL = auto()
    EARLIER = auto()
    """The same name has a later answer."""
    KNOWN = auto()
    """The class has somebody of this name."""


class Line(NamedTuple):
    row: int
    entry: LeagueEntry
    """Of a class list, it has only the name."""
    problem: GameFileError | None = None
    doubt: Doubt | None = None

    @property
    def proposed(self) -> bool:
        return not (self.problem or self.doubt)


def read_names(path: str | os.PathLike[str]) -> list[str]:
    """The names of a class list that the preview would propose, in order.

    The list is text, CSV, TSV, .xlsx or .ods. Raises `GameFileError`, naming the cause.
    """
    lines = _read(Path(path), for_league=False)
    names = [line.entry.name for line in lines if line.proposed]
    if not names:
        raise next(filter(None, (line.problem for line in lines)), _nobody())
    return names


def read_league(path: str | os.PathLike[str]) -> list[LeagueEntry]:
    """The entries of a league file. Raises `GameFileError`, naming the cause and the row.

    Each has `name`, `hold_at`, `rolls`, `catch_up` and `race_from`, with None for an empty cell.
    Equal names are numbered.
    """
    lines = [line for line in _read(Path(path), for_league=True) if not line.doubt]
    if problem := next(
        filter(None, (line.problem for line in lines)), None if lines else _nobody()
    ):
        raise problem
    if len(lines) > league.MOST_ENTRIES:
        raise GameFileError(
            league.TOO_MANY, row=lines[league.MOST_ENTRIES].row, most=league.MOST_ENTRIES
        )
    names = distinct_names(line.entry.name for line in lines)
    return [line.entry._replace(name=name) for line, name in zip(lines, names, strict=True)]


def question(table: Table, layout: Layout, for_league: bool) -> GameFileError | None:
    """What the teacher has to settle."""
    if not layout.body(table):
        return _nobody()
    if Role.NAME not in layout.columns:
        return GameFileError(QT_TR_NOOP("No column is clearly the name."))
    for role, heading in zip(NUMBERS, league.COLUMNS[1:], strict=True):
        if role in layout.unclear:
            problem = QT_TR_NOOP("More than one column could be “{heading}”.")
            return GameFileError(problem, heading=Phrase(heading))
    if for_league and not layout.columns.keys() & {Role.HOLD, Role.ROLLS}:
        return GameFileError(QT_TR_NOOP("No column is clearly “Hold at” or “Rolls”."))
    return None


def lines_of(
    table: Table, layout: Layout, for_league: bool, short: bool = False, later: bool = False
) -> list[Line]:
    """With `short`, first names. With `later`, only the last answer of each name is proposed."""
    rows = _rows(table, layout)
    halves = [_name(row, layout, for_league) for row in rows]
    counts = Counter(halves)
    halves = [
        _name(row, layout, for_league, remarks=True) if counts[pair] > 1 else pair
        for row, pair in zip(rows, halves, strict=True)
    ]
    doubts = _doubts(rows, layout, for_league)
    names = [" ".join(filter(None, pair)) for pair in halves]
    if short:
        shortened = iter(first_names([p for p, d in zip(halves, doubts, strict=True) if not d]))
        names = [
            name if doubt else next(shortened) for name, doubt in zip(names, doubts, strict=True)
        ]
    lines = [
        _line(row, name, layout, for_league)._replace(doubt=doubt)
        for row, name, doubt in zip(rows, names, doubts, strict=True)
    ]
    return _only_later(lines) if later else lines


def repeated(lines: list[Line]) -> list[str]:
    """The names that are there more than once."""
    names = [line.entry.name for line in lines if line.proposed or line.doubt is Doubt.EARLIER]
    counts = Counter(map(name_key, names))
    return list({name_key(name): name for name in names if counts[name_key(name)] > 1}.values())


def marking_known(lines: list[Line], known: Iterable[str]) -> list[Line]:
    """Each known name accounts for one line."""
    left, marked = Counter(map(name_key, known)), []
    for line in lines:
        key = name_key(line.entry.name)
        left[key] -= line.proposed
        marked.append(
            line._replace(doubt=Doubt.KNOWN) if line.proposed and left[key] >= 0 else line
        )
    return marked


def _read(path: Path, for_league: bool) -> list[Line]:
    layout = propose(table := read_table(path), for_league)
    if problem := question(table, layout, for_league):
        raise problem
    return lines_of(table, layout, for_league)


def _nobody() -> GameFileError:
    return GameFileError(QT_TR_NOOP("The list has no names."))


def _rows(table: Table, layout: Layout) -> list[Row]:
    """Those with a chosen cell. The headings come again where two lists were joined."""
    body = [
        r for r in layout.body(table) if not layout.headings or r.cells != layout.headings.cells
    ]
    if layout.columns.get(Role.NAME) == EVERY:
        return [Row(row.number, [cell]) for row in body for cell in row.cells if cell][:10_000]
    chosen = layout.columns.values() if Role.NAME in layout.columns else ()
    return [row for row in body if any(map(row.cell, chosen))]


def _name(row: Row, layout: Layout, for_league: bool, remarks: bool = False) -> tuple[str, str]:
    """An entry may be called anything. Pig's own sheets have an apostrophe before some names."""
    cells = row.cell(max(0, layout.columns[Role.NAME])), row.cell(layout.columns.get(Role.LAST))
    first, last = (cell[1:] if as_text(cell[1:]) == cell else cell for cell in cells)
    return (first, last) if for_league else (name_in(first, remarks), name_in(last, remarks))


def _doubts(rows: list[Row], layout: Layout, for_league: bool) -> list[Doubt | None]:
    """A title stands above the first name, in a list that has no headings to end it."""
    doubts: list[Doubt | None] = []
    at_top = not layout.headings and len(rows) > 1
    numbered = 2 * sum(map(_has_digits, rows)) > len(rows)
    for row in rows:
        cells = (row.cells[0], row.cell(max(0, layout.columns[Role.NAME])))
        # In Pig's own result, the yardstick has a level in place of a strategy, and no place.
        yardstick = row.cell(layout.columns.get(Role.HOLD)) == "Perfect" and not row.cells[0]
        odd = is_title(row.cells[0]) or (_has_digits(row) and not numbered)
        # An entry may be called Average, or after the teacher.
        entry = for_league and not _line(row, "?", layout, for_league).problem
        other = yardstick or any(map(is_total if entry else is_no_pupil, cells))
        at_top = at_top and len(row.cells) == 1 and odd
        doubts.append(Doubt.TITLE if at_top else Doubt.NO_PUPIL if other else None)
    return doubts


def _has_digits(row: Row) -> bool:
    """Other than the one that tells two namesakes apart."""
    return any(map(str.isdigit, re.sub(r" \d$", "", name_in(row.cells[0]))))


def _line(row: Row, name: str, layout: Layout, for_league: bool) -> Line:
    try:
        if row.astray:
            raise GameFileError(_ASTRAY, row=row.number)
        entry = LeagueEntry(league.checked_name(name, row.number))
        if for_league and layout.columns.keys() & set(NUMBERS):
            _check_nothing_is_lost(row, layout)
            cells = (row.cell(layout.columns.get(role)) for role in NUMBERS)
            entry = league.entry_of([name, *cells], row.number)
    except GameFileError as problem:
        return Line(row.number, LeagueEntry(name), problem.with_traceback(None))
    return Line(row.number, entry)


def _check_nothing_is_lost(row: Row, layout: Layout) -> None:
    """Before the name, a program may have numbered the rows."""
    top, used = layout.headings, layout.columns.values()
    for place in range(layout.columns[Role.NAME] + 1, len(row.cells)):
        if top and row.cells[place].isdigit() and not top.cell(place) and place not in used:
            problem = QT_TR_NOOP("Row {row} has a number under no heading.")
            raise GameFileError(problem, row=row.number)


def _only_later(lines: list[Line]) -> list[Line]:
    last = {name_key(line.entry.name): line for line in lines if line.proposed}
    return [
        line._replace(doubt=Doubt.EARLIER)
        if line.proposed and last[name_key(line.entry.name)] is not line
        else line
        for line in lines
    ]
