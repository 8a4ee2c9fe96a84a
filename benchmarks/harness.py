"""Runs the real window on a virtual desktop, in the benchmark's own process."""

import os
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path
from statistics import median

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from pig_qt.models.wording.language import translated
from tests.support.desktop import Desktop
from tests.support.seat import Seat, settle


@contextmanager
def watching_the_host():
    """Report how long the host kept this virtual machine waiting.

    More than a few percent doubles the 95th percentiles.
    """

    def ticks():
        user, nice, system, *_, stolen = map(int, Path("/proc/stat").read_text().split()[1:9])
        return user + nice + system + stolen, stolen

    before = ticks()
    yield
    wanted, stolen = (now - then for now, then in zip(ticks(), before, strict=True))
    print(f"the host withheld {stolen / wanted:.0%} of the processor time wanted", file=sys.stderr)


@contextmanager
def application(screen="1280x900"):
    with closing(Desktop(screen)) as desktop, tempfile.TemporaryDirectory() as folder:
        os.environ.update(desktop.environment)
        app = QApplication([])
        with translated(), watching_the_host():
            yield Path(folder)
        app.shutdown()


@contextmanager
def seated(folder):
    with closing(Seat(folder)) as seat:
        QTest.qWaitForWindowExposed(seat.window)
        yield seat


def milliseconds(action):
    """Return the time until the action is done and its changes have been painted."""
    began = time.perf_counter()
    action()
    settle()
    return 1000 * (time.perf_counter() - began)


def spread(times):
    times = sorted(times)
    most = times[int(len(times) * 0.95)]
    return f"median {median(times):.1f} ms, 95% {most:.1f}, worst {times[-1]:.1f}"


def memory(kind="VmRSS", process="self"):
    """Return one of a process's memory figures, in MiB. The `kind` VmHWM is its peak."""
    lines = Path(f"/proc/{process}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(kind)) / 1024


def clicks(seat, games, target=100):
    """Play games among people, and return the time of each click, including saving."""
    times = []
    seat.set_up(target=target)
    roll, hold = seat.find("rollButton"), seat.find("holdButton")
    for _ in range(games):
        while seat.game.playing:
            holding = seat.game.state.turn_total >= 20 or seat.game.state.hold_wins
            times.append(milliseconds((hold if holding else roll).click))
            seat.let_guard_pass()
        seat.winner_dialog()
        seat.click("rematchButton")
    return times
