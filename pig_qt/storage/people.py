"""People and their groups. Each function raises `HistoryError` if the database fails."""

import sqlite3
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from pig_qt.game import name_key
from pig_qt.game.class_game import MOST_NAMES
from pig_qt.game.people import FAMILY, Group, Person
from pig_qt.game.players import (
    COLOURS,
    NAMELESS,
    NOBODY,
    PICTURES,
    Help,
    distinct_names,
    trimmed_name,
)
from pig_qt.languages import QT_TR_NOOP
from pig_qt.storage import answers, leagues
from pig_qt.storage.database import Database
from pig_qt.storage.seats import is_time, search_key

TWO_PEOPLE = QT_TR_NOOP("{one} and {other} have sat in the same game, so they are two people.")
NOT_YET = QT_TR_NOOP("Some moves are not saved yet. Try again when they are.")

_LATEST = 200
"""Of a person's games, so many are searched for meetings."""


class Duel(NamedTuple):
    """A game that one of two people won."""

    won: bool
    """By the first of them."""
    head_start: float
    """The first's less the other's, as a share of the target."""


def read_all(database: Database) -> tuple[list[Person], list[Group]]:
    """A detail that is damaged reads as its default."""
    if not database.exists:
        return [], []
    with database.reading() as db:
        groups = db.execute("SELECT id, name FROM groups").fetchall()
        people = db.execute(
            "SELECT id, name, picture, colour, group_id, help, young, unnamed, played FROM people"
        ).fetchall()
        entries = leagues.read(db, {row[0] for row in people})
    known = {group[0] for group in groups}
    return (
        [_person(row, known) for row in people],
        [Group(id_, trimmed_name(str(name)), entries.get(id_, ())) for id_, name in groups],
    )


def read_merges(database: Database) -> dict[int, int]:
    """For the id of each person who was merged into another, return the id of that other."""
    if not database.exists:
        return {}
    with database.reading() as db:
        return dict(db.execute("SELECT gone, kept FROM merges").fetchall())


def _person(row: Any, groups: set[int]) -> Person:
    id_, name, picture, colour, group, help_, young, unnamed, played = row
    return Person(
        id_,
        trimmed_name(str(name)) or NAMELESS,
        picture if picture in PICTURES else PICTURES[0],
        int(colour) if colour in range(len(COLOURS)) else 0,
        group if group in groups else FAMILY,
        Help(help_) if help_ in tuple(Help) else Help.NONE,
        young == 1,
        unnamed == 1,
        played if is_time(played) else 0,
    )


def keep(database: Database, people: Iterable[Person], groups: Iterable[Group] = ()) -> None:
    """Add or change them. A new name goes into all of that person's games."""
    with database.writing() as db:
        _write_groups(db, groups)
        for person in people:
            old = db.execute("SELECT name FROM people WHERE id = ?", (person.id,)).fetchone()
            if old and old[0] != person.name:
                _point_seats(db, person.id, person.id, person.name)
            db.execute("INSERT OR IGNORE INTO groups (id) VALUES (?)", (person.group,))
            db.execute(
                "INSERT OR REPLACE INTO people "
                "(id, name, key, picture, colour, group_id, help, young, unnamed, played) "
                "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                (
                    *(person.id, person.name, name_key(person.name), person.picture, person.colour),
                    *(person.group, person.help, person.young, person.unnamed, person.played),
                ),
            )


def count_games(database: Database, person: int) -> int:
    with database.reading() as db:
        return int(
            db.execute("SELECT count(*) FROM seats WHERE player = ?", (person,)).fetchone()[0]
        )


def count_class_games(database: Database, group: int) -> int:
    with database.reading() as db:
        return int(
            db.execute("SELECT count(*) FROM games WHERE group_id = ?", (group,)).fetchone()[0]
        )


def have_met(database: Database, one: int, other: int) -> bool:
    with database.reading() as db:
        query = (
            "SELECT 1 FROM seats a CROSS JOIN seats b USING (game) "
            "WHERE a.player = ? AND b.player = ?"
        )
        return bool(db.execute(query, (one, other)).fetchone())


def merge(database: Database, gone: Person, kept: Person, groups: Iterable[Group]) -> None:
    """`groups` are those whose leagues change with the merge."""
    with database.writing() as db:
        _write_groups(db, groups)
        _point_seats(db, gone.id, kept.id, kept.name)
        answers.merge(db, gone.id, kept.id)
        db.execute("UPDATE OR IGNORE trophies SET person = ? WHERE person = ?", (kept.id, gone.id))
        db.execute("DELETE FROM trophies WHERE person = ?", (gone.id,))
        db.execute("UPDATE people SET played = ? WHERE id = ?", (kept.played, kept.id))
        db.execute("DELETE FROM people WHERE id = ?", (gone.id,))
        db.execute("UPDATE merges SET kept = ? WHERE kept = ?", (kept.id, gone.id))
        db.execute("INSERT OR REPLACE INTO merges VALUES (?, ?)", (gone.id, kept.id))


def delete(database: Database, person: Person, groups: Iterable[Group]) -> None:
    """A game that other people were in stays theirs, with a nameless seat. Any other goes.

    `groups` are those whose leagues lose an entry.
    """
    with database.erasing([person.name]) as db:
        _write_groups(db, groups)
        _remove(db, person)


def delete_class(
    database: Database, group: int, pupils: Sequence[Person], groups: Iterable[Group]
) -> None:
    """Delete a class with its games and its league. `groups` are the others that lose an entry."""
    with database.erasing([pupil.name for pupil in pupils]) as db:
        _write_groups(db, groups)
        for table in ("games", "league_entries"):
            db.execute(f"DELETE FROM {table} WHERE group_id = ?", (group,))
        for pupil in pupils:
            _remove(db, pupil)
        db.execute("DELETE FROM groups WHERE id = ?", (group,))


def _write_groups(db: sqlite3.Connection, groups: Iterable[Group]) -> None:
    for group in groups:
        db.execute("INSERT OR REPLACE INTO groups (id, name) VALUES (?, ?)", (group.id, group.name))
        leagues.write(db, group)


def _claim_copies(db: sqlite3.Connection, person: Person) -> None:
    """Point the seats that have only the person's name at them, even if the name has a number.

    A game that went on from a file has such seats. If it is a class's, it is in no group.
    """
    keys = set(map(name_key, distinct_names([person.name] * MOST_NAMES)))
    copies = db.execute(
        "SELECT game, seat, name FROM seats JOIN games ON id = game "
        "WHERE player = 0 AND group_id IS ?",
        (FAMILY if person.group == FAMILY else None,),
    ).fetchall()
    db.executemany(
        "UPDATE seats SET player = ? WHERE game = ? AND seat = ?",
        [(person.id, *at) for *at, name in copies if name_key(str(name)) in keys],
    )


def _remove_damaged_class_games(db: sqlite3.Connection, person: Person) -> None:
    """A damaged class game from Pig 1.1 has no seats. Its names are lines among its moves."""
    query = "SELECT game, turns FROM moves WHERE game IN (SELECT id FROM games WHERE variant = '')"
    for game, turns in db.execute(query).fetchall():
        names = (line.removeprefix("join ") for line in str(turns).split("\n"))
        if name_key(person.name) in map(name_key, names):
            db.execute("DELETE FROM games WHERE id = ?", (game,))


def _remove(db: sqlite3.Connection, person: Person) -> None:
    _claim_copies(db, person)
    _remove_damaged_class_games(db, person)
    db.execute(
        "DELETE FROM games WHERE id IN (SELECT game FROM seats WHERE player = :id) AND NOT EXISTS "
        "(SELECT 1 FROM seats WHERE game = games.id AND player >= 0 AND player != :id "
        "AND name != :nameless)",
        {"id": person.id, "nameless": NAMELESS},
    )
    db.execute("UPDATE seats SET category = NULL WHERE player = ?", (person.id,))
    _point_seats(db, person.id, NOBODY, NAMELESS)
    for table in ("answers", "trophies"):
        db.execute(f"DELETE FROM {table} WHERE person = ?", (person.id,))
    db.execute("DELETE FROM merges WHERE kept = ?", (person.id,))
    db.execute("DELETE FROM people WHERE id = ?", (person.id,))


def meetings(database: Database, one: int, other: int, category: str) -> list[Duel]:
    """Their latest, of one kind of game."""
    if not database.exists:
        return []
    with database.reading() as db:
        rows = db.execute(
            "SELECT a.won = 1, ifnull(1.0 * (a.head_start - b.head_start) / target, 0) FROM "
            "(SELECT game FROM seats WHERE player = :one AND category = :category "
            "ORDER BY game DESC LIMIT :latest) latest "
            "CROSS JOIN seats a ON a.game = latest.game AND +a.player = :one "
            "CROSS JOIN seats b ON b.game = latest.game AND +b.player = :other "
            "CROSS JOIN games ON id = latest.game "
            "WHERE (a.won OR b.won) AND NOT b.shared ORDER BY id DESC LIMIT 30",
            {"one": one, "other": other, "category": category, "latest": _LATEST},
        )
        return list(map(Duel._make, rows))


def _point_seats(db: sqlite3.Connection, old: int, new: int, name: str) -> None:
    db.execute(
        "UPDATE seats SET player = ?, name = ?, folded = ? WHERE player = ?",
        (new, name, search_key(name), old),
    )
