"""A class list or a league on its way in: what would come from each row."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal

from pig_qt.models.text_rows import Index, Role, TextRows
from pig_qt.storage.errors import GameFileError
from pig_qt.storage.lists import columns, headings, league, preview
from pig_qt.storage.lists.columns import Layout
from pig_qt.storage.lists.league import LeagueEntry
from pig_qt.storage.lists.preview import Doubt, Line
from pig_qt.storage.lists.tables import Table
from pig_qt.wording.language import Context, explain, from_storage, isolated, listed, sentences

tr = Context("ListPreview")

_MOST_NAMED = 3


class ListPreview(TextRows):
    changed = Signal()

    def __init__(self, for_league: bool, parent: QObject) -> None:
        super().__init__(parent)
        self.for_league = for_league
        self.table: Table = []
        self.layout = Layout(None, {})
        self.lines: list[Line] = []
        self._short = self._later = False
        self._overruled: dict[int, bool] = {}
        self._trouble = ""
        self.known: list[str] = []
        """The names that the group has."""

    def read(self, source: Callable[[], Table]) -> None:
        """If `source` raises `GameFileError`, that is the `message`."""
        self._trouble, self._overruled = "", {}
        try:
            self.table = source()
        except GameFileError as error:
            self.table, self._trouble = [], explain(error)
        self.layout = columns.propose(self.table, self.for_league)
        self._work_out()

    def use(self, role: headings.Role, column: int | None) -> None:
        """A column has one role."""
        chosen = {r: n for r, n in self.layout.columns.items() if r is not role and n != column}
        chosen |= {} if column is None else {role: column}
        self.layout = Layout(self.layout.headings, chosen, self.layout.unclear - {role})
        self._overruled = {}
        self._work_out()

    def choose(self, short: bool, later: bool) -> None:
        self._short, self._later = short, later
        self._work_out()

    @property
    def entries(self) -> list[LeagueEntry]:
        return [line.entry for row, line in enumerate(self.lines) if self._ticked(row)]

    @property
    def repeated(self) -> list[str]:
        return preview.repeated(self.lines)

    @property
    def message(self) -> str:
        """What the teacher should see before the rows come in."""
        if self._trouble or not self.table:
            return self._trouble
        if question := preview.question(self.table, self.layout, self.for_league):
            return sentences(
                explain(question), tr("Choose it below.") if self.layout.body(self.table) else ""
            )
        bad, twice = (
            [line.problem for line in self.lines if line.problem and not line.doubt],
            self.repeated,
        )
        names = listed([*map(isolated, twice[:_MOST_NAMED]), *["…"] * bool(twice[_MOST_NAMED:])])
        return sentences(
            tr("%n row(s) cannot come in. The others can.", "", len(bad)) if bad else "",
            *map(explain, bad[:1]),
            tr("Check that the second column has last names, and no notes.")
            if self.layout.joins_unheaded
            else "",
            tr("Here twice or more: {names}.").format(names=names) if twice else "",
        )

    def column_titles(self) -> list[str]:
        """Each by its heading, or else by its first cells."""
        body, top, titles = self.layout.body(self.table)[:20], self.layout.headings, []
        for place in range(columns.width(self.table)):
            samples = [cell for row in body if (cell := row.cell(place))][:2]
            title = (top and top.cell(place)) or listed([*samples, "…"])
            titles.append(f"{place + 1}: {isolated(title[:60])}")
        return titles

    def toggle(self, row: int) -> None:
        if not self.lines[row].problem:
            self._overruled[row] = not self._ticked(row)
            self.dataChanged.emit(self.index(row, 0), self.index(row, 0))
            self.changed.emit()

    def headings(self) -> list[str]:
        shown = league.COLUMNS if self.for_league else league.COLUMNS[:1]
        return [*map(from_storage, shown), tr("Note")]

    def length(self) -> int:
        return len(self.lines)

    def cell(self, row: int, column: int) -> str:
        line = self.lines[row]
        if column < self.columnCount() - 1:
            return "" if line.entry[column] is None else str(line.entry[column])
        if line.doubt:
            return {
                Doubt.TITLE: tr("This looks like a title."),
                Doubt.KNOWN: tr("Here already. Tick it to add a namesake."),
                Doubt.NO_PUPIL: tr("This does not look like a pupil."),
                Doubt.EARLIER: tr("There is a later answer."),
            }[line.doubt]
        return explain(line.problem) if line.problem else ""

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role == Role.CheckStateRole and index.isValid() and not index.column():
            return Qt.CheckState.Checked if self._ticked(index.row()) else Qt.CheckState.Unchecked
        return super().data(index, role)

    def _ticked(self, row: int) -> bool:
        line = self.lines[row]
        return not line.problem and self._overruled.get(row, line.proposed)

    def _work_out(self) -> None:
        self.beginResetModel()
        self.lines = preview.lines_of(
            self.table, self.layout, self.for_league, self._short, self._later
        )
        self.lines = preview.marking_known(self.lines, self.known)
        self.endResetModel()
        self.changed.emit()
