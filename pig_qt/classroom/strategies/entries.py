"""The table model of pupils' names and strategies, such as "Ada, hold at 20".

Its numbers are stored with the class exactly as typed, even if they have mistakes.
"""

import re
from collections.abc import Collection, Sequence
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal

from pig_qt.classroom.strategies.contest import Entry, entries_of, has_number
from pig_qt.game import MAX_NAME, Player, clean_name
from pig_qt.game.people import FAMILY, League, LeagueRow, Person
from pig_qt.game.players import name_key
from pig_qt.models.people import People
from pig_qt.models.wording.language import explain, from_storage
from pig_qt.setup.people_rows import by_name
from pig_qt.storage import leagues
from pig_qt.storage.errors import GameFileError
from pig_qt.storage.lists import league
from pig_qt.storage.lists.league import MOST_ENTRIES, LeagueEntry
from pig_qt.storage.lists.tables import LIMIT
from pig_qt.ui.text_rows import ROOT, Index, Role, TextRows

WIDTH = len(league.COLUMNS)
NAME, HOLD_AT, *EXTRA_COLUMNS = range(WIDTH)

_LONGEST = 200
"""The most characters that a cell stores. This is far above the limit for a valid name."""
_EMPTY = LeagueRow(("",) * WIDTH)


class LeagueEntries(TextRows):
    """The editable table of strategies: pupils first, then other entries, then an empty row.

    A pupil's row is saved only once it has a number. If no class is chosen, the table has no
    pupils, and is saved under the group `FAMILY`.
    """

    moved_to = Signal(int)
    """Emitted with an entry's new row, when typing a pupil's name moves it to that pupil's row."""

    def __init__(self, people: People, parent: QObject) -> None:
        super().__init__(parent)
        self._people, self._group = people, FAMILY
        self._pupils: dict[int, Person] = {}
        self._rows: League = ()
        self._stored: League = ()
        self._earlier: list[League] = []
        self.mistakes: dict[int, str] = {}
        """For each row that is not a valid entry, a sentence that says what is wrong with it."""
        people.changed.connect(self._on_people_changed)
        # Undo must not bring back a pupil's name after it was deleted or changed.
        people.deleted.connect(self._reopen)
        people.renamed.connect(self._reopen)

    def open(self, group: int) -> None:
        self.beginResetModel()
        self._group, self._earlier = group, []
        self._pupils, self._stored = self._current_pupils(), self._people.group(group).league
        self._set_rows(self._arranged(self._stored))
        self.endResetModel()

    @property
    def group(self) -> int:
        return self._group

    @property
    def empty(self) -> bool:
        """Whether nothing has been entered. The pupils' own names do not count."""
        return not self._entered(self._rows)

    @property
    def count(self) -> int:
        """The number of rows that have a valid strategy."""
        return len(self._valid_rows())

    @property
    def pupils_waiting(self) -> int:
        """The number of pupils who have no valid strategy yet."""
        return len(self._pupils.keys() - {row.person for row in self._valid_rows()})

    @property
    def uses_extras(self) -> bool:
        """Whether any entry has something under Rolls, Catch up or Race from."""
        return any(row.cells[column].strip() for row in self._rows for column in EXTRA_COLUMNS)

    @property
    def other_names(self) -> list[str]:
        """The names of the entries that belong to no pupil."""
        return [row.name for row in self._rows if row.person not in self._pupils]

    def is_wrong(self, row: int, column: int) -> bool:
        """Whether the cell needs correcting.

        If the row's name is missing or too long, only the name cell is wrong. Otherwise, if the
        row's strategy is invalid, all its strategy cells that have text are wrong.
        """
        if row not in self.mistakes:
            return False
        entry = self._rows[row]
        if not 0 < len(clean_name(entry.name)) <= MAX_NAME:
            return column == NAME
        return column != NAME and bool(entry.cells[column].strip())

    def entries(self) -> list[Entry]:
        """Return the entries. Raises `GameFileError`, which names the row, if one is wrong."""
        self._check_length(self._rows)
        return entries_of(self._rows, self._people.labelled(self._group))

    def add(self, entries: Sequence[LeagueEntry]) -> list[int]:
        """Add imported entries. Each one replaces any earlier entry for the same pupil or name.

        Return the row indices of the new entries that match no pupil. If the class has no pupils,
        return an empty list. Raises `GameFileError` if there would be too many entries.
        """
        cells = (tuple("" if cell is None else str(cell) for cell in entry) for entry in entries)
        new = leagues.linked((*map(LeagueRow, cells),), self._people.members(self._group))
        owners = {_owner(row) for row in new}
        kept = [row for row in self._entered(self._rows) if _owner(row) not in owners]
        self._replace(self._arranged([*kept, *new]))
        rows = enumerate(self._rows) if self._pupils else ()
        return [position for position, row in rows if not row.person and row in new]

    def paste(self, text: str, row: int, column: int) -> bool:
        """Try to paste `text` into the table at `row` and `column`. Return whether it was pasted.

        Only a single cell or a block of numbers can be pasted. Other text, such as a list of names,
        must go through the import preview. Raises `GameFileError`, and changes nothing, if there
        would be too many entries.
        """
        lines = text[:LIMIT].strip("\r\n").splitlines()[: MOST_ENTRIES + 1]
        pasted = [line.split("\t") for line in lines]
        cells = [cell.strip() for each in pasted for cell in each]
        lone = len(cells) == 1 and not re.search("[,;]", cells[0])
        if not (lone or (column and all(league.is_answer(cell) for cell in cells if cell))):
            return False
        rows = list(self._rows)
        for number, line in enumerate(pasted, row):
            rows += [_EMPTY] * (number + 1 - len(rows))
            for place, cell in enumerate(line[: WIDTH - column], column):
                rows[number] = self._with_cell(rows[number], place, cell.strip())
        self._replace(rows)
        return True

    def drop_empty_rows(self) -> None:
        """Remove the empty rows between entries. This is not a step for Undo."""
        self._show(tuple(row for row in self._rows if row != _EMPTY))

    def clear(self) -> None:
        self._replace(self._arranged([]))

    def erase(self, cells: Collection[tuple[int, int]]) -> None:
        """Empty the cells at these rows and columns, as one step for Undo."""
        self._replace(self._without(cells))

    def emptied_by(self, cells: Collection[tuple[int, int]]) -> bool:
        """Whether the table has two or more entries, and erasing `cells` would remove them all."""
        return len(self._entered(self._rows)) > 1 and not self._entered(self._without(cells))

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def undo(self) -> None:
        if self._earlier:
            self._show(self._earlier.pop())

    def headings(self) -> list[str]:
        return [*map(from_storage, league.COLUMNS)]

    def length(self) -> int:
        return len(self._rows) + 1

    def cell(self, row: int, column: int) -> str:
        entry = self._row(row)
        if self._is_fixed(entry, column):
            return self._pupils[entry.person].name
        return entry.cells[column]

    def spoken(self, row: int, column: int) -> str:
        return self.mistakes[row] if self.is_wrong(row, column) else self.cell(row, column)

    def pictured(self, row: int, column: int) -> Sequence[Player]:
        pupil = self._pupils.get(self._row(row).person)
        return [pupil.seated()] if pupil and column == NAME else []

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> Any:
        if orientation == Qt.Orientation.Vertical and role == Role.DisplayRole:
            return str(section + 1)
        return super().headerData(section, orientation, role)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role == Role.EditRole and index.isValid():
            return self.cell(index.row(), index.column())
        return super().data(index, role)

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        if not index.isValid() or self._is_fixed(self._row(index.row()), index.column()):
            return flags
        return flags | Qt.ItemFlag.ItemIsEditable

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        if not index.isValid():
            return False
        row, before = index.row(), self._rows
        edited = self._with_cell(self._row(row), index.column(), str(value))
        if edited == self._row(row):
            return False
        self._earlier.append(before)
        if grows := row == len(before):
            self.beginInsertRows(ROOT, self.length(), self.length())
        rows = [*before[:row], edited, *before[row + 1 :]]
        moves = self._link(rows)
        self._set_rows(tuple(rows))
        if grows:
            self.endInsertRows()
        self._store()
        for changed in {row, *moves, *moves.values()}:
            self.dataChanged.emit(self.index(changed, 0), self.index(changed, WIDTH - 1))
        if row in moves:
            self.moved_to.emit(moves[row])
        return True

    def _row(self, row: int) -> LeagueRow:
        return self._rows[row] if row < len(self._rows) else _EMPTY

    def _valid_rows(self) -> list[LeagueRow]:
        rows = enumerate(self._rows)
        return [row for position, row in rows if has_number(row) and position not in self.mistakes]

    def _set_rows(self, rows: League) -> None:
        self._rows, self.mistakes = rows, {}
        for position, row in enumerate(rows):
            if has_number(row):
                try:
                    league.entry_of(row.cells, position + 1)
                except GameFileError as error:
                    self.mistakes[position] = explain(error)

    def _current_pupils(self) -> dict[int, Person]:
        members = () if self._group == FAMILY else self._people.labelled(self._group).values()
        return {pupil.id: pupil for pupil in by_name([*members])}

    def _own_name(self, pupil: int) -> str:
        """Return a pupil's name, without the number that is added when two pupils share a name."""
        person = self._people.get(pupil)
        return person.name if person else ""

    def _is_fixed(self, row: LeagueRow, column: int) -> bool:
        """Whether the cell is read-only, because it holds a name from the list of pupils."""
        return column == NAME and row.person in self._pupils

    def _entered(self, rows: Sequence[LeagueRow]) -> League:
        return tuple(
            row for row in rows if has_number(row) or (row.name and row.person not in self._pupils)
        )

    def _arranged(self, entered: Sequence[LeagueRow]) -> League:
        """Return the rows in display order: the pupils' entries, and then all other entries.

        A pupil who has no entry gets a row with only their name.
        """
        own = {row.person: row for row in entered}
        rows = (
            own.get(pupil, LeagueRow((self._own_name(pupil), *_EMPTY.cells[1:]), pupil))
            for pupil in self._pupils
        )
        return (*rows, *(row for row in entered if row.person not in self._pupils))

    def _link(self, rows: list[LeagueRow]) -> dict[int, int]:
        """Link each entry in `rows` to the player who has the same name. This modifies `rows`.

        If that player is a pupil whose own row has no strategy yet, the entry moves to that row.
        Its old row is left empty. Return these moves as {old row index: new row index}.
        """
        entered = [n for n, row in enumerate(rows) if self._entered([row])]
        places = {row.person: n for n, row in enumerate(rows) if row.person in self._pupils}
        linked = leagues.linked(self._entered(rows), self._people.members(self._group))
        moves = {}
        for position, row in zip(entered, linked, strict=True):
            place = places.get(row.person, position)
            if place != position:
                rows[position], moves[position] = _EMPTY, place
            rows[place] = row
        return moves

    def _with_cell(self, row: LeagueRow, column: int, text: str) -> LeagueRow:
        """Return a copy of the row with one cell changed. A new name unlinks it from its player."""
        if self._is_fixed(row, column):
            return row
        # The clipboard can hold half of a surrogate pair, which the database cannot store.
        text = text[:_LONGEST].encode(errors="replace").decode()
        edited = LeagueRow((*row.cells[:column], text, *row.cells[column + 1 :]))
        return edited._replace(person=row.person) if edited.name == row.name else edited

    def _without(self, cells: Collection[tuple[int, int]]) -> list[LeagueRow]:
        rows = list(self._rows)
        for row, column in cells:
            if row < len(rows):
                rows[row] = self._with_cell(rows[row], column, "")
        return rows

    def _check_length(self, rows: Sequence[LeagueRow]) -> None:
        entered = [number for number, row in enumerate(rows, 1) if self._entered([row])]
        if len(entered) > MOST_ENTRIES:
            raise GameFileError(league.TOO_MANY, row=entered[MOST_ENTRIES], most=MOST_ENTRIES)

    def _replace(self, rows: Sequence[LeagueRow]) -> None:
        if len(self._entered(rows)) > len(self._stored):
            self._check_length(rows)
        if tuple(rows) != self._rows:
            self._earlier.append(self._rows)
            moves = self._link(linked := list(rows))
            self._show(tuple(row for n, row in enumerate(linked) if n not in moves))

    def _show(self, rows: League) -> None:
        self.beginResetModel()
        self._set_rows(rows)
        self.endResetModel()
        self._store()

    def _store(self) -> None:
        self._stored = self._entered(self._rows)
        self._people.keep(groups=[self._people.group(self._group)._replace(league=self._stored)])

    def _on_people_changed(self) -> None:
        stored = self._people.group(self._group).league
        if stored != self._stored or self._current_pupils() != self._pupils:
            self._reopen()

    def _reopen(self) -> None:
        self.open(self._group)


def _owner(row: LeagueRow) -> int | str:
    return row.person or name_key(row.name)
