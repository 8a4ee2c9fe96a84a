"""Times New Game, History, Players, clicks and launch, with no games and with many."""

import random
from contextlib import closing
from statistics import median

from benchmarks import launch
from benchmarks.harness import application, clicks, memory, milliseconds, seated, spread
from pig_qt.storage import history
from pig_qt.storage.database import Database
from tests.support.games import finished, game
from tests.support.seat import wait_until

FAMILY = ("Ann", "Bo", "Cy", "Di")
PEOPLE = 1000


def fill(folder, games):
    """Store many games that share one player, which is the slowest case for the statistics."""
    chance, kinds = random.Random(1), ("human", "human", "steady", "sharp")
    records = [
        finished(
            n,
            names=("Red", *chance.sample(FAMILY, 1 + n % 3)),
            kinds=("human", *chance.sample(kinds, 3)),
        )
        for n in range(200)
    ]
    with closing(Database(folder / "history.sqlite")) as database, database.writing() as db:
        for number in range(games):
            history.write(db, history.Entry(chance.choice(records), played=1.5e9 + number * 1000))
        for number in range(0, PEOPLE - 5 if games else 0, 5):
            names = [f"Person {number + n}" for n in range(5)]
            history.write(db, history.Entry(finished(number, names=names, target=20)))


def opening(seat, action, ready=lambda: True):
    trigger = seat.action(action).trigger
    taken = milliseconds(lambda: (trigger(), wait_until(ready), seat.front.repaint()))
    seat.press("Escape")
    return taken


def player_page(seat):
    """Time the page of the player who sits in every game."""
    seat.menu("statistics")
    names = [row[0] for row in seat.cells("playerList")]
    row = names.index("Red")
    taken = milliseconds(lambda: (seat.click_row("playerList", row), seat.front.repaint()))
    seat.window.pages.close_all()
    print(f"  a player's page: {taken:.0f} ms")


def puzzles(seat):
    """Time how long Puzzles takes to show its first puzzle, when the game is solved."""
    seat.start(game("2"))
    seat.menu("hint")
    seat.wait_for_odds()
    times = [opening(seat, "drill", lambda: seat.page.quiz.questions) for _ in range(5)]
    print(f"  puzzles: first {times[0]:.0f} ms, median {median(times):.0f}")


def main():
    with application() as root:
        for games in (0, 100_000):
            fill(folder := root / str(games), games)
            print(f"{games} games")
            with seated(folder) as seat:
                seat.set_up(("Red", "Ann"))
                for action in ("newGame", "history", "statistics"):
                    times = [opening(seat, action) for _ in range(9)]
                    first, usual, used = times[0], median(times), memory()
                    print(f"  {action}: first {first:.0f} ms, median {usual:.0f}, {used:.0f} MiB")
                player_page(seat)
                puzzles(seat)
                print(f"  click to repaint: {spread(clicks(seat, 5))}", flush=True)
                seat.play("2")
            launch.report({"resuming": [*launch.SOURCE, "--data-dir", folder]})


if __name__ == "__main__":
    main()
