"""Parses a league entry from its cells, accepting the ways in which pupils write numbers."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from pig_qt.game import MAX_NAME, clean_name
from pig_qt.languages import QT_TR_NOOP
from pig_qt.storage.errors import GameFileError, Phrase, excerpt

MOST_ENTRIES = 200
COLUMNS = (
    QT_TR_NOOP("Name"),
    QT_TR_NOOP("Hold at"),
    QT_TR_NOOP("Rolls"),
    QT_TR_NOOP("Catch up"),
    QT_TR_NOOP("Race from"),
)
TOO_MANY = QT_TR_NOOP("A league can have at most {most} entries, so row {row} does not fit.")

_LOWEST = (1, 1, 1, 0)
_HIGHEST = 9999
_NOTHING = r"(?i)[-–—/.x]*|n/?a|none|no|nein|keine?|non|aucun|ninguno|لا|无"
_POINTS = "points?|pts?|punkte?n?|puntos?|نقطة|نقاط|分"
_ROLLS = "rolls?|times?|würfe|mal|tiradas?|veces|lancers?|fois|مرات|次"
# A number such as "1,000" is refused, because its comma or point may separate thousands.
_NUMBER = (
    rf"(?i)(?:at )?[+']?(\d{{1,9}}(?:[.,](?!000\b)\d*)?(?:e\+?0?\d)?) ?(?:{_POINTS}|{_ROLLS})?[.!]?"
)
_STRATEGY = r"(?i)hold at (\d+)(?:, catch up (\d+))?(?:, race from (\d+))?|roll (\d+) times?"
"""Matches a whole strategy, as Pig writes it in a league's saved result."""


class LeagueEntry(NamedTuple):
    """A name and a strategy, with None for each empty cell. It has `hold_at` or `rolls`."""

    name: str
    hold_at: int | None = None
    rolls: int | None = None
    catch_up: int | None = None
    race_from: int | None = None


def is_answer(cell: str) -> bool:
    """Whether the cell holds a number or a strategy, as a league's number columns do."""
    return bool(re.fullmatch(_NUMBER, cell) or re.fullmatch(_STRATEGY, cell))


def is_team_name(name: str) -> bool:
    """Return whether a league entry's name should be kept whole, including any symbols.

    It is true for names such as "Ann & Bo", "Always 25!" and "#1". It is false for "Ann (absent)"
    and "Ann - late", where the punctuation seems to start a teacher's note.
    """
    has_note = re.search(r"[(\[{\uff08*†:|]| [-–—] |,| [A-Z]{2,}\b", name)
    return not (name[:1].isalpha() and has_note)


def checked_name(name: str, row: int) -> str:
    """Return the name. Raises `GameFileError` if it is empty or too long."""
    if not 0 < len(name) <= MAX_NAME:
        problem = QT_TR_NOOP("Row {row} needs a name, of 1 to {most} characters.")
        raise GameFileError(problem, row=row, most=MAX_NAME)
    return name


def entry_of(cells: Sequence[str], row: int) -> LeagueEntry:
    """Parse a row's cells as a league entry. Raises `GameFileError`.

    The cells are in the order of `COLUMNS`. `row` is the row number for error messages.
    """
    name, *figures = map(clean_name, cells)
    checked_name(name, row)
    for own, other, units in ((0, 1, _ROLLS), (1, 0, _POINTS)):
        # Move a number whose unit shows that it is in the wrong column, such as "4 rolls" under
        # "Hold at".
        if re.match(rf"(?i)\d+ ?({units})", figures[own]) and re.fullmatch(
            _NOTHING, figures[other]
        ):
            figures[own], figures[other] = "", figures[own]
    if whole := re.fullmatch(_STRATEGY, figures[0]):
        parts = zip((whole[1], whole[4], whole[2], whole[3]), ("", *figures[1:]), strict=True)
        figures = [part or own for part, own in parts]
    numbers = [_number(*each, row) for each in zip(figures, COLUMNS[1:], _LOWEST, strict=True)]
    entry = LeagueEntry(name, *numbers)
    if entry.rolls and not entry.race_from:
        entry = entry._replace(race_from=None)
    if entry.hold_at is None and entry.rolls is None:
        if is_answer(figures[0]):
            raise _out_of_range(figures[0], COLUMNS[1], _LOWEST[0], row)
        problem = QT_TR_NOOP("Row {row}, {name}, needs a number under “Hold at” or “Rolls”.")
    elif entry.hold_at and entry.rolls:
        problem = QT_TR_NOOP(
            "Row {row}, {name}, has numbers under both “Hold at” and “Rolls”. Remove one of them."
        )
    elif entry.rolls and (entry.catch_up or entry.race_from):
        problem = QT_TR_NOOP(
            "Row {row}, {name}: “Catch up” and “Race from” can only be used together with “Hold "
            "at”."
        )
    else:
        return entry
    raise GameFileError(problem, row=row, name=excerpt(name))


def _number(text: str, column: str, lowest: int, row: int) -> int | None:
    """Return the number in a cell, or None if the cell is empty or says something like "n/a".

    A 0 also counts as empty if `lowest`, the smallest allowed number, is above 0. Raises
    `GameFileError` for anything else that is not a whole number in range. `column` and `row` are
    used in the error message.
    """
    if re.fullmatch(_NOTHING, text):
        return None
    found = re.fullmatch(_NUMBER, text)
    number = float(found[1].replace(",", ".")) if found else -1.0
    if not (number.is_integer() and 0 <= number <= _HIGHEST):
        raise _out_of_range(text, column, lowest, row)
    return int(number) if number >= lowest else None


def _out_of_range(text: str, column: str, lowest: int, row: int) -> GameFileError:
    problem = QT_TR_NOOP(
        "Row {row}: “{column}” must be a whole number from {low} to {high}, not {value}."
    )
    values = {"low": lowest, "high": _HIGHEST, "value": excerpt(text)}
    return GameFileError(problem, row=row, column=Phrase(column), **values)
