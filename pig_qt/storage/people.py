"""The people that seats point at. Each function is for use within a transaction."""

import sqlite3
from collections.abc import Iterable

from pig_qt.game import name_key

FAMILY, CLASS = 1, 2
"""The groups. A pupil is somebody else than a namesake in the family."""


def find(db: sqlite3.Connection, key: str, group: int) -> int | None:
    """By the `name_key` of their name."""
    query = "SELECT min(id) FROM people JOIN members ON person = id WHERE key = ? AND group_id = ?"
    person: int | None = db.execute(query, (key, group)).fetchone()[0]
    return person


def called(db: sqlite3.Connection, name: str, group: int) -> int | None:
    """The group's person of this name. A new name makes a new person."""
    if (person := find(db, name_key(name), group)) is None:
        add = "INSERT INTO people (name, key) VALUES (?, ?)"
        person = db.execute(add, (name, name_key(name))).lastrowid
        db.execute("INSERT INTO members (person, group_id) VALUES (?, ?)", (person, group))
    return person


def in_games(db: sqlite3.Connection, games: Iterable[int | None]) -> set[int]:
    query = "SELECT person FROM seats WHERE game = ? AND person NOT NULL"
    return {person for game in games for (person,) in db.execute(query, (game,))}


def forget_if_unseated(db: sqlite3.Connection, persons: Iterable[int | None]) -> None:
    """Those of them who are in no game any more go, with their answers in the drill."""
    for person in persons:
        if not db.execute("SELECT 1 FROM seats WHERE person = ?", (person,)).fetchone():
            db.execute("DELETE FROM answers WHERE person = ?", (person,))
            db.execute("DELETE FROM people WHERE id = ?", (person,))
