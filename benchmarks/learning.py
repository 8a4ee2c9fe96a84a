"""Times the window while the solver works, and then hints, the review, the map and puzzles."""

import time
from itertools import pairwise

from PySide6.QtCore import QEventLoop, Qt, QTimer

from benchmarks.harness import application, milliseconds, seated, spread
from tests.support.games import NAMES, finished, game
from tests.support.seat import settle, wait_until


def longest_stall(start, done):
    """Return the longest gap between ticks of a 1 ms timer, in milliseconds."""
    ticks, loop = [], QEventLoop()
    timer = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(lambda: (ticks.append(time.perf_counter()), done() and loop.quit()))
    start()
    ticks.append(time.perf_counter())
    timer.start()
    loop.exec()
    return 1000 * max(b - a for a, b in pairwise(ticks))


def solving(seat):
    four = game(names=NAMES, kinds=("human", "perfect", "human", "human"), target=50)
    huge = game(
        names=NAMES, kinds=("human", "perfect", "human", "human"), target=500, variant="two-dice"
    )
    for name, record in (
        ("first solve, loading NumPy", four),
        ("from the cache", four),
        ("estimate", huge),
    ):
        seat.start(game())
        stall = longest_stall(
            lambda r=record: seat.game.start(r), lambda: not seat.table.provider.solving
        )
        print(f"longest stall, {name}: {stall:.0f} ms")


def learning(seat, record):
    seat.start(record.first(1))
    seat.menu("hint")
    seat.wait_for_odds()
    hints = []
    for moves in range(1, len(record.moves), len(record.moves) // 60 + 1):
        seat.start(record.first(moves))
        hints.append(milliseconds(seat.table.adviser.give_hint))
    seat.game.start(record, copy=True)
    taken = milliseconds(lambda: (seat.menu("review"), wait_until(lambda: seat.page.review)))
    seat.window.pages.close_all()
    seat.menu("strategyMap")
    wait_until(lambda: seat.window.isActiveWindow())
    slider = seat.find("mapOther1Slider")
    frames = [milliseconds(lambda n=n: slider.setValue(n)) for n in range(1, 50)]
    seat.window.pages.close_all()
    settle()
    print(f"{record.rules}\n  hint: {spread(hints)}")
    print(f"  review of {len(record.moves)} moves: {taken:.0f} ms\n  map frame: {spread(frames)}")


def puzzles(seat):
    began = time.perf_counter()
    seat.action("drill").trigger()
    quiz, answers = seat.window.pages.current.quiz, []
    wait_until(lambda: quiz.questions)
    seat.window.repaint()
    print(f"the first puzzle: {1000 * (time.perf_counter() - began):.0f} ms")
    while len(answers) < 50:
        if quiz.over:
            seat.click("drillNext")
        wait_until(lambda: len(quiz.questions) == quiz.length and seat.window.isActiveWindow())
        answers.append(milliseconds(seat.find("drillRoll").click))
        seat.click("drillNext")
    seat.window.pages.close_all()
    print(f"a puzzle's answer: {spread(answers)}")


def main():
    with application() as folder, seated(folder) as seat:
        seat.session.settings.sound = False
        solving(seat)
        usual = finished(2)
        learning(seat, usual)
        puzzles(seat)
        waiting = ["6 5 4 3 1"] * (len(usual.moves) * 9 // 10 * 2)
        learning(seat, finished(2, turns=waiting))
        learning(seat, finished(2, names=NAMES, target=50))
        learning(seat, finished(2, names=NAMES, target=500, finish_round=True))


if __name__ == "__main__":
    main()
