"""Set PIG_ACTIONS for a longer run."""

import math
import os

import pytest

from pig_qt.models.preferences.pace import Pace
from tests.support.monkey import Monkey

EACH = 1000


@pytest.mark.parametrize("seed", range(math.ceil(int(os.environ.get("PIG_ACTIONS", 2000)) / EACH)))
def test_random_use_breaks_nothing(launch, tmp_path, seed):
    (files := tmp_path / "files").mkdir()
    monkey = Monkey(launch(pace=[Pace.NORMAL, Pace.INSTANT][seed % 2], seed=seed), seed, files)
    for _ in range(EACH):
        monkey.act()
        monkey.check()
    assert monkey.seat.game.seated
