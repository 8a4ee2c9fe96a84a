"""The state of an import's preview: the proposed rows, the teacher's edits, and open questions.

Only `Preview.entries` is imported, so the file's other contents are never stored.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from pig_qt.game import clean_name, name_key
from pig_qt.languages import QT_TR_NOOP
from pig_qt.storage.errors import GameFileError
from pig_qt.storage.lists import columns, doubts, league, names, proposal
from pig_qt.storage.lists.doubts import Doubt, Topic
from pig_qt.storage.lists.headings import NUMBERS, Role
from pig_qt.storage.lists.league import LeagueEntry
from pig_qt.storage.lists.proposal import Candidate, Verdict
from pig_qt.storage.lists.tables import Row, Table

_MISQUOTED = QT_TR_NOOP("Row {row} cannot be read. A quotation mark is missing or out of place.")
_NO_HEADING = QT_TR_NOOP("Row {row} has a number in a column that has no heading.")
_QUESTIONS = {Verdict.HIDDEN: Topic.HIDDEN_ROWS, Verdict.ODD: Topic.ODD_ROWS}

Place = tuple[int, tuple[int, ...]]
"""A row's number, and the columns that a name is taken from."""


class Duplicate(Enum):
    """The reason why a row counts as a duplicate. Such a row starts unticked in the preview."""

    IN_CLASS = auto()
    """The class already has a pupil of this name."""
    ANSWERED_AGAIN = auto()
    """A later row has the same name."""


@dataclass
class Line:
    """One row of the import preview: a pupil or league entry, and whether it will be imported."""

    candidate: Candidate
    cells: dict[Role, str]
    """The name and, for a league, the numbers, with the teacher's corrections."""
    ticked: bool
    doubt: Topic | None = None
    duplicate: Duplicate | None = None
    entry: LeagueEntry | None = None
    problem: GameFileError | None = None

    @property
    def row(self) -> Row:
        return self.candidate.row

    @property
    def place(self) -> Place:
        return self.row.number, self.candidate.columns

    @property
    def name(self) -> str:
        return self.cells[Role.NAME]


class Preview:
    def __init__(self, table: Table, for_league: bool, known: Iterable[str] = ()) -> None:
        """Propose what to import from `table`. `known` has the names already in the class."""
        self.table, self.for_league = table, for_league
        self.layout = columns.propose(table, for_league)
        self.first_names_only = self.later_answers_only = False
        self.lines: list[Line] = []
        self._known = Counter(map(name_key, known))
        self._ticks: dict[Place, bool] = {}
        self._edits: dict[tuple[Place, Role], str] = {}
        self._approved: set[Place] = set()
        """The names that the teacher has said are right as they are."""
        self._without_notes: dict[Place, str] = {}
        self._use(self.layout)

    @property
    def entries(self) -> list[LeagueEntry]:
        """The entries that would be imported. For a class list, each entry has only a name."""
        return [line.entry for line in self.lines if line.ticked and line.entry]

    @property
    def doubts(self) -> list[Doubt]:
        """The questions that the teacher must answer before the list can be imported."""
        if not any(map(self.layout.is_in_body, self.table)) and not self._ticks:
            return []
        found = doubts.about_columns(self.table, self.layout, self.for_league)
        if found and found[0].topic is Topic.NO_COLUMN:
            return found
        for topic in Topic:
            lines = self.lines_with(topic)
            if lines and topic is Topic.BAD_ROWS and lines[0].problem:
                found.append(Doubt(topic, lines[0].problem))
            elif lines:
                found.append(doubts.about_rows(topic, [*map(_quotation, lines)]))
        return found

    @property
    def has_first_names(self) -> bool:
        return columns.first_name_column(self.layout) is not None

    @property
    def repeated_names(self) -> list[str]:
        answered_again = Duplicate.ANSWERED_AGAIN
        found = [e.name for e in self.lines if e.ticked or e.duplicate is answered_again]
        counts = Counter(map(name_key, filter(None, found)))
        return [*{name_key(name): name for name in found if counts[name_key(name)] > 1}.values()]

    def lines_with(self, topic: Topic) -> list[Line]:
        return [line for line in self.lines if line.doubt is topic]

    def choose_names(self, chosen: Sequence[int], separate: bool) -> None:
        """Use the `chosen` columns for the names, and stop asking which columns hold them.

        If `separate` is true, each column is its own list. Otherwise they are joined into one name.
        """
        layout = self.layout
        numbers = {role: column for role, column in layout.numbers.items() if column not in chosen}
        rivals = dict(layout.rivals)
        rivals.pop(Role.NAME, None)
        separate = separate and len(chosen) > 1
        self._use(columns.Layout(layout.headings, tuple(chosen), separate, numbers, rivals))

    def choose_number(self, role: Role, column: int | None) -> None:
        """Use `column` for one of a league's numbers, such as "Hold at". None leaves it empty."""
        layout = self.layout
        numbers = {
            r: each for r, each in layout.numbers.items() if r is not role and each != column
        }
        if column is not None:
            numbers[role] = column
        chosen = tuple(each for each in layout.names if each != column)
        rivals = {r: each for r, each in layout.rivals.items() if r is not role}
        self._use(replace(layout, names=chosen, numbers=numbers, rivals=rivals))

    def choose_options(self, first_names_only: bool, later_answers_only: bool) -> None:
        self.first_names_only, self.later_answers_only = first_names_only, later_answers_only
        self._update()

    def tick(self, lines: Iterable[Line], ticked: bool) -> None:
        self._ticks.update((line.place, ticked) for line in lines)
        self._update()

    def edit(self, line: Line, role: Role, text: str) -> None:
        """Replace a row's name or one of its numbers with `text`, and tick the row for import."""
        self._edits[line.place, role] = clean_name(" ".join(text.split()))
        if not line.ticked:
            self._ticks[line.place] = True
        self._update()

    def approve_columns(self) -> None:
        """Accept Pig's proposal for the first open question about which column to use."""
        first = next(role for role in (Role.NAME, *NUMBERS) if role in self.layout.rivals)
        rivals = {role: each for role, each in self.layout.rivals.items() if role is not first}
        self.layout = replace(self.layout, rivals=rivals)

    def approve_names(self) -> None:
        self._approved.update(line.place for line in self.lines_with(Topic.NOTES))
        self._update()

    def remove_notes(self) -> None:
        for line in self.lines_with(Topic.NOTES):
            if (shorter := self._without_notes[line.place]) != line.name:
                self._edits[line.place, Role.NAME] = shorter
        self._update()

    def _use(self, layout: columns.Layout) -> None:
        self.layout = layout
        self._candidates = proposal.candidates(self.table, layout, self.for_league)
        self._update()

    def _update(self) -> None:
        self.lines = [*map(self._line, self._candidates)]
        wanted = [line for line in self.lines if line.ticked]
        if self.first_names_only:
            self._shorten_to_first_names(wanted)
        self._untick_duplicates(wanted)
        self._find_notes(wanted)
        for line in wanted:
            if line.ticked:
                self._check(line)

    def _line(self, candidate: Candidate) -> Line:
        place = candidate.row.number, candidate.columns
        cells = {Role.NAME: candidate.name}
        cells |= {role: candidate.row.cell(each) for role, each in self.layout.numbers.items()}
        cells = {role: self._edits.get((place, role), text) for role, text in cells.items()}
        if place in self._ticks:
            return Line(candidate, cells, self._ticks[place])
        verdict = candidate.verdict
        return Line(candidate, cells, verdict is Verdict.PUPIL, _QUESTIONS.get(verdict))

    def _is_edited(self, line: Line) -> bool:
        return (line.place, Role.NAME) in self._edits

    def _shorten_to_first_names(self, lines: list[Line]) -> None:
        column = columns.first_name_column(self.layout)
        if column is None:
            return
        lines = [line for line in lines if not self._is_edited(line)]
        halves = []
        for line in lines:
            parts = dict(zip(line.candidate.columns, line.candidate.parts, strict=True))
            halves.append((parts.pop(column), " ".join(filter(None, parts.values()))))
        for line, name in zip(lines, names.first_names(halves), strict=True):
            line.cells[Role.NAME] = name

    def _untick_duplicates(self, lines: list[Line]) -> None:
        """Untick the duplicate rows, so that they are not imported.

        A row is a duplicate if its pupil is already in the class. If the class has one Sam and the
        list has two, only the first Sam is unticked.

        When `later_answers_only` is set, a row is also a duplicate if a later row has the same
        name.
        """
        unmatched = self._known.copy()
        latest = {name_key(line.name): line for line in lines}
        for line in lines:
            key = name_key(line.name)
            if unmatched[key] > 0:
                unmatched[key] -= 1
                line.duplicate = Duplicate.IN_CLASS
            elif self.later_answers_only and key and latest[key] is not line:
                line.duplicate = Duplicate.ANSWERED_AGAIN
            line.ticked = line.duplicate is None or line.place in self._ticks

    def _find_notes(self, lines: list[Line]) -> None:
        """Flag the rows whose name may include a note, as in "Ann (absent)".

        Names are compared as they were before the teacher's edits, so that correcting one name does
        not make another look unusual.
        """
        self._without_notes = {}
        if self.layout.is_own_result:
            return
        originals = [e.candidate.name if self._is_edited(e) else e.name for e in lines]
        finder = names.NoteFinder(originals)
        for line in lines:
            if not line.ticked or self._is_edited(line) or line.place in self._approved:
                continue
            is_team = self.for_league and league.is_team_name(line.name)
            if finder.may_have_note(line.name) and not is_team:
                line.doubt = Topic.NOTES
                self._without_notes[line.place] = finder.without_note(line.name)

    def _check(self, line: Line) -> None:
        """Parse a preview row into `line.entry`. If it is invalid, set `line.problem` instead."""
        number = line.row.number
        try:
            if not any((line.place, role) in self._edits for role in line.cells):
                self._check_cells(line.row)
            if self.for_league:
                texts = [line.cells.get(role, "") for role in (Role.NAME, *NUMBERS)]
                line.entry = league.entry_of(texts, number)
            else:
                line.entry = LeagueEntry(league.checked_name(line.name, number))
        except GameFileError as problem:
            line.problem = problem.with_traceback(None)
            # Removing a note may be all that a long name needs.
            line.doubt = line.doubt or Topic.BAD_ROWS

    def _check_cells(self, row: Row) -> None:
        if row.misquoted:
            raise GameFileError(_MISQUOTED, row=row.number)
        layout = self.layout
        if self.for_league and layout.headings:
            # Check only the columns after the name, because earlier ones may hold row numbers.
            for column in range(max(layout.names, default=0) + 1, len(row.cells)):
                is_known = layout.heading(column) or column in layout.numbers.values()
                if row.cells[column].isdigit() and not is_known:
                    raise GameFileError(_NO_HEADING, row=row.number)


def _quotation(line: Line) -> tuple[int, str]:
    return line.row.number, line.name or " ".join(filter(None, line.row.cells))
