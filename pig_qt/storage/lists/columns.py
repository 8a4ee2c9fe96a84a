"""Proposes which columns of a table to import, and records any that are ambiguous."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from pig_qt.storage.lists import heading_row, headings, names
from pig_qt.storage.lists.heading_row import HeadingRow
from pig_qt.storage.lists.headings import NUMBERS, Fit, Role
from pig_qt.storage.lists.league import is_answer
from pig_qt.storage.lists.tables import Row, Table, filled_cells, width

OWN_RESULT = ["place", "name", "strategy", "wins"]
"""The first column headings of a league result that Pig saved. Entries' names follow them."""
_SAMPLE = 100
"""How many rows are examined to decide what each column holds."""


@dataclass(frozen=True)
class Layout:
    """Says which columns of an imported table hold the names, and which hold a league's numbers."""

    headings: HeadingRow | None = None
    names: tuple[int, ...] = ()
    """The columns that hold names, in the order in which they are joined."""
    separate: bool = False
    """Whether each of those columns is a list of its own, and not a part of one name."""
    numbers: Mapping[Role, int] = field(default_factory=dict)
    rivals: Mapping[Role, tuple[int, ...]] = field(default_factory=dict)
    """The columns that could fill each role, such as the name or "Hold at".

    A role is included only if more than one column could fill it.
    """

    @property
    def lists(self) -> list[tuple[int, ...]]:
        """The table's lists of pupils, each given as a tuple of the columns that hold its names.

        For example, [(0, 1)] is one list with its names split over two columns. [(0,), (1,)] is two
        lists side by side.
        """
        return [(column,) for column in self.names] if self.separate else [self.names]

    @property
    def is_own_result(self) -> bool:
        return [self.heading(n).lower() for n in range(len(OWN_RESULT))] == OWN_RESULT

    def heading(self, column: int) -> str:
        return self.headings.row.cell(column) if self.headings else ""

    def is_in_body(self, row: Row) -> bool:
        """Whether the row holds data: it is below the headings, and does not repeat them.

        Headings are repeated where two lists were pasted together.
        """
        top = self.headings and self.headings.row
        return not top or (row.number > top.number and row.cells != top.cells)


def propose(table: Table, for_league: bool) -> Layout:
    bare = Layout(heading_row.find(table))
    body = [row for row in table if bare.is_in_body(row)]
    body = ([row for row in body if not row.hidden] or body)[:_SAMPLE]
    roles = _roles(bare, body)
    if roles.keys() - set(NUMBERS):
        chosen, others = _names_by_heading(bare, roles, body)
    else:
        numbers = {column for role in NUMBERS for column in roles.get(role, ())}
        numbers |= {n for n in range(width(body)) if all(map(is_answer, filled_cells(body, n)))}
        chosen, others = _names_by_shape(bare, body, numbers if for_league else set())
    found: dict[Role, list[int]] = {}
    if for_league:
        found = {role: roles[role] for role in NUMBERS if role in roles}
        if body and not bare.headings:
            # An entry can be called anything, even a number.
            chosen = chosen or [0]
            found = _numbers_by_place(body, after=max(chosen))
    rivals = {role: tuple(columns) for role, columns in found.items() if len(columns) > 1}
    if others:
        rivals[Role.NAME] = tuple(sorted({*chosen, *others}))
    side_by_side = others and not for_league and _are_lists(bare, body, rivals[Role.NAME])
    return Layout(
        bare.headings,
        rivals[Role.NAME] if side_by_side else tuple(chosen),
        bool(side_by_side),
        {role: columns[0] for role, columns in found.items()},
        rivals,
    )


def first_name_column(layout: Layout) -> int | None:
    """Return the column that holds the first names, judging by the headings.

    Return None if the names are not split over several columns, or if the headings do not tell.
    """
    if layout.separate or len(layout.names) < 2:
        return None
    roles = {column: headings.meaning(layout.heading(column)) for column in layout.names}
    firsts = [column for column, found in roles.items() if found and found[0] is Role.FIRST]
    others = [column for column, found in roles.items() if not found or found[0] is not Role.LAST]
    # Beside "Apellidos" or "Surname", a column that is headed "Name" holds the first names.
    return next(iter(firsts or (others if len(others) == 1 and roles[others[0]] else [])), None)


def _roles(layout: Layout, body: Table) -> dict[Role, list[int]]:
    """Return a mapping from each role to the columns whose headings suggest that role.

    A role is what a column holds, such as first names or "Hold at" numbers. For each role, the
    column that fits best comes first.
    """
    count = len(layout.headings.row.cells) if layout.headings else 0
    ranked: dict[Role, dict[int, tuple[bool, Fit]]] = {}
    for column in range(len(OWN_RESULT) if layout.is_own_result else count):
        if found := headings.meaning(layout.heading(column)):
            (role, fit), cells = found, filled_cells(body, column)
            suits = is_answer if role in NUMBERS else names.could_be_name
            filled = bool(cells) and 2 * sum(map(suits, cells)) >= len(cells)
            if filled or (fit is Fit.EXACT and (cells or role in NUMBERS)):
                ranked.setdefault(role, {})[column] = filled, fit
    roles = {}
    for role, ranks in ranked.items():
        best = max(ranks.values())
        # If several columns could hold the name, always ask. For a number, an exact heading settles
        # the choice.
        kept = (c for c in ranks if ranks[c] == best or (ranks[c][0] and role not in NUMBERS))
        roles[role] = sorted(kept, key=ranks.__getitem__, reverse=True)
    return roles


def _names_by_heading(
    layout: Layout, roles: Mapping[Role, list[int]], body: Table
) -> tuple[list[int], list[int]]:
    """Choose the name columns by their headings, and return two lists of columns.

    The first list has the chosen columns, such as first name and surname. The second has other
    columns that might hold the names instead.
    """
    wholes, firsts, lasts = (roles.get(role, []) for role in (Role.NAME, Role.FIRST, Role.LAST))
    halves = [*firsts[:1], *lasts[:1]]
    if wholes and all(_share_repeated(body, half, wholes[:1]) > 0.5 for half in halves):
        chosen = halves if len(halves) == 2 else wholes[:1]
    elif len(halves) == 2 or not wholes:
        chosen = halves
    else:
        # Beside a first or a last name, a column that is headed "Name" holds the other half.
        chosen = [firsts[0], wholes[0]] if firsts else [wholes[0], *lasts]
    others = [c for c in (*wholes, *firsts, *lasts) if _share_repeated(body, c, chosen) < 1]
    if len(chosen) > 2:
        others += chosen
    if chosen == lasts[:1]:
        others += _names_by_shape(layout, body, set(chosen))[0]
    return chosen, others + _unheaded_neighbour(layout, body, max(chosen) + 1)


def _unheaded_neighbour(layout: Layout, body: Table, column: int) -> list[int]:
    """Return `[column]` if that column seems to hold the second half of names, and otherwise `[]`.

    `column` is the one just after the name columns. For example, a CSV file may have "Smith, Mary"
    without the quotation marks. The comma then pushes "Mary" into this column.
    """
    headed = len(layout.headings.row.cells) if layout.headings else 0
    if layout.heading(column):
        body = [row for row in body if len(row.cells) > headed]
        shifted = all(names.could_be_name(row.cell(column)) for row in body)
        return [column] if body and shifted and not _is_codes(filled_cells(body, column)) else []
    return [column] if _reads_like_names(filled_cells(body, column)) else []


def _share_repeated(body: Table, part: int, whole: list[int]) -> float:
    """Return how often column `part` only repeats words from the columns `whole`, from 0 to 1.

    For example, a row counts as a repeat if `part` has "Ada" and `whole` has "Ada Kim". Rows in
    which `part` is empty are ignored.
    """

    def words(row: Row, columns: list[int]) -> set[str]:
        # Each Chinese character counts as a word, since no space separates the parts of a name.
        text = " ".join(map(row.cell, columns)).casefold()
        return set(re.findall(r"[\u3400-\u9fff\uac00-\ud7af]|\w+", text))

    repeats = [words(row, [part]) <= words(row, whole) for row in body if row.cell(part)]
    return sum(repeats) / len(repeats) if repeats else 1


def _names_by_shape(layout: Layout, body: Table, taken: set[int]) -> tuple[list[int], list[int]]:
    """Choose the name columns by what their cells look like, and return two lists of columns.

    The first list has the chosen columns, such as first name and surname. The second has every
    column that could hold names, but is empty if only one column could. Columns in `taken` are
    never considered.
    """
    used = [column for column in range(width(body)) if filled_cells(body, column)]
    if len(used) == 1:
        return [column for column in used if column not in taken], []
    # Titles and footers have one cell, and say nothing about the columns.
    wide = [row for row in body if sum(map(bool, row.cells)) > 1]
    body = wide if 2 * len(wide) > len(body) else body
    likely = [
        column
        for column in used
        if column not in taken
        and not headings.is_about_others(layout.heading(column))
        and _reads_like_names(filled_cells(body, column))
        # Without headings, a column with many gaps could still be a second, shorter list.
        and not (layout.headings and 2 * len(filled_cells(body, column)) <= len(body))
    ]
    if len(likely) < 2:
        return likely, []
    likely.sort(key=lambda column: -len(set(filled_cells(body, column))))
    first, second = sorted(likely[:2])
    halves = second == first + 1 and all(
        len(filled_cells(body, column)) == len(body) and not _has_full_names(body, column)
        for column in (first, second)
    )
    return [first, second] if halves else likely[:1], likely


def _reads_like_names(cells: list[str]) -> bool:
    """Whether the cells look like names: they are words, and they are not all the same."""
    words = [cell for cell in cells if names.could_be_name(cell)]
    varied = len(set(words)) > 1 or len(words) == 1
    return 2 * len(words) > len(cells) and varied and not _is_codes(words)


def _is_codes(cells: list[str]) -> bool:
    return all(re.fullmatch(r"[A-Z]{1,4}|(?i:yes|no)", cell) for cell in cells)


def _has_full_names(body: Table, column: int) -> bool:
    cells = filled_cells(body, column)
    return 2 * sum(" " in names.name_in(cell) for cell in cells) > len(cells)


def _are_lists(layout: Layout, body: Table, columns: tuple[int, ...]) -> bool:
    """Return whether each of the columns looks like a separate list of pupils."""
    if layout.headings:
        return len({layout.heading(column) for column in columns}) == 1
    capitalised = all(not cell[0].islower() for c in columns for cell in filled_cells(body, c))
    return capitalised and all(_has_full_names(body, column) for column in columns)


def _numbers_by_place(body: Table, after: int) -> dict[Role, list[int]]:
    """Guess which columns hold a league's numbers, in a table that has no headings.

    `after` is the last name column. The columns to its right are taken as "Hold at", "Rolls",
    "Catch up" and "Race from", in that order. The result maps each of these roles to a list of its
    one column. It is empty if there are more than four columns to the right, or if most of their
    cells are not numbers.
    """
    columns = range(after + 1, width(body))
    cells = [cell for column in columns for cell in filled_cells(body, column)]
    if len(columns) > len(NUMBERS) or 2 * sum(map(is_answer, cells)) < len(cells):
        return {}
    return {role: [column] for role, column in zip(NUMBERS, columns, strict=False)}
