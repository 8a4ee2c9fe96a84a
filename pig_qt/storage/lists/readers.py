"""Reads a class list or a league in one call, for scripts that cannot ask the teacher questions."""

import os
from pathlib import Path

from pig_qt.game import distinct_names
from pig_qt.languages import QT_TR_NOOP
from pig_qt.storage.errors import GameFileError
from pig_qt.storage.lists import league
from pig_qt.storage.lists.files import read_list
from pig_qt.storage.lists.league import LeagueEntry
from pig_qt.storage.lists.preview import Preview

NO_NAMES = QT_TR_NOOP("The list has no names.")


def read_names(path: str | os.PathLike[str], encoding: str | None = None) -> list[str]:
    """Return the names of a class list, in order.

    The list is text, CSV, TSV, .xlsx or .ods. `encoding` is the name of a Python codec for a text
    file, and is detected if it is not given. Raises `GameFileError` if the file cannot be read, or
    if the preview would ask a question about it. The message names the cause.
    """
    return [entry.name for entry in _read(Path(path), encoding, for_league=False).entries]


def read_league(path: str | os.PathLike[str], encoding: str | None = None) -> list[LeagueEntry]:
    """Return the entries of a league file. The arguments and errors are those of `read_names`.

    Each entry has `name`, `hold_at`, `rolls`, `catch_up` and `race_from`, with None for an empty
    cell. Repeated names are numbered, as in "Sam 2".
    """
    preview = _read(Path(path), encoding, for_league=True)
    entries = preview.entries
    if len(entries) > league.MOST_ENTRIES:
        extra = [line for line in preview.lines if line.ticked][league.MOST_ENTRIES]
        raise GameFileError(league.TOO_MANY, row=extra.row.number, most=league.MOST_ENTRIES)
    names = distinct_names(entry.name for entry in entries)
    return [entry._replace(name=name) for entry, name in zip(entries, names, strict=True)]


def _read(path: Path, encoding: str | None, for_league: bool) -> Preview:
    file = read_list(path, for_league, encoding)
    if file.problem:
        raise file.problem
    preview = Preview(file.table, for_league)
    if doubts := preview.doubts:
        raise doubts[0].message
    if not preview.entries:
        raise GameFileError(NO_NAMES)
    return preview
