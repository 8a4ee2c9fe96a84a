"""Measures click-to-repaint time and memory, in turns with any other checkouts given."""

import json
import os
import subprocess
import sys
from statistics import median

from tests.support.desktop import ROOT

ROUNDS = 5
GAMES = """
import json
from benchmarks.harness import application, clicks, memory, seated
with application() as folder, seated(folder) as seat:
    print(json.dumps([clicks(seat, 5), memory(), memory("RssAnon")]))
"""
"""A script that plays the games. Each checkout runs it with its own harness."""


def main():
    # Cache bytecode, as a player's machine does.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    folders = [ROOT, *sys.argv[1:]]
    results = {folder: [] for folder in folders}
    for _ in range(ROUNDS):
        for folder in folders:
            printed = subprocess.check_output([sys.executable, "-c", GAMES], cwd=folder)
            results[folder].append(json.loads(printed))
    for folder, rounds in results.items():
        times, whole, own = zip(*rounds, strict=True)
        times = sorted(time for each in times for time in each)
        print(
            f"{folder}: median {median(times):.1f} ms, 95% {times[len(times) * 19 // 20]:.1f}; "
            f"{median(whole):.1f} MiB, {median(own):.1f} of it not shared"
        )


if __name__ == "__main__":
    main()
