"""The files beside the history that can still hold the name of somebody who is deleted."""

import json
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from pig_qt.atomic import PARTIAL_FILES
from pig_qt.storage.seats import search_key

_LOGS = "pig-errors.log*"
_FILE_DIALOG = "QtProject.conf"
"""With `--data-dir`, Qt's own file dialog keeps its latest folders here."""
_UNFINISHED_SETTINGS = "settings.ini.??????"
"""Qt writes the settings under such a name, which a kill can leave behind."""


def remove(history: Path, names: Collection[str]) -> None:
    """Raises `OSError`."""
    folder = history.parent
    for pattern in (f"{history.stem}-version-*.sqlite*", PARTIAL_FILES, _LOGS, _FILE_DIALOG):
        for path in folder.glob(pattern):
            path.unlink()
    for path in folder.glob(_UNFINISHED_SETTINGS):
        if _holds(path, names):
            path.unlink()
    for copy in damaged_copies(history, names):
        for path in _with_its_log(copy):
            path.unlink()


def damaged_copies(history: Path, names: Collection[str]) -> list[Path]:
    """Return the damaged histories that hold one of the names.

    The others are kept, because their games may be nowhere else.
    """
    copies = sorted(history.parent.glob(f"{history.stem}-damaged-*.sqlite"))
    return [copy for copy in copies if any(_holds(path, names) for path in _with_its_log(copy))]


def _with_its_log(copy: Path) -> list[Path]:
    paths = (Path(f"{copy}{ending}") for ending in ("-wal", "-shm", ""))
    return [path for path in paths if path.exists()]


def _holds(path: Path, names: Collection[str]) -> bool:
    """A file that cannot be read may hold anything."""
    with suppress(OSError):
        # The settings double each backslash of JSON's escapes.
        data = path.read_bytes().lower().replace(b"\\\\", b"\\")
        for name in names:
            forms = (name, search_key(name), json.dumps(name)[1:-1])
            if any(form.encode().lower() in data for form in forms):
                return True
        return False
    return True
