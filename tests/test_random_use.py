"""Set PIG_ACTIONS for a longer run."""

import math
import os
from contextlib import closing

import pytest

from pig_qt.models.pace import Pace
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
]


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
