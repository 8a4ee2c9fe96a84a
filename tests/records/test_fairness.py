import math
import random
from collections import Counter

import pytest

from pig_qt.records.fairness import ENOUGH, Finding, chance_if_fair, fair_range, finding


def findings(rolls, weights, trials=300):
    chance = random.Random(1)
    throws = (Counter(chance.choices(range(6), weights, k=rolls)) for _ in range(trials))
    return Counter(finding([counts[face] for face in range(6)]) for counts in throws)


def test_few_rolls_prove_nothing():
    assert finding([0] * 6) is finding([5, 0, 0, 0, 0, 0]) is Finding.TOO_FEW
    assert finding([20] * 6) is Finding.FAIR_SO_FAR


def test_few_rolls_can_still_give_a_die_away():
    assert finding([0, 0, 0, 0, 0, 59]) is finding([8, 0, 0, 0, 0, 0]) is Finding.LOADED
    assert findings(30, [1] * 6, 3000) == {Finding.TOO_FEW: 3000}


@pytest.mark.parametrize("counts", [[134, 93, 93, 93, 93, 94], [125, 95, 95, 95, 95, 95]])
def test_dice_never_look_fair_while_a_bar_is_outside_the_range(counts):
    assert counts[0] > fair_range(600)[1]
    assert finding(counts) is Finding.UNEVEN


def test_fair_dice_are_seldom_accused():
    found = findings(ENOUGH, [1] * 6)
    assert found[Finding.FAIR] > 260
    assert found[Finding.UNUSUAL] < 10
    assert found[Finding.LOADED] == 0


def test_a_loaded_die_is_caught():
    assert findings(ENOUGH, [1, 1, 1, 1, 1, 2])[Finding.FAIR] < 3
    assert findings(6000, [1, 1, 1, 1, 1, 1.5], 30) == {Finding.LOADED: 30}


def test_the_chance_matches_the_chi_squared_table():
    # Chi-squared is 15.08 here, and tables give 15.086 for 1% at five degrees of freedom.
    assert chance_if_fair([127, 73, 105, 95, 100, 100]) == pytest.approx(0.01, abs=5e-5)


@pytest.mark.parametrize("rolls", [1, 6, 60, 600])
def test_the_range_holds_99_times_in_100_and_is_no_wider_than_it_must_be(rolls):
    chances = [math.comb(rolls, n) * 5 ** (rolls - n) / 6**rolls for n in range(rolls + 1)]
    low, high = fair_range(rolls)
    assert sum(chances[:low]) <= 0.005 < sum(chances[: low + 1])
    assert sum(chances[high + 1 :]) <= 0.005 < sum(chances[high:])
