"""The real window on a virtual desktop, in this process."""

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
    """Says how much a virtual machine was kept waiting. Above a few percent, the 95% double."""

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
    """Until the action is done, and all that it changed has been painted."""
    began = time.perf_counter()
    action()
    settle()
    return 1000 * (time.perf_counter() - began)


def spread(times):
    times = sorted(times)
    most = times[int(len(times) * 0.95)]
    return f"median {median(times):.1f} ms, 95% {most:.1f}, worst {times[-1]:.1f}"


def memory(kind="VmRSS", process="self"):
    """In MiB. VmHWM is the peak."""
    lines = Path(f"/proc/{process}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(kind)) / 1024


def clicks(seat, games, target=100):
    """The time of each click in so many games among people, storage included."""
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
