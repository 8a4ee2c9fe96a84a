"""Data folders as earlier releases left them."""

import json
import shutil
import sqlite3
from contextlib import closing, contextmanager

from PySide6.QtCore import QSettings

from tests.support.desktop import ROOT


def released_folder(version, folder, **settings):
    """Copy the sample of a database version. Settings that are not text are stored as JSON."""
    shutil.copytree(ROOT / f"tests/fixtures/format-{version}", folder, dirs_exist_ok=True)
    (folder / "game.pig").unlink(missing_ok=True)
    file = QSettings(str(folder / "settings.ini"), QSettings.Format.IniFormat)
    for key, value in settings.items():
        file.setValue(key, value if isinstance(value, str) else json.dumps(value))
    file.sync()
    return folder


def class_list(pasted):
    """Return the setting `class_setup` of Pig 1.1."""
    rules = {"rounds": 3, "dice": 2, "bust": 6}
    return {"rules": rules, "pasted": pasted, "real_dice": True, "on_paper": False}


@contextmanager
def old_history(folder):
    """Open the history as Pig 1.1 did on Windows and macOS, which leaves deleted text in it."""
    with closing(sqlite3.connect(folder / "history.sqlite")) as db, db:
        db.execute("PRAGMA secure_delete = OFF")
        yield db


def add_row(db, table, **columns):
    statement = (
        f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})"
    )
    return db.execute(statement, list(columns.values())).lastrowid


def add_class_game(db, names, moves, rounds=2, dice=1, bust=1, played=1_791_000_000):
    """Add a class game to a history of version 3. Commas separate the names and the moves."""
    names, moves = (text.replace(", ", "\n") for text in (names, moves))
    rules = {"rounds": rounds, "dice": dice, "bust": bust, "real_dice": 0}
    add_row(db, "class_games", played=played, names=names, moves=moves, **rules)
