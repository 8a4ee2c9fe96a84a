"""Set PIG_KILLS for a longer run."""

import os
import random
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import ExitStack, closing
from itertools import islice

import pytest

from pig_qt.storage import history, listing, migration
from pig_qt.storage.database import MIGRATIONS, Database
from pig_qt.storage.notation import write_turns
from tests.support.desktop import ROOT
from tests.support.disk import stored

KINDS = ("race", "class-phone", "party", "race-phone", "class", "party-phone")
KILLS = int(os.environ.get("PIG_KILLS", 6))

pytestmark = pytest.mark.timeout(120 + 6 * KILLS)


def shown_until_killed(folder, run, kind, seconds):
    """The moves of each game, by the name of the player that was made up for that game."""
    command = [sys.executable, "-m", "tests.support.doomed", str(folder), str(run), kind]
    with ExitStack() as stack:
        player = stack.enter_context(
            subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True)
        )
        # If the test times out, leaving the block would otherwise wait for the player for ever.
        stack.callback(player.kill)
        reports = (line.strip().split("|") for line in player.stdout if "|" in line)
        with_moves = (report for report in reports if report[1])
        seen = list(islice(with_moves, 1 if kind == "migration" else 2))
        # Not a wait for anything: it picks the moment.
        time.sleep(seconds)
        assert player.poll() is None, f"the player of run {run} ({kind}) stopped by itself"
        player.kill()
        return {name: moves for name, *moves in (*seen, *with_moves)}


def test_no_move_that_was_shown_is_missing_after_a_kill(tmp_path):
    chance = random.Random(1)
    for run in range(KILLS):
        kind = KINDS[run % len(KINDS)]
        shown = shown_until_killed(tmp_path, run, kind, chance.uniform(0, 0.5))
        with closing(Database(tmp_path / "history.sqlite")) as database:
            with database.reading() as db:
                assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            games = [history.load(database, game).record for game in listing.find(database)[:50]]
        assert shown
        for name, told in shown.items():
            stored = next(game for game in games if name in [p.name for p in game.players])
            assert "|".join(write_turns(stored)).startswith("|".join(told))


def test_a_kill_around_the_migration_loses_no_released_game(tmp_path, record_property):
    def released(run):
        return shutil.copytree(
            ROOT / f"tests/fixtures/format-{1 + run % 2 * 2}", tmp_path / str(run)
        )

    def beginnings(folder):
        with closing(Database(folder / "history.sqlite")) as database:
            return [(game.players, game.moves[:4]) for game in stored(database)]

    chance, calm, cut_short = random.Random(1), [beginnings(released(n)) for n in (-2, -1)], 0
    for run in range(KILLS // 4):
        shown_until_killed(folder := released(run), run, "migration", chance.uniform(0, 0.03))
        with closing(sqlite3.connect(folder / "history.sqlite")) as db:
            cut_short += migration.version_of(db) < len(MIGRATIONS)
        assert set(calm[run % 2]) <= set(beginnings(folder))
    record_property("kills within the migration", cut_short)
