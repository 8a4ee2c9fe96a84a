"""The history, seen and disturbed from outside."""

import sqlite3
from contextlib import closing, contextmanager

from pig_qt.storage import history, listing


def stored(database):
    return [history.load(database, each).record for each in reversed(listing.find(database))]


@contextmanager
def locked(database):
    with closing(sqlite3.connect(database.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield
