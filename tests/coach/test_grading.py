from collections import Counter

import pytest

from pig_qt.coach.analysis.grading import grade
from pig_qt.coach.analysis.luck import luck_of
from pig_qt.coach.analysis.report import report
from pig_qt.coach.analysis.situation import Situation
from pig_qt.models.game_model import fair_dice
from pig_qt.strategy import review
from pig_qt.strategy.levels import LEVELS
from tests.support.games import NAMES, finished, game, play_out


@pytest.mark.parametrize("level", LEVELS)
def test_each_level_gets_its_own_grade_more_often_than_any_other(solve, level):
    odds, grades = solve(game().rules), Counter()
    for seed in range(100):
        record = play_out(game(), fair_dice(seed), odds, [level, LEVELS[seed % 4]])
        grades[grade(review(record, odds), 0, odds).level] += 1
    others = [grades[other] for other in LEVELS if other is not level]
    assert grades[level] > max(others)


def test_an_obvious_choice_counts_only_if_it_is_made_wrongly(solve):
    odds = solve(game().rules)
    record = game("2 3 4 hold", "2 2 1")
    assert [grade(review(record, odds), seat, odds).choices for seat in (0, 1)] == [(4,), ()]


def test_a_habit_is_what_most_slips_share(solve):
    odds = solve(game().rules)
    record = game(*("5 4 hold", "1") * 3, "6 6 6 6 6 6 6 1", head_starts=(0, 50))
    assert report(review(record.first(12), odds), 0, odds).habit == (True, Situation.BEHIND, 3, 3)
    assert report(review(record.first(3), odds), 0, odds).habit is None


@pytest.mark.parametrize(
    "setup", [{}, {"variant": "two-dice"}, {"variant": "big-pig"}, {"names": NAMES, "target": 50}]
)
def test_about_one_game_in_ten_is_called_the_luckiest_in_ten(setup):
    games = [finished(10_000 + seed, **setup) for seed in range(400)]
    lucks = [luck for each in games for seat in (0, 1) if (luck := luck_of(each, seat)).rolls >= 8]
    for good in (True, False):
        for rarity, low, high in ((4, 0.19, 0.31), (10, 0.065, 0.135), (50, 0, 0.04)):
            called = sum(luck.good == good and (luck.one_in or 0) >= rarity for luck in lucks)
            assert low < called / len(lucks) < high, (good, rarity)
