"""Finds the row of column headings in an imported list, by its words or by the data below it."""

import re
from typing import NamedTuple

from pig_qt.storage.lists import headings, names
from pig_qt.storage.lists.league import is_answer
from pig_qt.storage.lists.tables import TOP, Row, Table, filled_cells


class HeadingRow(NamedTuple):
    row: Row
    certain: bool
    """False if the row could also be a pupil's."""


def find(table: Table) -> HeadingRow | None:
    # A row with a number in it is an entry, even if the entry is called "Hold at 20".
    rows = [row for row in table[:TOP] if not any(map(is_answer, row.cells[1:4]))]
    known = [row for row in rows if headings.is_unmistakable(row.cells)]
    if known := [row for row in known if not _is_among_names(row, table)]:
        return HeadingRow(max(known, key=lambda row: headings.weight(row.cells)), certain=True)
    first = _first_full_row(table[:TOP])
    if first is None or first not in rows:
        return None
    below = [row for row in table[:TOP] if row.number > first.number]
    differences = sum(_heads_data(first, below, column) for column in range(len(first.cells)))
    meanings = [found for cell in first.cells[:60] if (found := headings.meaning(cell))]
    if differences:
        return HeadingRow(first, certain=differences + len(meanings) > 1)
    if any(role not in headings.NUMBERS for role, _ in meanings):
        return HeadingRow(first, certain=any(_mentions_name_at_length(c) for c in first.cells))
    return None


def _is_among_names(row: Row, table: Table) -> bool:
    """Return whether a row that looks like headings is more likely a pupil's name.

    For example, the row "Sok, Nom" could be a pupil, but "Nom" is also French for "Name". Such a
    row counts as a pupil if it has only one heading word, and an earlier row has names in the same
    columns.
    """
    if len(row.cells) < 2 or headings.weight(row.cells) > headings.Fit.EXACT:
        return False
    above = (each for each in table[:TOP] if each.number < row.number)
    shape = [*map(names.is_plain, row.cells)]
    return any([*map(names.is_plain, each.cells)] == shape for each in above)


def _first_full_row(table: Table) -> Row | None:
    """Return the first row that is as full as a typical row of the table.

    This skips any titles at the top, because they fill fewer cells.
    """
    counts = sorted(sum(map(bool, row.cells)) for row in table)
    usual = counts[len(counts) // 2] if counts else 0
    return next((row for row in table if sum(map(bool, row.cells)) >= usual), None)


def _heads_data(row: Row, below: Table, column: int) -> int:
    """Return how strongly the row's cell in this column looks like a heading for the cells below.

    A word above e-mail addresses gives 2, a word above numbers gives 1, and anything else gives 0.
    """
    cell, cells = row.cell(column), filled_cells(below, column)
    if not cells or not cell or re.search(r"^\d|@", cell):
        return 0
    if 2 * sum(map(names.has_email, cells)) > len(cells):
        return 0 if any(map(names.name_in, cells)) else 2
    return int(
        2 * sum(each[0].isdigit() and not names.could_be_name(each) for each in cells) > len(cells)
    )


def _mentions_name_at_length(cell: str) -> bool:
    """Whether the cell is clearly a name heading, such as "Name of pupil" or "Surname Forename".

    A pupil who is called Llamas or Nom does not count.
    """
    return bool(headings.meaning(cell)) and bool(re.search(r"(?i)name|اسم|姓名|名字", cell))
