"""Compares the time and peak memory of `solve` with plain value iteration and OpenSpiel."""

import importlib.util
import subprocess
import sys
import time
from statistics import median

from pig_qt.game import Rules, State, Variant
from pig_qt.game.variants import BANK
from pig_qt.strategy import solve

GAMES = [
    Rules(2, 100),
    Rules(2, 100, finish_round=True),
    Rules(2, 200, finish_round=True),
    Rules(2, 500),
    Rules(3, 100),
    Rules(3, 100, finish_round=True),
    Rules(4, 50),
    Rules(4, 50, finish_round=True),
    Rules(3, 100, "big-pig"),
    Rules(3, 50, "two-dice"),
    Rules(2, 100, "two-dice"),
    Rules(2, 100, "two-dice", True),
    Rules(2, 100, "big-pig"),
    Rules(2, 100, "big-pig", True),
    Rules(4, 500, "two-dice", True),
    Rules(2, 100, last_turn=True),
    Rules(2, 100, Variant(bust=[6])),
    Rules(2, 100, Variant(bust=[2], free_rolls=2)),
    Rules(2, 250, BANK),
]
ALONE = """
import time, numpy
from pathlib import Path
from pig_qt.game import Rules, Variant
from pig_qt.strategy import solve
began = time.perf_counter()
solve({rules})
print(time.perf_counter() - began)
print(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0])
"""


def value_iteration(target, tolerance=1e-9):
    """The textbook method, in plain Python: sweep every position until none changes."""
    chance = {
        (i, j, k): 0.0 for i in range(target) for j in range(target) for k in range(target - i)
    }
    change = 1
    while change > tolerance:
        change = 0
        for (i, j, k), old in reversed(chance.items()):
            roll = (
                1 - chance[j, i, 0] + sum(chance.get((i, j, k + face), 1) for face in range(2, 7))
            )
            chance[i, j, k] = new = max(roll / 6, 1 - chance[j, i + k, 0] if k else 0)
            change = max(change, abs(new - old))
    return chance[0, 0, 0]


def open_spiel(target):
    import pyspiel
    from open_spiel.python.algorithms.value_iteration import value_iteration as iterate

    game = pyspiel.load_game("pig", {"winscore": target})
    return (iterate(game, -1, 1e-6, cyclic_game=True)[str(game.new_initial_state())] + 1) / 2


def ours(target):
    return solve(Rules(target=target)).win_chances(State(Rules(target=target)))[0]


def main():
    for rules in GAMES:
        command = [sys.executable, "-c", ALONE.format(rules=rules)]
        runs = [subprocess.check_output(command).split() for _ in range(5)]
        seconds, peak = median(float(run[0]) for run in runs), int(runs[0][1]) / 1024
        print(f"{rules}: {seconds:.2f} s, {peak:.0f} MiB", flush=True)
    ours(10)
    rivals = [(ours, 30), (value_iteration, 30), (value_iteration, 100)]
    for method, target in rivals + [(open_spiel, 30)] * bool(importlib.util.find_spec("pyspiel")):
        began = time.perf_counter()
        first, taken = method(target), time.perf_counter() - began
        print(f"{method.__name__}, to {target}: {taken:.2f} s, first player {first:.6f}")


if __name__ == "__main__":
    main()
