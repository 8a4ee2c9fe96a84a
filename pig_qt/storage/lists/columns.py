"""Which columns of a table to use. Where that is not clear, it proposes none."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from pig_qt.storage.lists import headings
from pig_qt.storage.lists.headings import NUMBERS, Fit, Role
from pig_qt.storage.lists.league import is_answer
from pig_qt.storage.lists.names import could_be_name, is_title, name_in
from pig_qt.storage.lists.tables import TOP, Row, Table

_OWN_RESULT = ["place", "name", "strategy", "wins"]
"""How a league's result begins, as Pig saves it. Its later headings are the entries' names."""
_SAMPLE = 100

EVERY = -1
"""In place of the names' column: every cell is a name."""


class Layout(NamedTuple):
    headings: Row | None
    columns: Mapping[Role, int]
    """It has no `Role.FIRST`: with `Role.LAST`, the first name is under `Role.NAME`."""
    unclear: frozenset[Role] = frozenset()
    """Several columns could be these."""

    @property
    def joins_unheaded(self) -> bool:
        """Whether it takes two columns for first and last names, with no heading to say so."""
        return self.headings is None and Role.LAST in self.columns

    def body(self, table: Table) -> Table:
        return [row for row in table if not self.headings or row.number > self.headings.number]


def propose(table: Table, league: bool) -> Layout:
    top = _headings(table)
    body = Layout(top, {}).body(table)[:_SAMPLE]
    found = _by_heading(top, body) if top else {}
    columns = {role: places[0] for role, places in found.items() if len(places) == 1}
    unclear = found.keys() - columns.keys()
    if found.keys() <= set(NUMBERS):
        names = _names_by_content(body, apart_from={n for each in found.values() for n in each})
    else:
        names = {} if unclear - set(NUMBERS) else _names_by_heading(columns, body)
    numbers = {role: columns[role] for role in NUMBERS if role in columns}
    if top is None:
        numbers = _numbers_by_place(body, after=max(names.values(), default=0))
        # An entry can be called anything.
        names = names or ({Role.NAME: 0} if league and numbers else {})
    unclear = {role for role in unclear if role in NUMBERS}
    return Layout(top, names | numbers, frozenset(unclear)) if league else Layout(top, names)


def width(table: Table) -> int:
    return max((len(row.cells) for row in table), default=0)


def _headings(table: Table) -> Row | None:
    """A row with a number in it is an entry, even if that is called "Hold at 20"."""
    rows = [row for row in table[:TOP] if not any(map(is_answer, row.cells[1:4]))]
    best = max(rows, key=lambda row: headings.weight(row.cells), default=None)
    if best is None or (weight := headings.weight(best.cells)) > Fit.EXACT:
        return best
    # One word is little to go by: a title can have it, and so can a pupil called Kind or Banks.
    found = next(filter(None, map(headings.meaning, best.cells)), None)
    alike = [row for row in table[: table.index(best)] if len(row.cells) >= len(best.cells)]
    pupils = sum(not is_title(row.cells[0]) for row in alike)
    named = weight == Fit.EXACT or (found and found[0] not in NUMBERS and len(best.cells) > 1)
    return best if named and pupils <= (len(best.cells) == 1) else None


def _by_heading(top: Row, body: Table) -> dict[Role, list[int]]:
    """For each role the columns that fit it best. One that is filled beats one that is empty."""
    own = [cell.lower() for cell in top.cells[: len(_OWN_RESULT)]] == _OWN_RESULT
    ranked: dict[Role, dict[int, tuple[bool, Fit]]] = {}
    for place, heading in enumerate(top.cells[: len(_OWN_RESULT)] if own else top.cells):
        if found := headings.meaning(heading):
            (role, fit), cells = found, _cells(body, place)
            suits = is_answer if role in NUMBERS else could_be_name
            filled = bool(cells) and 2 * sum(map(suits, cells)) >= len(cells)
            if filled or fit >= Fit.EXACT or not cells:
                ranked.setdefault(role, {})[place] = filled, fit
    return {
        role: [place for place, rank in ranks.items() if rank == max(ranks.values())]
        for role, ranks in ranked.items()
    }


def _names_by_heading(columns: Mapping[Role, int], body: Table) -> dict[Role, int]:
    """Beside a first or a last name, "Name" can be the other half, or the whole."""
    name, first, last = (columns.get(role) for role in (Role.NAME, Role.FIRST, Role.LAST))
    if name is not None and (first is None or last is None):
        half = last if first is None else first
        if half is None or not _cells(body, half) or _contains(body, name, half):
            return {Role.NAME: name}
        first, last = (name, last) if first is None else (first, name)
    halves = [place for place in (first, last) if place is not None]
    return dict(zip((Role.NAME, Role.LAST), halves, strict=False))


def _contains(body: Table, whole: int, part: int) -> bool:
    return 2 * sum(
        bool(row.cell(part)) and row.cell(part) in row.cell(whole) for row in body
    ) > len(body)


def _names_by_content(body: Table, apart_from: set[int]) -> dict[Role, int]:
    """The one column that reads like names, or two neighbours with a word each in every row."""
    if width(body) == 1:
        return {Role.NAME: 0}
    wide = [row for row in body if len(row.cells) > 1]
    body = wide if 2 * len(wide) > len(body) else body
    likely = [n for n in range(width(body)) if n not in apart_from and _reads_like_names(body, n)]
    if len(likely) == 1:
        return {Role.NAME: likely[0]}
    if len(likely) == 2 and likely[1] == likely[0] + 1:
        halves = [[name_in(row.cell(place)) for row in body] for place in likely]
        if all(all(half) and 3 * sum(" " in name for name in half) <= len(half) for half in halves):
            return {Role.NAME: likely[0], Role.LAST: likely[1]}
    return {}


def _reads_like_names(body: Table, place: int) -> bool:
    """Notes are sparse, and codes such as F or EHCP are short capitals that repeat."""
    names = [cell for cell in _cells(body, place) if could_be_name(cell)]
    codes = sum(bool(re.fullmatch(r"[A-Z]{1,4}|[a-z]|[Yy]es|[Nn]o", name)) for name in names)
    varied = 2 * len(set(names)) > len(names) or len(names) == 1
    return 10 * len(names) >= 7 * len(body) and varied and 2 * codes < len(names)


def _numbers_by_place(body: Table, after: int) -> dict[Role, int]:
    """Without headings, numbers that follow the name are in the order of the league's table."""
    places = range(after + 1, width(body))
    cells = [cell for place in places for cell in _cells(body, place)]
    fits = len(places) <= len(NUMBERS) and 2 * sum(map(is_answer, cells)) >= len(cells)
    return dict(zip(NUMBERS, places, strict=False)) if fits else {}


def _cells(body: Table, place: int) -> list[str]:
    return [cell for row in body if (cell := row.cell(place))]
