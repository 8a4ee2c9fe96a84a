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
    """Remove the leftover files and these damaged `copies`. Return any that cannot be removed."""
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
    """Find the damaged history files that Pig has set aside beside the file `history`.

    Return each one's path, with whether it contains any of these players' names.
    """
    copies = sorted(history.parent.glob(f"{history.stem}-damaged-*.sqlite"))
    return {copy: any(_has_name(path, names) for path in _with_its_log(copy)) for copy in copies}


def _with_its_log(copy: Path) -> list[Path]:
    return [Path(f"{copy}{ending}") for ending in ("-wal", "-shm", "")]


def _has_name(path: Path, names: Collection[str]) -> bool:
    """Whether the file is readable and has one of the names as a whole word, in the same case."""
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
