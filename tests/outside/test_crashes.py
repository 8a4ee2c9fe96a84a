"""Set PIG_KILLS for a longer run."""

import os
import random
import subprocess
import sys
import time
from contextlib import closing
from itertools import islice

import pytest

from pig_qt.storage import history, listing
from pig_qt.storage.database import Database
from pig_qt.storage.notation import write_turns
from tests.support.desktop import ROOT

KINDS = ("race", "class", "race-phone", "class-phone")


def shown_until_killed(folder, run, kind, seconds):
    """The moves of each game, by the name in its first seat."""
    command = [sys.executable, "-m", "tests.support.doomed", str(folder), str(run), kind]
    with subprocess.Popen(
        command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as player:
        reports = (line.strip().split("|") for line in player.stdout if "|" in line)
        with_moves = (report for report in reports if report[1])
        seen = list(islice(with_moves, 2))
        # Not a wait for anything: it picks the moment.
        time.sleep(seconds)
        assert player.poll() is None
        player.kill()
        return {name: moves for name, *moves in (*seen, *with_moves)}


@pytest.mark.timeout(1200)
def test_no_move_that_was_shown_is_missing_after_a_kill(tmp_path):
    chance = random.Random(1)
    for run in range(int(os.environ.get("PIG_KILLS", 4))):
        kind = KINDS[run % len(KINDS)]
        shown = shown_until_killed(tmp_path, run, kind, chance.uniform(0, 0.5))
        with closing(Database(tmp_path / "history.sqlite")) as database:
            with database.reading() as db:
                assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            games = [history.load(database, game).record for game in listing.find(database)[:50]]
        assert shown
        for name, told in shown.items():
            stored = next(game for game in games if game.players[0].name == name)
            assert "|".join(write_turns(stored)).startswith("|".join(told))
