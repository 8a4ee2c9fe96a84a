"""Times the launch until the screen is fully painted, against a bare PySide6 window.

Each argument is a frozen program or the folder of another checkout, to be timed as well.
"""

import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from statistics import median

import numpy as np

from benchmarks.harness import watching_the_host
from tests.support.desktop import ROOT, Desktop, poll

RUNS = 31
_SPECK = 0.002
"""A change to less than this share of the screen is ignored."""
BARE = """
from PySide6.QtWidgets import QApplication, QMainWindow
app = QApplication([])
window = QMainWindow()
window.resize(900, 620)
window.show()
app.exec()
"""
SOURCE = [sys.executable, "-c", "from pig_qt.app import main; main()"]
"""The equivalent of the `pig-qt` command."""


def seconds_to_paint(desktop, screen, command):
    """Return the time until the screen first has its final look, ignoring a blinking cursor."""
    poll(lambda: "0x" not in desktop.run("xprop", "-root", "_NET_CLIENT_LIST"), "an empty desktop")
    pictures = [(0.0, screen.copy())]
    began = time.perf_counter()
    with subprocess.Popen(command, env=desktop.environment, cwd=ROOT) as program:
        while len(pictures) == 1 or time.perf_counter() - began < pictures[-1][0] + 0.25:
            time.sleep(0.002)
            if ((picture := screen.copy()) != pictures[-1][1]).mean() > _SPECK:
                pictures.append((time.perf_counter() - began, picture))
        program.terminate()
    return pictures[-1][0]


def report(commands):
    """Run the commands in turns, and compare each with the bare window of the same round."""
    commands = {"bare window": [sys.executable, "-c", BARE], **commands}
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Desktop("1280x900", "-fbdir", folder)) as desktop,
        watching_the_host(),
    ):
        # Cache bytecode, as a player's machine does.
        desktop.environment.pop("PYTHONDONTWRITEBYTECODE", None)
        pixels = np.memmap(f"{folder}/Xvfb_screen0", np.uint8, "r")[-1280 * 900 * 4 :]
        screen = pixels.view(np.uint32).reshape(900, 1280)[::10, ::10]
        rounds = [
            [seconds_to_paint(desktop, screen, command) for command in commands.values()]
            for _ in range(RUNS)
        ]
    for column, name in enumerate(commands):
        taken = 1000 * median(times[column] for times in rounds)
        ratio = median(times[column] / times[0] for times in rounds)
        print(f"launch, {name}: {taken:.0f} ms, {ratio:.2f} x bare")


def main():
    with tempfile.TemporaryDirectory() as folder:
        commands = {}
        for other in (str(ROOT), *sys.argv[1:]):
            command = ["env", "-C", other, *SOURCE] if Path(other).is_dir() else [other]
            commands[other] = [*command, "--data-dir", f"{folder}/{len(commands)}"]
        report(commands)


if __name__ == "__main__":
    main()
