"""Proposes a name for each row of a table, and whether to import it, given the columns to use."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from pig_qt.storage.lists import names, odd_rows
from pig_qt.storage.lists.columns import Layout
from pig_qt.storage.lists.headings import NUMBERS, Role
from pig_qt.storage.lists.league import is_answer
from pig_qt.storage.lists.tables import Row, Table
from pig_qt.storage.sheets import as_text


class Verdict(Enum):
    PUPIL = auto()
    SKIPPED = auto()
    """The row is a title, the headings or has no words, so it is left out without asking."""
    ODD = auto()
    HIDDEN = auto()


class Candidate(NamedTuple):
    """A name that could be imported from one row, with Pig's verdict on whether it is a pupil."""

    row: Row
    columns: tuple[int, ...]
    parts: tuple[str, ...]
    """The name's part from each of the `columns`."""
    verdict: Verdict

    @property
    def name(self) -> str:
        return _joined(self.parts)


def candidates(table: Table, layout: Layout, for_league: bool) -> list[Candidate]:
    """Return the name that each row would give, with a verdict on whether it is a pupil.

    If the table has several lists side by side, all rows of the first list come before the second.
    """
    found = []
    for columns in layout.lists:
        parts = [_names(table, column, for_league) for column in columns]
        row_parts = [tuple(each[number] for each in parts) for number in range(len(table))]
        texts = {row.number: _joined(own) for row, own in zip(table, row_parts, strict=True)}
        odd = _odd_rows(table, layout, texts, for_league) if columns else set()
        for row, own in zip(table, row_parts, strict=True):
            if not (columns and _has_content(row, layout, columns, for_league)):
                verdict = Verdict.SKIPPED
            elif row.hidden and layout.is_in_body(row):
                verdict = Verdict.HIDDEN
            elif row.number in odd:
                verdict = Verdict.ODD
            else:
                verdict = Verdict.PUPIL if layout.is_in_body(row) else Verdict.SKIPPED
            found.append(Candidate(row, columns, own, verdict))
    return found


def _joined(parts: Sequence[str]) -> str:
    return " ".join(filter(None, parts))


def _names(table: Table, column: int, for_league: bool) -> list[str]:
    # Pig's own CSV files have an apostrophe before a name that looks like a formula or a number.
    cells = [row.cell(column) for row in table]
    cells = [cell[1:] if as_text(cell[1:]) == cell else cell for cell in cells]
    # An entry may be called "20 or bust", so a bare number is not numbering there.
    return [*map(names.name_in, cells)] if for_league else names.names_in(cells)


def _has_content(row: Row, layout: Layout, columns: tuple[int, ...], for_league: bool) -> bool:
    if layout.is_own_result and not row.cell(0):
        # In Pig's own saved result, the row without a ranking is Perfect's, and is not an entry.
        return False
    if any(map(row.cell, columns)):
        return True
    if for_league and any(map(row.cell, layout.numbers.values())):
        return True
    # One of two lists side by side may be shorter, and a register may have spare numbered rows.
    return not layout.separate and any(re.search(r"[^\W\d_]", cell) for cell in row.cells)


def _odd_rows(table: Table, layout: Layout, texts: dict[int, str], for_league: bool) -> set[int]:
    body = [row for row in table if layout.is_in_body(row)]
    if for_league:
        odd = _odd_entries(body, layout)
    else:
        named = [row for row in body if re.search(r"[^\W\d_]", texts[row.number])]
        own_texts = [texts[row.number] for row in named]
        odd = {row.number for row in body} - {row.number for row in named}
        if not layout.separate:
            odd |= odd_rows.in_body(named, own_texts, layout.names)
        if not layout.headings and odd_rows.is_unknown_heading(own_texts):
            odd.add(named[0].number)
    if layout.headings:
        top = layout.headings.row
        above = [row for row in table if row.number < top.number]
        odd |= odd_rows.above_headings(above, [texts[row.number] for row in above])
        if not layout.headings.certain:
            odd.add(top.number)
    return odd


def _odd_entries(body: Table, layout: Layout) -> set[int]:
    """Return the numbers of the rows in a league table that are probably not entries.

    Two kinds of row are found. One is a title at the top of a table that has no headings. The other
    is a last row that holds totals or averages.
    """
    odd = set()
    for row in body:
        cells = [row.cell(layout.numbers.get(role)) for role in NUMBERS]
        if layout.headings or not layout.numbers or any(map(is_answer, cells)):
            break
        odd.add(row.number)
    if Role.HOLD in layout.numbers and odd_rows.last_is_a_summary(body):
        odd.add(body[-1].number)
    return odd
