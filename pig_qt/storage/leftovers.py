"""The files beside the history that can still hold the name of somebody who is deleted."""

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
"""Qt writes the settings under such a name, which a kill can leave behind."""


def remove(history: Path, names: Collection[str], copies: Collection[Path]) -> list[Path]:
    """Remove the leftover files and these damaged `copies`. Return those that had to stay."""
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
    """Return every damaged history, and whether one of the names was found in it."""
    copies = sorted(history.parent.glob(f"{history.stem}-damaged-*.sqlite"))
    return {copy: any(_has_name(path, names) for path in _with_its_log(copy)) for copy in copies}


def _with_its_log(copy: Path) -> list[Path]:
    return [Path(f"{copy}{ending}") for ending in ("-wal", "-shm", "")]


def _has_name(path: Path, names: Collection[str]) -> bool:
    """Whether the file can be read and has one of the names as a whole word, with its case."""
    try:
        data = path.read_bytes()
    except OSError:
        return False
    # The settings hold JSON, and double each backslash of its escapes.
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
