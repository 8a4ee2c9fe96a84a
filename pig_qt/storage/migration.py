"""Migrates a database to the newest version, and checks that its tables match its version."""

import os
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path

Statement = str | Callable[[sqlite3.Connection], None]
Steps = Sequence[Sequence[Statement]]


def version_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def migrate(db: sqlite3.Connection, steps: Steps, before: Callable[[int], object]) -> None:
    """Apply the migration steps that `db` still needs, in one transaction.

    `before` is a callback that runs just before the first step, and receives the old version
    number. The file is already locked against other writers at that point.
    """
    # Otherwise a step that drops and rebuilds a table would delete the rows that refer to it.
    db.execute("PRAGMA foreign_keys = OFF")
    with db:
        db.execute("BEGIN IMMEDIATE")
        version = version_of(db)
        if version >= len(steps):
            return
        if not has_its_tables(db, steps):
            raise sqlite3.DatabaseError(f"its tables do not match database version {version}")
        before(version)
        db.set_authorizer(_anything_but_a_commit)
        try:
            _apply(db, steps[version:])
        finally:
            db.set_authorizer(None)
        db.execute(f"PRAGMA user_version = {len(steps)}")


def has_its_tables(db: sqlite3.Connection, steps: Steps) -> bool:
    """Whether Pig's tables in the database have the columns expected for its version number."""
    version = version_of(db)
    found, wanted = _tables(db), _tables_after(steps[:version])
    ours = wanted.keys() | _tables_after(steps[:1]).keys()
    return version >= 0 and all(found.get(table) == wanted.get(table) for table in ours)


def write_copy(db: sqlite3.Connection, path: Path) -> None:
    """Copy the database to a single, self-contained file."""
    with closing(sqlite3.connect(os.fspath(path))) as copy:
        db.backup(copy)
        copy.execute("PRAGMA journal_mode = DELETE")


def _anything_but_a_commit(action: int, *_: object) -> int:
    """An SQLite authorizer that forbids starting or ending a transaction during a migration.

    Otherwise `executescript` would commit, and a later failure would leave the migration half done.
    """
    return sqlite3.SQLITE_DENY if action == sqlite3.SQLITE_TRANSACTION else sqlite3.SQLITE_OK


def _apply(db: sqlite3.Connection, steps: Steps) -> None:
    for step in steps:
        for statement in step:
            if isinstance(statement, str):
                db.execute(statement)
            else:
                statement(db)


def _tables_after(steps: Steps) -> dict[str, list[str]]:
    with closing(sqlite3.connect(":memory:")) as model:
        _apply(model, steps)
        return _tables(model)


def _tables(db: sqlite3.Connection) -> dict[str, list[str]]:
    """Return the column names of each table."""
    tables: dict[str, list[str]] = {}
    for table, column in db.execute(
        "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c "
        "WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite%' ORDER BY t.name, c.cid"
    ):
        tables.setdefault(table, []).append(column)
    return tables
