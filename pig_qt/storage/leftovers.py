"""Finds and removes files in the data folder that may still hold a deleted player's name."""

import json
import re
from collections.abc import Collection
from pathlib import Path

from pig_qt.atomic import PARTIAL_FILES
from pig_qt.game import name_key
from pig_qt.storage.seats import search_key

_LOGS = "pig-errors.log*"
_FILE_DIALOG = "QtProject.conf"
"""With `--data-dir`, Qt's own file dialog keeps its latest folders here."""
_UNFINISHED_SETTINGS = "settings.ini.??????"
"""The pattern of Qt's temporary settings files, which remain if Pig is killed while saving."""


def remove(history: Path, names: Collection[str], copies: Collection[Path]) -> list[Path]:
    """Delete the files in the data folder that may contain any of the players' `names`.

    This deletes logs, temporary files, backups from before a migration, and the damaged databases
    listed in `copies`. `history` is the path of the current database, which is kept. Return the
    paths of the files that could not be deleted.
    """
    folder = history.parent
    patterns = (f"{history.stem}-version-*.sqlite*", PARTIAL_FILES, _LOGS, _FILE_DIALOG)
    paths = [path for pattern in patterns for path in folder.glob(pattern)]
    paths += [path for path in folder.glob(_UNFINISHED_SETTINGS) if _has_name(path, names)]
    paths += [path for copy in copies for path in _with_its_log(copy)]
    stuck = []
    for path in paths:
        try:
            path.unlink(missing_ok=True)
        except OSError:
            stuck.append(path)
    return stuck


def damaged_copies(history: Path, names: Collection[str]) -> dict[Path, bool]:
    """Find the damaged databases that Pig has set aside, and check them for players' `names`.

    `history` is the path of the current database, whose folder is searched. The result maps the
    path of each damaged database to True if it contains any of the names, and to False otherwise.
    """
    copies = sorted(history.parent.glob(f"{history.stem}-damaged-*.sqlite"))
    return {copy: any(_has_name(path, names) for path in _with_its_log(copy)) for copy in copies}


def _with_its_log(copy: Path) -> list[Path]:
    return [Path(f"{copy}{ending}") for ending in ("-wal", "-shm", "")]


def _has_name(path: Path, names: Collection[str]) -> bool:
    """Whether the file contains any of the names as a whole word, with matching letter case.

    The result is false if the file cannot be read.
    """
    try:
        data = path.read_bytes()
    except OSError:
        return False
    # The settings file stores JSON with each backslash doubled, so undo that before searching.
    data = data.replace(b"\\\\", b"\\").replace(b"\\n", b"\n")
    for name in names:
        # SQLite puts nothing between columns, so a stored name runs straight into its key.
        if any((name + key).encode() in data for key in (name_key(name), search_key(name))):
            return True
        for form in {name, json.dumps(name)[1:-1]}:
            word = re.escape(form.encode())
            if re.search(b"%s(?<![A-Za-z]%s)(?![A-Za-z])" % (word, word), data):
                return True
    return False
