"""Finds the rows of a class list that look unlike the pupils' rows, such as totals and footers."""

import math
import re
from collections.abc import Callable, Sequence
from itertools import groupby, pairwise, takewhile

from pig_qt.storage.lists import headings, names
from pig_qt.storage.lists.tables import Row, Table, filled_cells, width

_MOST_TITLES = 3
"""Up to this many name-like rows above the headings count as titles. More must be pupils."""
_NUMBER = r"-?\d{1,12}([.,]\d{1,15})?"


def in_body(rows: Table, texts: Sequence[str], name_columns: Sequence[int]) -> set[int]:
    """Return the numbers of the rows that may not be pupils, such as a total or a footer.

    `rows` are the rows below the headings. `texts` has the name that would be imported from each.
    """
    keys = [column for column in range(width(rows)) if _identifies(rows, column)]
    keys = [column for column in keys if column not in name_columns]
    usual = [c for c in range(width(rows)) if 5 * len(filled_cells(rows, c)) >= 4 * len(rows)]
    worded = [column for column in usual if not _mostly(_is_number, filled_cells(rows, column))]
    beside = [column for column in usual if column not in name_columns]
    text_of = {row.number: text for row, text in zip(rows, texts, strict=True)}
    few_digits = not _mostly(_has_digit, texts)

    def stands_alone(row: Row) -> bool:
        return bool(beside) and not any(map(row.cell, beside))

    def is_odd_at_an_end(row: Row) -> bool:
        if keys:
            return not any(map(row.cell, keys))
        has_gap = not all(map(row.cell, worded)) or stands_alone(row)
        return has_gap or (
            few_digits and _has_digit(re.sub(r"(?<=\w) [2-9]$", "", text_of[row.number]))
        )

    blocks = _blocks(rows)
    odd = [row for block in blocks for row in takewhile(is_odd_at_an_end, block)]
    odd += takewhile(is_odd_at_an_end, reversed(rows))
    # In the middle of a block, one empty cell is only a missed test or a missing address.
    odd += [row for row in rows if len(beside) > 1 and stands_alone(row)]
    odd += _set_apart(blocks)
    odd += [row for column in beside for row in _labelled_differently(rows, column)]
    if not keys and last_is_a_summary(rows):
        odd.append(rows[-1])
    return {row.number for row in odd}


def last_is_a_summary(rows: Table) -> bool:
    """Return whether the numbers of the last row are the sums or the means of those above."""
    if len(rows) < 4:
        return False
    *above, last = rows
    columns = [column for column, cell in enumerate(last.cells) if _is_number(cell)]
    return bool(columns) and all(
        _sums_up(last.cell(column), filled_cells(above, column)) for column in columns
    )


def is_unknown_heading(texts: Sequence[str]) -> bool:
    """Return whether the first of `texts` is probably a heading that Pig does not recognise.

    It counts as a heading if it is a single word, while all the other texts have several words, as
    full names do. There must be at least five other texts.
    """
    return len(texts) > 5 and " " not in texts[0] and all(" " in text for text in texts[1:])


def above_headings(rows: Table, texts: Sequence[str]) -> set[int]:
    """Return the numbers of those `rows` that look like pupils rather than titles.

    `rows` are the rows above the headings. `texts` has the name that would be imported from each.
    """
    plain = [row for row, text in zip(rows, texts, strict=True) if names.is_plain(text)]
    # Two lists that were joined can have different headings.
    earlier = [row.number for row in rows if headings.is_unmistakable(row.cells)]
    if earlier:
        return {row.number for row in plain if row.number > earlier[0]}
    return {row.number for row in plain} if len(plain) > _MOST_TITLES else set()


def _blocks(rows: Table) -> list[Table]:
    """Split the rows at each blank line. Any of the resulting blocks may start with a title."""
    runs = groupby(enumerate(rows), lambda pair: pair[1].number - pair[0])
    return [[row for _, row in run] for _, run in runs]


def _set_apart(blocks: list[Table]) -> Table:
    """Return the rows that stand alone between blank lines and may be titles or footers.

    Such a row is returned if it is laid out differently from the pupils' rows. It is also returned
    if it is a single cell without a comma. "Blue Table" and "Mrs Hall" are examples, which cannot
    be told from a pupil's name by their layout.
    """
    alone = [block[0] for block in blocks if len(block) == 1]
    count = sum(map(len, blocks))
    if count < 5 or 2 * len(alone) >= count:
        return []
    usual = {_shape(row) for block in blocks if len(block) > 1 for row in block}

    def is_plain(row: Row) -> bool:
        cells = [*filter(None, row.cells)]
        return len(cells) == 1 and "," not in cells[0]

    return [row for row in alone if _shape(row) not in usual or is_plain(row)]


def _shape(row: Row) -> tuple[tuple[int, bool], ...]:
    """Return the number of words in each filled cell, and whether the cell has a comma."""
    return tuple((len(cell.split()), "," in cell) for cell in row.cells if cell)


def _labelled_differently(rows: Table, column: int) -> Table:
    """Return the few rows at the top or bottom that have an unusual word in this column.

    For example, one row may say "Teacher" above many that say "Student". The middle of the list is
    not searched, because a rare word there is usually just a fact about a pupil.
    """
    runs = [[*run] for _, run in groupby(rows, lambda row: row.cell(column))]
    longest = max(runs, key=len, default=[])
    if 5 * len(longest) < 4 * len(rows):
        return []
    ends = [row for row in rows if row.cell(column) != longest[0].cell(column)]
    return [row for row in ends if names.could_be_name(row.cell(column))]


def _identifies(rows: Table, column: int) -> bool:
    """Return whether most rows have a unique e-mail address, id or row number in this column."""
    cells = filled_cells(rows, column)
    if len(cells) < 2 or 2 * len(cells) <= len(rows) or len(set(cells)) < len(cells):
        return False
    if all(re.fullmatch(r"\d{1,3}\.?", cell) for cell in cells):
        numbers = [int(cell.rstrip(".")) for cell in cells]
        return all(later == earlier + 1 for earlier, later in pairwise(numbers))
    return all(
        names.has_email(cell) or re.fullmatch(r"[A-Za-z]{0,3}\d{4,}", cell) for cell in cells
    )


def _sums_up(cell: str, cells: list[str]) -> bool:
    values = [_value(each) for each in cells if _is_number(each)]
    if sum(map(bool, values)) < 3:
        return False
    value = _value(cell)
    # A number that others have too is most likely a pupil's own, even if it is the mean.
    is_mean = (value not in values or not value.is_integer()) and math.isclose(
        value, sum(values) / len(values), abs_tol=0.05
    )
    return is_mean or math.isclose(value, sum(values))


def _is_number(cell: str) -> bool:
    return bool(re.fullmatch(_NUMBER, cell))


def _value(cell: str) -> float:
    return float(cell.replace(",", "."))


def _has_digit(text: str) -> bool:
    return any(map(str.isdigit, text))


def _mostly(test: Callable[[str], bool], texts: Sequence[str]) -> bool:
    return 2 * sum(map(test, texts)) > len(texts)
