"""The lab's exact answers, beside the rules themselves and beside its experiments."""

import random
from functools import partial
from statistics import fmean, pstdev

import pytest

from pig_qt.game import ClassGame, ClassRules, Rules, Variant
from pig_qt.game.variants import BANK
from pig_qt.strategy import HoldAt, RollTimes, duel
from pig_qt.strategy.lab.sitting import mean_and_deviation, sittings
from pig_qt.strategy.lab.trials import exact_game, some_games
from pig_qt.strategy.lab.work import finish


@pytest.mark.parametrize("rules", [Rules(), Rules(2, 50, "two-dice"), Rules(2, 200, BANK)])
@pytest.mark.parametrize("strategy", [HoldAt(20), RollTimes(4)])
def test_whole_games_agree_with_the_duel_and_with_play(rules, strategy):
    exact = exact_game(strategy, rules)
    assert exact.share == pytest.approx(duel(strategy, strategy, rules))
    turns, wins = some_games(strategy, rules, 20_000, random.Random(1).randbytes)
    assert turns.mean() == pytest.approx(exact.mean, rel=0.02)
    assert wins / 20_000 == pytest.approx(exact.share, abs=0.012)


@pytest.mark.parametrize(
    ("rules", "way"),
    [
        (ClassRules(3), HoldAt(10)),
        (ClassRules(4, dice=2), RollTimes(3)),
        (ClassRules(2, variant=BANK), RollTimes(4)),
    ],
)
def test_the_mean_and_the_spread_are_those_of_real_class_games(rules, way):
    chance, throws, scores = random.Random(1), list(rules.scoring.throws), []
    for _ in range(3000):
        game = ClassGame(rules, ("A",))
        while not game.over:
            game = game.play(chance.choice(throws))
            far = game.round_total if isinstance(way, HoldAt) else len(game.now.throws)
            if far >= (way.total if isinstance(way, HoldAt) else way.rolls):
                game = game.sit(0)
        scores.append(game.scores[0])
    assert mean_and_deviation(way, rules) == pytest.approx(
        (fmean(scores), pstdev(scores)), rel=0.05
    )


def test_who_comes_top_in_a_game_that_can_be_worked_out_by_hand():
    throw = partial(random.Random(1).choice, list(ClassRules().scoring.throws))
    one, two = finish(sittings([RollTimes(1), RollTimes(2)], ClassRules(1), 3, throw))
    # Whichever way does worse is top only if both the others chose it too.
    assert one.top == pytest.approx(11 / 36 + 25 / 36 / 4, abs=0.015)
    assert two.top == pytest.approx(31 / 36 + 5 / 36 / 4, abs=0.015)


def test_dice_that_double_far_more_often_than_they_lose_have_their_exact_mean():
    dice = Variant(dice=2, bust=(), bust_total=2, doubles="double-total")
    rules = ClassRules(1, variant=dice)
    # The first throw scores 250 in 36 throws. Of the second, 30 add 210, and 5 double.
    assert mean_and_deviation(RollTimes(2), rules)[0] == pytest.approx(
        (250 * 40 + 35 * 210) / 36**2
    )
    assert mean_and_deviation(HoldAt(5000), rules)[0] > 500


def test_a_game_too_short_to_happen_has_no_chance():
    assert min(exact_game(HoldAt(20), Rules(variant="two-dice")).chances) == 4
