"""The questions that the teacher must answer before a list is imported, and their wording."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from pig_qt.languages import QT_TR_NOOP
from pig_qt.storage.errors import GameFileError, Phrase, excerpt
from pig_qt.storage.lists import league
from pig_qt.storage.lists.columns import Layout
from pig_qt.storage.lists.headings import NUMBERS, Role
from pig_qt.storage.lists.tables import Table, filled_cells

_MOST_QUOTED = 3


class Topic(Enum):
    NO_COLUMN = auto()
    COLUMNS = auto()
    HIDDEN_ROWS = auto()
    ODD_ROWS = auto()
    BAD_ROWS = auto()
    NOTES = auto()


class Doubt(NamedTuple):
    topic: Topic
    message: GameFileError


_ONE_AND_MANY = {
    Topic.HIDDEN_ROWS: (
        QT_TR_NOOP("Row {row}, {text}, is hidden in the spreadsheet."),
        QT_TR_NOOP("These rows are hidden in the spreadsheet: {rows}."),
    ),
    Topic.ODD_ROWS: (
        QT_TR_NOOP("Row {row}, {text}, does not look like the other rows, and may not be a pupil."),
        QT_TR_NOOP("These rows do not look like the others, and may not be pupils: {rows}."),
    ),
    Topic.NOTES: (
        QT_TR_NOOP("Row {row}, {text}, might include a note as well as the name."),
        QT_TR_NOOP("These rows might include a note as well as the name: {rows}."),
    ),
}


def about_rows(topic: Topic, rows: Sequence[tuple[int, str]]) -> Doubt:
    """Return a warning for the teacher about some rows of an imported list.

    `topic` says what is wrong, for example that the rows are hidden. Each item of `rows` is a row's
    number and its text.
    """
    one, many = _ONE_AND_MANY[topic]
    if len(rows) == 1:
        return Doubt(topic, GameFileError(one, row=rows[0][0], text=excerpt(rows[0][1])))
    quoted = [f"{number} {excerpt(text)}" for number, text in rows]
    return Doubt(topic, GameFileError(many, rows=_listed(quoted)))


def about_columns(table: Table, layout: Layout, for_league: bool) -> list[Doubt]:
    if not layout.names:
        problem = GameFileError(QT_TR_NOOP("Pig cannot tell which column holds the names."))
        return [Doubt(Topic.NO_COLUMN, problem)]
    if for_league and not layout.numbers.keys() & {Role.HOLD, Role.ROLLS}:
        text = QT_TR_NOOP("Pig cannot tell which column holds “Hold at” or “Rolls”.")
        return [Doubt(Topic.NO_COLUMN, GameFileError(text))]
    found = []
    for role, heading in zip((Role.NAME, *NUMBERS), league.COLUMNS, strict=True):
        if columns := layout.rivals.get(role):
            titles = _listed([excerpt(column_title(table, layout, each)) for each in columns], 4)
            text = QT_TR_NOOP("More than one column could be “{heading}”: {columns}.")
            problem = GameFileError(text, heading=Phrase(heading), columns=titles)
            found.append(Doubt(Topic.COLUMNS, problem))
    return found[:1]


def column_title(table: Table, layout: Layout, column: int) -> str:
    """Return the column's heading. If it has none, return its first cell that is not empty."""
    body = [row for row in table[:100] if layout.is_in_body(row)]
    return layout.heading(column) or next(iter(filled_cells(body, column)), "")


def _listed(items: Sequence[str], most: int = _MOST_QUOTED) -> str:
    """Join the first `most` items with commas, and add a count of the rest, as in "a, b (+3)"."""
    more = len(items) - most
    return ", ".join(items[:most]) + (f" (+{more})" if more > 0 else "")
