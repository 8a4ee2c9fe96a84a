"""Spare the tests in windows some work that is the same every time.

The real solver process is tested in tests/strategy/background, the real syncing of the history in
tests/storage, and both as part of the whole program in tests/outside.
"""

from contextlib import suppress

from pig_qt.storage.database import Database
from pig_qt.strategy import sizes
from pig_qt.strategy.background import job
from pig_qt.strategy.maths.solver import solve_exactly

SMALL = 2**20
"""The most bytes of a solution that is remembered."""

_solutions = {}


class _Cancelled(Exception):
    pass


def solve_small_games_once(monkeypatch):
    """Solve a small game in the job's own thread, and remember it for later tests.

    A large game still gets a process, and so does a test that sets its own `worker_command`.
    """
    in_a_process, usual_command = job.Job._solve_into, job.worker_command

    def solve_into(self, room):
        rules = self._rules
        if sizes.solution_bytes(rules) > SMALL or job.worker_command is not usual_command:
            return in_a_process(self, room)

        def report(done):
            if self._cancelled:
                raise _Cancelled
            self.progress = done

        with suppress(_Cancelled):
            if rules not in _solutions:
                _solutions[rules] = solve_exactly(rules, report).after.tobytes()
            room[:] = _solutions[rules]
            return True
        return False

    monkeypatch.setattr(job.Job, "_solve_into", solve_into)


def never_wait_for_the_disk(monkeypatch):
    """Keep SQLite from syncing the history, which matters only if the power fails."""
    migrate, prepare = Database._migrate, Database._prepare

    def migrate_unsynced(self, connection):
        connection.execute("PRAGMA synchronous = OFF")
        migrate(self, connection)

    def prepare_unsynced(self, connection):
        prepare(self, connection)
        connection.execute("PRAGMA synchronous = OFF")

    monkeypatch.setattr(Database, "_migrate", migrate_unsynced)
    monkeypatch.setattr(Database, "_prepare", prepare_unsynced)
