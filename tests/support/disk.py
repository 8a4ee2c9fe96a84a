"""The history, seen and disturbed from outside."""

import shutil
import sqlite3
from contextlib import closing, contextmanager
from unittest.mock import patch

from pig_qt.storage import history, listing, people, statistics
from tests.support.seat import ring


def stored(database):
    return [history.load(database, each).record for each in reversed(listing.find(database))]


@contextmanager
def locked(database):
    """Hold the history's lock. Waiting for it would be in vain, so Pig gives up almost at once."""
    impatient = patch("pig_qt.storage.database.PATIENCE", 0.01)
    with impatient, closing(sqlite3.connect(database.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


IN_TURNS = "in-turns"


def totals(database, category=IN_TURNS):
    """By the name of a person, or the level of a computer."""
    names = {each.id: each.name for each in people.read_all(database)[0]}
    found = statistics.within(statistics.totals(database), category)
    return {names.get(each.key, str(each.kind)): each for each in found}


def person(database, name):
    return next(each for each in people.read_all(database)[0] if each.name == name)


def traces(seat, word):
    """The files of the data folder that have it."""
    seat.session.settings.store_now()
    files = (path for path in seat.folder.rglob("*") if path.is_file())
    return [path.name for path in files if word.lower().encode() in path.read_bytes().lower()]


def killed(seat, folder):
    """The data folder as a kill would leave it just now."""
    ring(seat.session.settings)
    return shutil.copytree(seat.folder, folder)
