"""Caches solved games' win chances on disk. A damaged file is ignored, and computed again."""

import contextlib
import hashlib
import os
import zipfile
from pathlib import Path

import numpy as np

from pig_qt.atomic import replacing
from pig_qt.game import Rules
from pig_qt.strategy.maths.solution import Solution

VERSION = 2
"""Raise this when the solver's results or the solution's layout change."""
LIMIT = 250_000_000
"""The cache's size limit in bytes. The least recently used solutions are deleted first."""


def _path(folder: Path, rules: Rules) -> Path:
    """Return the path of the cache file for these rules.

    The file name includes a hash of the rules and the cache's version, so an outdated file is never
    used.
    """
    essence = hashlib.sha256(repr((VERSION, rules, rules.dice)).encode()).hexdigest()[:24]
    return folder / f"{rules.players}-to-{rules.target}-{essence}.npz"


def load(folder: Path, rules: Rules) -> Solution | None:
    path = _path(folder, rules)
    try:
        # A zip file carries a checksum, which reading to the end verifies.
        with zipfile.ZipFile(path) as archive, archive.open("after.npy") as file:
            solution = Solution(rules, np.lib.format.read_array(file))
            if file.read():
                return None
    except Exception:
        # zipfile and NumPy can raise nearly any kind of error on damaged data.
        return None
    with contextlib.suppress(OSError):
        os.utime(path)
    return solution


def store(folder: Path, solution: Solution) -> None:
    """Save the solution, deleting old ones to make room. Raises `OSError`."""
    path = _path(folder, solution.rules)
    folder.mkdir(parents=True, exist_ok=True)
    _make_room(folder, LIMIT - solution.after.nbytes - 1000)
    with replacing(path) as file:
        np.savez(file, after=solution.after)


def _make_room(folder: Path, room: int) -> None:
    files = {path: path.stat() for path in (*folder.glob("*.npz"), *folder.glob("*.part"))}
    for path in sorted(files, key=lambda path: -files[path].st_mtime):
        room -= files[path].st_size
        if room < 0:
            path.unlink(missing_ok=True)
