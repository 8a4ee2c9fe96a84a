"""From the start of the process until its first window is mapped, beside a bare PySide6 window.

Each argument is timed in the same rounds: a frozen program, or the folder of another checkout.
"""

import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from statistics import median

from benchmarks.harness import watching_the_host
from tests.support.desktop import ROOT, Desktop, poll

RUNS = 61
BARE = """
from PySide6.QtWidgets import QApplication, QMainWindow
app = QApplication([])
window = QMainWindow()
window.resize(900, 620)
window.show()
app.exec()
"""
SOURCE = [sys.executable, "-c", "from pig_qt.app import main; main()"]
"""What the `pig-qt` command does."""


def seconds_to_window(desktop, command, windows=1):
    """Until the window manager lists so many. `xprop -spy` reports it without polling."""
    poll(lambda: "0x" not in desktop.run("xprop", "-root", "_NET_CLIENT_LIST"), "an empty desktop")
    spy_command = ["xprop", "-root", "-spy", "_NET_CLIENT_LIST"]
    with subprocess.Popen(spy_command, env=desktop.environment, stdout=subprocess.PIPE) as spy:
        spy.stdout.readline()
        began = time.perf_counter()
        with subprocess.Popen(command, env=desktop.environment, cwd=ROOT) as program:
            while spy.stdout.readline().count(b"0x") < windows:
                pass
            taken = time.perf_counter() - began
            # A dialog may be on its way, and one that dies just then can stay in the list for good.
            time.sleep(0.15)
            program.kill()
        spy.kill()
    return taken


def report(commands):
    """The commands take turns, and each is set against the bare window of its own round."""
    commands = {"bare window": ([sys.executable, "-c", BARE], 1), **commands}
    with closing(Desktop()) as desktop, watching_the_host():
        # As on a player's machine, where Python compiles each module only once.
        desktop.environment.pop("PYTHONDONTWRITEBYTECODE", None)
        rounds = [[seconds_to_window(desktop, *c) for c in commands.values()] for _ in range(RUNS)]
    for column, name in enumerate(commands):
        taken = 1000 * median(times[column] for times in rounds)
        ratio = median(times[column] / times[0] for times in rounds)
        print(f"launch, {name}: {taken:.0f} ms, {ratio:.2f} x bare")


def main():
    with tempfile.TemporaryDirectory() as folder:
        commands = {"source": ([*SOURCE, "--data-dir", folder], 1)}
        commands["source, with the setup dialog"] = (commands["source"][0], 2)
        for other in sys.argv[1:]:
            command = ["env", "-C", other, *SOURCE] if Path(other).is_dir() else [other]
            commands[other] = ([*command, "--data-dir", f"{folder}/{len(commands)}"], 1)
            commands[f"{other}, with the setup dialog"] = (commands[other][0], 2)
        report(commands)


if __name__ == "__main__":
    main()
