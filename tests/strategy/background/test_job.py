import os
import sys

import numpy as np
import pytest

from pig_qt import child_process
from pig_qt.game import Rules, State
from pig_qt.strategy.background import cache, job
from pig_qt.strategy.maths.solver import solve_exactly
from tests.support.desktop import poll

RULES = Rules(3, 12)


def finish(rules, folder):
    running = job.Job(rules, folder)
    running.wait()
    return running.odds


@pytest.fixture
def everything_is_slow(monkeypatch):
    monkeypatch.setattr(job, "SLOW", -1)


def break_the_worker(monkeypatch, code="raise MemoryError"):
    monkeypatch.setattr(job, "worker_command", lambda rules: [sys.executable, "-c", code])


@pytest.mark.usefixtures("everything_is_slow")
def test_a_slow_result_is_solved_once(tmp_path, monkeypatch, solve):
    first = finish(RULES, tmp_path)
    break_the_worker(monkeypatch)
    again = finish(RULES, tmp_path)
    assert first.exact
    assert again.exact
    assert again.win_chances(State(RULES)) == solve(RULES).win_chances(State(RULES))


@pytest.mark.usefixtures("everything_is_slow")
@pytest.mark.parametrize(
    "damage",
    [lambda d: b"", lambda d: d[:-500], lambda d: d[:5000] + bytes([d[5000] ^ 1]) + d[5001:]],
    ids=["empty", "cut short", "one bit"],
)
def test_a_damaged_cache_is_rebuilt(tmp_path, damage):
    cache.store(tmp_path, solution := solve_exactly(RULES))
    (path,) = tmp_path.iterdir()
    path.write_bytes(damage(path.read_bytes()))
    assert cache.load(tmp_path, RULES) is None
    assert finish(RULES, tmp_path).exact
    assert np.array_equal(cache.load(tmp_path, RULES).after, solution.after)


def test_an_outdated_cache_is_not_used(tmp_path, monkeypatch):
    cache.store(tmp_path, solve_exactly(RULES))
    monkeypatch.setattr(cache, "VERSION", cache.VERSION + 1)
    assert cache.load(tmp_path, RULES) is None


def test_the_cache_drops_what_was_used_longest_ago(tmp_path, monkeypatch):
    solutions = [solve_exactly(Rules(3, target)) for target in (20, 21, 22)]
    monkeypatch.setattr(cache, "LIMIT", int(solutions[2].after.nbytes * 2.1))
    for solution in solutions[:2]:
        cache.store(tmp_path, solution)
    for path in tmp_path.iterdir():
        os.utime(path, (1e9, 1e9))
    cache.load(tmp_path, solutions[0].rules)
    cache.store(tmp_path, solutions[2])
    assert [cache.load(tmp_path, t.rules) is not None for t in solutions] == [True, False, True]
    assert sum(path.stat().st_size for path in tmp_path.iterdir()) <= cache.LIMIT


@pytest.mark.usefixtures("everything_is_slow")
def test_it_solves_where_it_cannot_cache(tmp_path):
    (tmp_path / "file").touch()
    assert finish(RULES, tmp_path / "file" / "cache").exact


@pytest.mark.parametrize(
    "code", ["raise MemoryError", "print('nonsense')", "print(); print('short')"]
)
def test_if_solving_fails_the_estimate_remains_and_the_log_says_why(
    tmp_path, monkeypatch, code, caplog
):
    break_the_worker(monkeypatch, code)
    assert finish(RULES, tmp_path).exact is False
    assert "target=12" in caplog.text
    assert ("MemoryError" in caplog.text) == ("MemoryError" in code)


def test_the_worker_ends_when_the_app_is_gone():
    with child_process.start(job.worker_command(Rules(4, 50))) as worker:
        assert float(worker.stdout.readline()) < 0.1
    assert worker.returncode == 1


@pytest.mark.skipif(sys.platform != "win32", reason="Only Windows has this busy cursor")
def test_the_worker_starts_without_the_busy_cursor():
    assert job._unseen()["startupinfo"].dwFlags & 0x80


def test_where_a_starting_worker_must_not_be_killed_it_ends_at_its_first_word(
    tmp_path, monkeypatch
):
    go, heard = tmp_path / "go", tmp_path / "heard"
    code = f"""import os, time
while not os.path.exists({str(go)!r}): time.sleep(0.01)
open({str(heard)!r}, "w").close()
print(0.1, flush=True)
time.sleep(600)"""
    break_the_worker(monkeypatch, code)
    monkeypatch.setattr(job, "_KILL_WHILE_STARTING", False)
    running = job.Job(RULES, tmp_path)
    poll(lambda: running._worker, "the worker")
    running.cancel()
    go.touch()
    running.wait(60)
    assert (running.finished, heard.exists()) == (True, True)
