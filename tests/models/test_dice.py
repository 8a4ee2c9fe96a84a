import random
from collections import Counter

from pig_qt.models.game_model import fair_dice
from pig_qt.records.fairness import chance_if_fair


def throws(dice, count=50):
    return [dice() for _ in range(count)]


def test_a_seed_makes_the_dice_repeatable():
    assert throws(fair_dice(0)) == throws(fair_dice(0)) != throws(fair_dice(1))


def test_without_a_seed_nothing_predicts_them():
    runs = []
    for _ in range(2):
        random.seed(1)
        runs.append(throws(fair_dice()))
    assert runs[0] != runs[1]


def test_they_are_fair():
    counts = Counter(throws(fair_dice(1), 60_000))
    assert sorted(counts) == [1, 2, 3, 4, 5, 6]
    assert chance_if_fair(list(counts.values())) > 0.01
