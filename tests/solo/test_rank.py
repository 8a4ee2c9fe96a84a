from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.rank import run
from pig_qt.coach.analysis.grading import Errors
from pig_qt.solo.ranks.rank import HIGHEST, LOWEST, STRIDE, Played, ranks
from pig_qt.strategy.levels import LEVELS

GAMES = st.lists(
    st.builds(Played, st.integers(0, 60), st.builds(Errors, *[st.floats(0, 3)] * 3), st.none()),
    max_size=40,
)


@pytest.mark.parametrize("level", LEVELS)
def test_a_level_that_plays_as_a_person_reaches_its_own_rank(level):
    assert run(level, 100, 20, seed=1)[-1].level == level


def test_hold_at_20_stays_below_sharp_where_it_is_nearly_always_right():
    assert max(rank.height for rank in run("steady", 300, 14, seed=1)) < 1.5


@given(GAMES)
def test_it_moves_a_little_and_a_faultless_game_always_raises_it(games):
    *_, before, after = found = ranks([*games, Played(12, Errors(0, 2, 0.1), 3)])
    assert after.height > before.height or after.height == HIGHEST
    for old, new in pairwise(found):
        assert LOWEST <= new.height <= HIGHEST
        assert abs(new.height - old.height) <= STRIDE + 1e-9


def test_typed_in_dice_lead_no_further_than_steady_and_take_nothing_from_a_higher_rank():
    faultless, typed = (Played(20, Errors(0, 2, 0.1), 3, real) for real in (False, True))
    assert ranks([typed] * 100)[-1].level == "steady"
    assert ranks([faultless] * 20 + [typed])[-1].level == "perfect"


def test_a_rank_forgets_the_choices_of_long_ago():
    poor, good = (Played(50, Errors(lost, 1, 1), None) for lost in (0.08, 0.007))
    improved, always_good = ranks([poor] * 100 + [good] * 30), ranks([good] * 30)
    assert improved[100].height < 0.6
    assert improved[-1].height == pytest.approx(always_good[-1].height, abs=0.1)
