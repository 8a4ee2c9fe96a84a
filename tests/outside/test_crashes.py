"""Set PIG_KILLS for a longer run."""

import os
import random
import subprocess
import sys
import time
from contextlib import closing

import pytest

from pig_qt.storage import history, listing
from pig_qt.storage.database import Database
from pig_qt.storage.notation import read_turns
from tests.support.desktop import ROOT


@pytest.mark.timeout(1200)
def test_no_move_that_was_shown_is_missing_after_a_kill(tmp_path):
    chance = random.Random(1)
    for run in range(int(os.environ.get("PIG_KILLS", 4))):
        command = [sys.executable, "-m", "tests.support.doomed", str(tmp_path), str(run)]
        with subprocess.Popen(
            command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        ) as player:
            lines = [player.stdout.readline() for _ in range(2)]
            # Not a wait for anything: it picks the moment.
            time.sleep(chance.uniform(0, 0.3))
            player.kill()
            lines += player.stdout.readlines()
        shown = {
            name: turns for name, *turns in (line.decode().strip().split("|") for line in lines)
        }
        with closing(Database(tmp_path / "history.sqlite")) as database:
            with database.reading() as db:
                assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            latest = (history.load(database, game).record for game in listing.find(database)[:50])
            stored = {record.players[0].name: record for record in latest}
        assert any(map(any, shown.values()))
        for name, turns in shown.items():
            if any(turns):
                moves = read_turns(stored[name].rules, turns)
                assert stored[name].moves[: len(moves)] == moves
