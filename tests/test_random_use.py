"""Set PIG_ACTIONS for a longer run."""

import math
import os
from contextlib import closing

import pytest

from pig_qt.models.pace import Pace
from tests.support.games import finished
from tests.support.monkey import Monkey

EACH = 1000
FAVOURITES = [
    ("party", "dice", "person"),
    ("classGame", "invite", "list"),
    (),
    ("invite", "party"),
    ("drill", "lab"),
    ("classGame", "classroom", "pupils"),
    ("invite", "dice"),
    ("challenges", "challenge", "player"),
    ("new class", "results", "strategies"),
]
PLACES = {
    "review": "reviewPage",
    "strategyMap": "mapPage",
    "history": "historyPage",
    "statistics": "playersPage",
    "player": "playerPage",
    "fair dice": "dicePage",
    "drill": "drillPage",
    "challenges": "challengesPage",
    "list": "a list's preview",
    "classGame": "playPart",
    "results": "resultsPart",
    "lab": "simulatePart",
    "strategies": "strategiesPart",
    "pupils": "classEditor",
}
"""Where the driver is sent, and what it must have seen there."""


@pytest.mark.parametrize("seed", range(math.ceil(int(os.environ.get("PIG_ACTIONS", 2000)) / EACH)))
def test_random_use_breaks_nothing(launch, tmp_path, seed, record_property):
    (files := tmp_path / "files").mkdir()
    seat = launch(pace=[Pace.NORMAL, Pace.INSTANT][seed % 2], seed=seed, repaints=True)
    favourites = FAVOURITES[seed % len(FAVOURITES)]
    monkey = Monkey(seat, seed, files, favourites)
    with closing(monkey.crowd):
        for _ in range(EACH):
            monkey.act()
            monkey.check()
    record_property("windows", " ".join(sorted(monkey.seen)))
    record_property("moves by phone", monkey.crowd.moves)
    assert len(monkey.seen) > 2
    assert seat.game.seated or favourites


def wander(monkey, actions):
    with closing(monkey.crowd):
        for _ in range(actions):
            monkey.check()
            monkey.act()
        monkey.check()


@pytest.mark.parametrize("place", PLACES)
def test_the_driver_reaches_and_uses_each_page(seat, tmp_path, place):
    (files := tmp_path / "files").mkdir()
    monkey = Monkey(seat, [*PLACES].index(place), files)
    seat.give("Ann")
    seat.game.start(finished(target=20), copy=True)
    monkey.go_to("new class")
    seat.window.pages.close_all()
    monkey.go_to(place)
    wander(monkey, 15)
    assert PLACES[place] in monkey.seen


def test_the_driver_plays_a_challenge(seat, tmp_path):
    (files := tmp_path / "files").mkdir()
    monkey = Monkey(seat, 0, files)
    monkey.go_to("challenge")
    wander(monkey, 60)
    assert "a move in a challenge" in monkey.seen
