"""Times Simulate and Strategies in the real window, and compares them with plain Python."""

import random
import time
from itertools import product
from statistics import median

from PySide6.QtWidgets import QApplication

from benchmarks.harness import application, memory, seated
from benchmarks.learning import longest_stall
from pig_qt.game import Rules
from pig_qt.strategy import HoldAt, KeepPace, duel, turn_scores
from tests.support.classroom import begin
from tests.support.seat import wait_until
from tests.support.strategies import open_strategies


def seconds(action):
    began = time.perf_counter()
    action()
    return time.perf_counter() - began


def plain_turns(turns=1_000_000):
    for _ in range(turns):
        total = 0
        while total < 20 and (face := random.randint(1, 6)) > 1:
            total += face


def plain_duel(first=20, second=25):
    """Work out a duel by the lab's method, but with dictionaries instead of NumPy."""
    turns = {n: [*turn_scores(HoldAt(n), Rules()).items()] for n in range(1, 26)}
    to_move, to_wait = {}, {}
    for a, b in product(range(99, -1, -1), repeat=2):
        (_, we_bust), *ours = turns[min(first, 100 - a)]
        (_, they_bust), *theirs = turns[min(second, 100 - b)]
        banked = sum(chance * to_wait.get((a + gain, b), 1) for gain, chance in ours)
        passed = sum(chance * to_move.get((a, b + gain), 0) for gain, chance in theirs)
        to_move[a, b] = (banked + we_bust * passed) / (1 - we_bust * they_bust)
        to_wait[a, b] = passed + they_bust * to_move[a, b]
    return to_move[0, 0]


def run(seat, what, button, finished):
    began = time.perf_counter()
    stall = longest_stall(seat.find(button).click, finished)
    taken, peak = time.perf_counter() - began, memory("VmHWM")
    print(f"{what}: {taken:.2f} s, longest stall {stall:.0f} ms, peak {peak:.0f} MiB", flush=True)


def league(seat, what, entries):
    """Time a league of distinct entries, with about a third of each kind of strategy."""
    rows = [f"Rolls {n},,{n}" for n in range(1, min(entries // 3, 20) + 1)]
    rows += [f"Hold {n},{n}" for n in range(10, 10 + entries // 3)]
    rows += [f"Pace {n},{12 + n // 6},,{4 + n % 6},71" for n in range(entries - len(rows))]
    seat.find("leagueEntries").model().clear()
    QApplication.clipboard().setText("\n".join(rows))
    seat.find("pasteLeague").click()
    seat.click("addListButton")
    run(seat, what, "runLeague", seat.find("saveLeague").isVisible)
    seat.click("editLeague")


def main():
    assert abs(plain_duel() - duel(HoldAt(20), HoldAt(25), Rules())) < 1e-12
    for name, first in (("fixed", HoldAt(20)), ("Sharp", "sharp"), ("Perfect", "perfect")):
        times = [seconds(lambda f=first: duel(f, KeepPace(21, 8, 71), Rules())) for _ in range(5)]
        print(f"one duel, {name}: {1000 * median(times):.0f} ms")
    print(f"plain Python: a duel {1000 * seconds(plain_duel):.0f} ms, ", end="")
    print(f"a million turns {seconds(plain_turns):.2f} s")
    with application("1024x768") as folder, seated(folder) as seat:
        seat.menu("lab")
        wait_until(seat.window.isActiveWindow)
        for subject, count in (("turn", 1_000_000), ("game", 100_000)):
            seat.choose("simulationSubject", subject)
            seat.find("simulationCount").setValue(count)
            run(
                seat,
                f"{count:,} {subject}s",
                "runSimulation",
                seat.find("saveSimulation").isEnabled,
            )
        open_strategies(seat)
        for entries in (30, 200):
            league(seat, f"a league of {entries}", entries)
        seat.find("leagueTarget").setValue(500)
        league(seat, "to 500, a league of 6", 6)
        begin(seat, [], dice=2)
        open_strategies(seat)
        league(seat, "Two-Dice Pig, a league of 30", 30)


if __name__ == "__main__":
    main()
