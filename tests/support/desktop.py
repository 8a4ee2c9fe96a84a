"""A virtual X11 desktop, and the game on it as another process, seen and used from outside."""

import os
import shlex
import shutil
import signal
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

from pig_qt.game import HOLD, Kind
from pig_qt.storage import history, listing
from pig_qt.storage.database import Database
from pig_qt.storage.errors import HistoryError
from pig_qt.strategy import holds

ROOT = Path(__file__).resolve().parents[2]
TOOLS = ("Xvfb", "xdotool", "openbox", "xprop", "ps")
COMMAND = shlex.split(os.environ.get("PIG_COMMAND", "")) or [sys.executable, "-m", "pig_qt"]
"""Set PIG_COMMAND to try a frozen or an installed program."""
SPOTS = {"roll": (0.2, 0.905), "hold": (0.55, 0.905)}


def need(*tools):
    """CI has them all, and there a missing one is a failure."""
    # Only here, or the benchmarks would count its memory.
    import pytest

    if missing := [tool for tool in tools if not shutil.which(tool)]:
        required = os.environ.get("PIG_TEST_DESKTOP") or os.environ.get("PIG_COMMAND")
        (pytest.fail if required else pytest.skip)(f"needs {', '.join(missing)}")


def poll(look, what, seconds=40):
    """Another process gives no signal to wait for."""
    deadline = time.monotonic() + seconds
    while not (found := look()):
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        time.sleep(0.02)
    return found


class Desktop:
    def __init__(self, screen="1280x900", *options):
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{screen}x24", "-noreset"]
        command += options
        self._server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self.environment = {**os.environ, "LC_ALL": "C.UTF-8", "QT_QPA_PLATFORM": "xcb"}
        self.environment["DISPLAY"] = f":{int(self._server.stdout.readline())}"
        self._manager = subprocess.Popen(
            "openbox", env=self.environment, stderr=subprocess.DEVNULL, stdout=subprocess.DEVNULL
        )
        poll(
            lambda: "window id" in self.run("xprop", "-root", "_NET_SUPPORTING_WM_CHECK"), "openbox"
        )

    def run(self, *command):
        done = subprocess.run([*map(str, command)], env=self.environment, capture_output=True)
        return done.stdout.decode(errors="replace").strip()

    def title(self):
        return self.run("xdotool", "getactivewindow", "getwindowname")

    def wait_for(self, title):
        poll(lambda: self.title().startswith(title), f"the window “{title}”")

    def wait_for_winner(self):
        poll(lambda: " wins!" in self.title(), "the winner dialog")

    def activate(self, title):
        """Wine gives no window the keyboard after its file dialog."""
        search = ("xdotool", "search", "--onlyvisible", "--name", f"^{title}", "windowactivate")
        poll(lambda: self.title().startswith(title) or self.run(*search), f"the window “{title}”")

    def press(self, *keys):
        self.run("xdotool", "key", *keys)

    def escape(self):
        """Hold Escape down for as long as a person would.

        Under Wine, if an instant press closes a dialog, a later Escape can be lost.
        """
        self.run("xdotool", "keydown", "Escape", "sleep", 0.2, "keyup", "Escape")

    def click(self, x, y):
        """At these fractions of the active window."""
        window = self.run("xdotool", "getactivewindow")
        size = self.run("xdotool", "getwindowgeometry", window).split()[-1]
        width, height = map(int, size.split("x"))
        self.run("xdotool", "mousemove", "-w", window, int(x * width), int(y * height), "click", 1)

    def close(self):
        for process in (self._manager, self._server):
            with process:
                process.terminate()


class Program:
    def __init__(self, desktop, folder, *arguments):
        self.desktop, self.folder, self.data = desktop, folder, folder / "data"
        environment = dict(desktop.environment)
        if "PIG_COMMAND" in os.environ:
            environment.pop("PYTHONPATH", None)
        else:
            environment["PYTHONPATH"] = str(ROOT)
        # Pipes, since Windows Python under Wine cannot start on a Unix file.
        self.process = subprocess.Popen(
            [*COMMAND, "--data-dir", self.data, "--pace", "fast", *arguments],
            cwd=folder,
            env=environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            start_new_session=True,
        )

    def record(self):
        """The latest game, read from a copy: under Wine the two sides' locks do not meet."""
        copy = self.folder / "copy"
        shutil.rmtree(copy, ignore_errors=True)
        try:
            shutil.copytree(
                self.data, copy, ignore=shutil.ignore_patterns("cache", "*-shm", "settings*")
            )
            with closing(Database(copy / "history.sqlite")) as database:
                return history.load(database, listing.find(database)[0]).record
        except (OSError, HistoryError, IndexError):
            return None

    def play_to_the_end(self):
        """Take the people's turns as Steady would, by mouse and by keys in turn."""
        deadline, record = time.monotonic() + 120, None
        while record is None or record.state.winner is None:
            assert time.monotonic() < deadline, f"the game is stuck at {record}"
            if record is None or record.mover.is_person:
                move = "hold" if record and holds(Kind.STEADY, record.state) else "roll"
                if record and len(record.moves) % 2:
                    self.desktop.click(*SPOTS[move])
                else:
                    self.desktop.press(move[0])
            record = self._next_record(record)
        assert record.moves[-1] is HOLD
        return record

    def _next_record(self, record):
        """Input is ignored just after a turn ends, so this gives up soon, for another try."""
        deadline = time.monotonic() + 0.5
        while time.monotonic() < deadline:
            if (newer := self.record()) and newer != record:
                return newer
            time.sleep(0.02)
        return record

    def helpers(self):
        """The ids of the solver processes that it started."""
        table = subprocess.check_output(["ps", "-eww", "-o", "pid=,args="], text=True)
        solvers = [line.split()[0] for line in table.splitlines() if "finish_round" in line]
        # By folder and not by parent: under Wine, or once orphaned, it has another.
        return [pid for pid in solvers if Path(os.path.realpath(f"/proc/{pid}/cwd")) == self.folder]

    def quit(self):
        self.desktop.press("ctrl+q")
        assert self.process.wait(30) == 0
        assert not (self.data / "pig-errors.log").exists()
        os.set_blocking(self.process.stdout.fileno(), False)
        assert not (printed := self.process.stdout.read()), printed

    def close(self):
        with self.process:
            if self.process.poll() is None:
                os.killpg(self.process.pid, signal.SIGKILL)
