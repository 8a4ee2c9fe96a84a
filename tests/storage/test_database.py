"""Damage, mistakes of our own, and migrations."""

import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from pig_qt.storage import database as database_module
from pig_qt.storage import history
from pig_qt.storage.database import MOST_SET_ASIDE
from pig_qt.storage.errors import HistoryError, HistorySetAside
from pig_qt.storage.schema import MIGRATIONS
from tests.support.desktop import ROOT

NEW_COLUMNS = tuple(
    f"ALTER TABLE {table} ADD COLUMN venue TEXT" for table in ("games", "moves", "seats", "faces")
)


def dump(path):
    with closing(sqlite3.connect(path)) as db:
        return db.execute("PRAGMA user_version").fetchone(), list(db.iterdump())


def set_aside(database):
    return list(database.path.parent.glob("*damaged*.sqlite"))


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"not a database" * 99,
        lambda data: data[:4096] + b"\xff" * (len(data) - 4096),
        lambda data: data[:6000],
        lambda data: data[:47] + b"\x09" + data[48:],
        lambda data: data[:60] + bytes(4) + data[64:],
        lambda data: data[:60] + b"\xff" + data[61:],
        lambda data: data.replace(b"status TEXT", b"statue TEXT"),
        lambda data: data.replace(b"colour INTEGER", b"color  INTEGER"),
        lambda data: data.replace(b"CREATE TABLE moves", b"CREATE \xffABLE moves"),
    ],
    ids=["all", "pages", "cut short", "format", "version 0", "below 0", "index", "column", "bytes"],
)
def test_a_damaged_database_is_set_aside_whole(database, keep, damage):
    keep(["2"])
    database.close()
    database.path.write_bytes(damaged := damage(database.path.read_bytes()))
    with pytest.raises(HistorySetAside) as told:
        history.to_resume(database)
    assert told.value.values["path"].read_bytes() == damaged
    assert history.load(database, keep()).record.state.winner == 0


def test_a_newer_database_is_left_untouched(database, keep):
    keep()
    database.close()
    with closing(sqlite3.connect(database.path)) as db:
        db.execute("PRAGMA user_version = 99")
    before = database.path.read_bytes()
    with pytest.raises(HistoryError, match="newer"):
        keep()
    assert [path.read_bytes() for path in database.path.parent.iterdir()] == [before]


@pytest.mark.parametrize(
    "mistake",
    ["SELECT scroe FROM seats", "SELECT 1 FROM saets", "INSERT INTO moves VALUES (1)", "SELEKT"],
)
def test_a_mistake_in_our_own_sql_is_no_damage(database, keep, mistake, caplog):
    stored = keep()
    with pytest.raises(HistoryError, match="cannot be used"), database.writing() as db:
        db.execute(mistake)
    assert set_aside(database) == []
    assert history.load(database, stored).record.state.winner == 0
    assert "OperationalError" in caplog.text


def test_a_disk_that_ruins_each_new_file_does_not_fill_up_with_them(database, keep):
    database.path.parent.mkdir()
    for _ in range(MOST_SET_ASIDE + 5):
        database.path.write_bytes(b"rubbish" * 999)
        with pytest.raises(HistoryError):
            keep()
    assert len(set_aside(database)) == MOST_SET_ASIDE


def test_a_new_column_needs_no_other_change_and_the_old_file_is_kept(database, keep, monkeypatch):
    first = keep()
    database.close()
    before = dump(database.path)
    monkeypatch.setattr(database_module, "MIGRATIONS", [*MIGRATIONS, NEW_COLUMNS])
    second = keep()
    with database.reading() as db:
        assert db.execute("SELECT id, venue FROM games").fetchall() == [
            (first, None),
            (second, None),
        ]
    assert dump(database.path.with_stem(f"history-version-{len(MIGRATIONS)}")) == before
    assert set_aside(database) == []


def test_a_migration_that_fails_changes_nothing(database, keep, monkeypatch):
    stored = keep()
    database.close()
    before = dump(database.path)
    monkeypatch.setattr(database_module, "MIGRATIONS", [*MIGRATIONS, (*NEW_COLUMNS, "NONSENSE")])
    with pytest.raises(HistoryError, match="NONSENSE"):
        history.load(database, stored)
    assert (dump(database.path), set_aside(database)) == (before, [])


STUCK_MIGRATION = """
import sys, time
from pathlib import Path
from pig_qt.storage import database
step = (
    "PRAGMA cache_size = 1",  # so that half-done work reaches the disk
    "ALTER TABLE games ADD COLUMN venue TEXT",
    "UPDATE moves SET turns = hex(zeroblob(500000))",
    lambda db: (print("half way", flush=True), time.sleep(600)),
)
database.MIGRATIONS.append(step)
with database.Database(Path(sys.argv[1])).reading():
    pass
"""


def test_a_kill_in_the_middle_of_a_migration_loses_nothing(database, keep, monkeypatch):
    stored = keep()
    database.close()
    before = dump(database.path)
    command = [sys.executable, "-c", STUCK_MIGRATION, str(database.path)]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE) as migrating:
        assert migrating.stdout.readline().strip() == b"half way"
        migrating.kill()
    assert database.path.with_name("history.sqlite-wal").stat().st_size > 500_000
    assert dump(database.path) == before
    monkeypatch.setattr(database_module, "MIGRATIONS", [*MIGRATIONS, NEW_COLUMNS])
    assert history.load(database, stored).record.state.winner == 0
