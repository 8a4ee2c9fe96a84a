"""Paths and names that the builds for all platforms share."""

import os
import shutil
import subprocess
import time
from datetime import UTC, datetime
from pathlib import Path

from pig_qt import __version__

ROOT = Path(__file__).resolve().parent.parent
HERE = ROOT / "installer"
RESOURCES = ROOT / "resources"
DIST = ROOT / "dist"
PROGRAM = "pig-qt"
VERSION = __version__
PUBLISHER = "The Pig contributors"
"""The holder of the copyright, as LICENSE names it."""
APP_ID = "games.pig_qt.Pig"
"""AppStream and macOS need an id with three parts. It is not a real web address."""
BUILT = datetime.fromtimestamp(int(os.environ.get("SOURCE_DATE_EPOCH", time.time())), UTC)
UNUSED_MODULES = [
    *("_hashlib", "_ssl", "ssl", "bz2", "_bz2", "lzma", "_lzma", "readline", "_curses", "_uuid"),
    *("doctest", "ftplib", "multiprocessing", "pdb", "pydoc"),
    *("setuptools", "tkinter", "unittest", "yaml", "_decimal"),
    *(f"numpy.{part}" for part in ("f2py", "fft", "ma", "polynomial", "random", "testing")),
    *(f"PySide6.Qt{part}" for part in ("DBus", "Network", "OpenGL", "Svg", "Test")),
]
"""Modules that are left out of the app."""


def work_folder(platform: str) -> Path:
    return ROOT / "build" / platform


def run(*command: str | Path) -> None:
    subprocess.run(command, check=True)


def emptied(folder: Path) -> Path:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    return folder
