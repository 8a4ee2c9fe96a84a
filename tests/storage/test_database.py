"""Damage, mistakes of our own, and migrations."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from pig_qt.game import name_key
from pig_qt.storage import database as database_module
from pig_qt.storage import history, listing
from pig_qt.storage.database import MOST_SET_ASIDE, Database
from pig_qt.storage.errors import HistoryError, HistorySetAside
from pig_qt.storage.schema import MIGRATIONS
from tests.support.desktop import ROOT
from tests.support.disk import stored, totals
from tests.support.games import game

NEW_COLUMNS = tuple(
    f"ALTER TABLE {table} ADD COLUMN adapter TEXT" for table in ("games", "moves", "seats", "faces")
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
        assert db.execute("SELECT id, adapter FROM games").fetchall() == [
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
    "ALTER TABLE games ADD COLUMN adapter TEXT",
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


KILLED_AFTER = """
import os, sys
from pathlib import Path
from pig_qt.storage import database
step, statements = map(int, sys.argv[2:])
done = database.MIGRATIONS[step][:statements]
database.MIGRATIONS[step] = ("PRAGMA cache_size = 1", *done, lambda db: os._exit(9))
database.migration.has_its_tables = lambda db, steps: True
with database.Database(Path(sys.argv[1])).reading():
    pass
"""


@pytest.mark.parametrize(("version", "step"), [(1, 3), (3, 3), (4, 4)])
def test_a_kill_after_any_statement_leaves_a_released_history_whole(tmp_path, version, step):
    def copy(name):
        return Path(
            shutil.copy(ROOT / f"tests/fixtures/format-{version}/history.sqlite", tmp_path / name)
        )

    path, before = copy("killed.sqlite"), dump(copy("old.sqlite"))
    for statements in range(len(MIGRATIONS[step]), 0, -3):
        command = [sys.executable, "-c", KILLED_AFTER, path, str(step), str(statements)]
        assert subprocess.run(command, cwd=ROOT).returncode == 9
        assert dump(path) == before
    with closing(Database(path)) as killed, closing(Database(copy("calm.sqlite"))) as calm:
        assert stored(killed) == stored(calm) != []


SMALL_DISK = """
import resource, signal, sys
from pathlib import Path
from pig_qt.storage import history, listing
from pig_qt.storage.database import Database
from pig_qt.storage.errors import HistoryError
signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
path, most = Path(sys.argv[1]), resource.getrlimit(resource.RLIMIT_FSIZE)[1]
for room in range(0, 400_000, 20_000):
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, most))
    database = Database(path)
    games = [history.load(database, game) for game in listing.find(database)]
    try:
        history.save(database, games[0])
    except HistoryError:
        pass
    print(sorted(len(each.record.moves) for each in games), list(path.parent.glob(".pig-*")))
    database.close()
"""


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no limit on the size of files")
@pytest.mark.parametrize(("version", "moves"), [(1, [4, 5]), (3, [4, 9])])
def test_a_disk_that_fills_during_the_migration_loses_nothing_and_leaves_no_litter(
    tmp_path, version, moves
):
    path = shutil.copy(ROOT / f"tests/fixtures/format-{version}/history.sqlite", tmp_path)
    said = subprocess.check_output([sys.executable, "-Bc", SMALL_DISK, path], cwd=ROOT, text=True)
    assert set(said.splitlines()) == {f"{moves} []"}
    assert dump(path)[0] == (len(MIGRATIONS),)


def test_each_write_waits_for_the_disk(database):
    with database.writing() as db:
        assert db.execute("PRAGMA synchronous").fetchone() == (2,)


def test_a_backup_that_fails_leaves_no_litter(database, keep, tmp_path, monkeypatch):
    def fill_the_disk(db, path):
        # What SQLite leaves behind on a full file system.
        for ending in ("-wal", "-shm"):
            Path(f"{path}{ending}").touch()
        raise OSError(28, "No space left on device")

    keep()
    monkeypatch.setattr(database_module.migration, "write_copy", fill_the_disk)
    with pytest.raises(HistoryError):
        database.back_up(tmp_path / "backup")
    assert [path.name for path in tmp_path.iterdir()] == ["data"]


def test_the_migration_makes_one_person_of_each_name_and_keeps_pupils_apart(database):
    database.path.parent.mkdir()
    shutil.copy(ROOT / "tests/fixtures/format-3/history.sqlite", database.path)
    with database.reading() as db:
        found = db.execute("SELECT name, group_id FROM people")
        assert sorted(found) == [("Ada", 2), ("Bo", 1), ("Bo", 2), ("Cy", 2), ("Zoë", 1)]
        assert db.execute("PRAGMA foreign_key_check").fetchall() == []


def test_a_migration_can_rebuild_a_table_that_others_refer_to(database, keep, monkeypatch):
    stored = keep()
    database.close()
    rebuild = (
        "CREATE TABLE new AS SELECT * FROM games",
        "CREATE UNIQUE INDEX new_ids ON new (id)",
        "DROP TABLE games",
        "ALTER TABLE new RENAME TO games",
    )
    monkeypatch.setattr(database_module, "MIGRATIONS", [*MIGRATIONS, rebuild])
    assert history.load(database, stored).record.state.winner == 0


def test_a_migration_cannot_commit_half_way_and_is_not_tried_for_ever(database, keep, monkeypatch):
    stored, tries = keep(), []
    database.close()
    before = dump(database.path)
    step = (*NEW_COLUMNS, tries.append, lambda db: db.executescript("SELECT 1"))
    monkeypatch.setattr(database_module, "MIGRATIONS", [*MIGRATIONS, step])
    for _ in range(10):
        with pytest.raises(HistoryError):
            history.load(database, stored)
    assert len(tries) == database_module.MOST_MIGRATIONS
    assert (dump(database.path), set_aside(database)) == (before, [])


@pytest.fixture
def released(database):
    """A history of version 1, in which İpek and ipek are still two, and Steady beat itself."""
    database.path.parent.mkdir()
    shutil.copy(ROOT / "tests/fixtures/format-1/history.sqlite", database.path)
    seats = [("İpek", "human", "i\u0307pek"), ("ipek", "human", "ipek"), ("Steady", "steady", "")]
    with closing(sqlite3.connect(database.path)) as db, db:
        for number, (name, kind, key) in enumerate(seats, 10):
            db.execute(
                "INSERT INTO games VALUES (?, 1, 1, 1, 'finished', 'pig', 10, 0, 0, 0, 0)",
                (number,),
            )
            db.execute("INSERT INTO moves VALUES (?, '6 6 hold')", (number,))
            db.executemany(
                "INSERT INTO seats "
                "VALUES (?, ?, ?, ?, ?, ?, ?, 'unaided', ?, ?, ?, ?, NULL, NULL, NULL)",
                [
                    (number, 0, name, kind, 0, key, f"{kind}:{key}", 12, 1, 1, 12),
                    (number, 1, "Rex", "steady", 1, "rex", "steady:", 0, 0, 0, 0),
                ],
            )
    return database


def test_a_released_history_gets_todays_players(released):
    found = {name_key(name): (p.games, p.wins) for name, p in totals(released).items()}
    assert (found["ipek"], found["steady"]) == ((2, 2), (3, 0))
    assert history.to_resume(released).record.players[0].name == "Zoë"
    assert len(listing.find(released, "zoe")) == 1


def test_two_who_met_in_a_released_history_stay_two(released):
    with closing(sqlite3.connect(released.path)) as db, db:
        db.execute(
            "UPDATE seats SET (name, kind, player) = ('Ipek', 'human', 'human:ipek') "
            "WHERE game = 10 AND seat = 1"
        )
    assert [player.name for player in history.load(released, 10).record.players] == [
        "İpek",
        "Ipek 2",
    ]
    assert [each.games for name, each in totals(released).items() if "pek" in name] == [2, 1]


FULL_DISK = """
import resource, signal, sys
from pathlib import Path
from pig_qt.storage import history, listing
from pig_qt.storage.database import Database
from pig_qt.storage.errors import HistoryError
signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
limits = resource.getrlimit(resource.RLIMIT_FSIZE)
resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
database = Database(Path(sys.argv[1]))
entry = history.to_resume(database)
print(len(entry.record.moves), len(listing.find(database)))
try:
    history.save(database, entry)
except HistoryError:
    print("refused")
resource.setrlimit(resource.RLIMIT_FSIZE, limits)
print(history.save(database, entry).id == entry.id)
"""


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no limit on the size of files")
@pytest.mark.parametrize("last_run", ["an older Pig", "ended", "killed"])
def test_where_no_byte_can_be_written_everything_is_read(released, tmp_path, last_run):
    with closing(sqlite3.connect(released.path)) as db, db:
        # Enough seats that SQLite would sort them in a temporary file.
        db.executemany(
            "INSERT INTO seats SELECT ?, seat, name, kind, colour, folded, player, shelf, score, "
            "won, turns, best_turn, lost, decisions, exact FROM seats WHERE game = 10",
            [(number,) for number in range(100, 30_000)],
        )
    if last_run != "an older Pig":
        history.save(released, history.Entry(game("5 3")))
    if last_run != "killed":
        released.close()
    folder = shutil.copytree(released.path.parent, tmp_path / "full")
    command = [sys.executable, "-Bc", FULL_DISK, folder / "history.sqlite"]
    read = "4 5" if last_run == "an older Pig" else "2 6"
    said = subprocess.check_output(command, cwd=ROOT, text=True)
    assert said.splitlines() == [read, "refused", "True"]
