"""The figures of the class game, checked by hand and against plain simulations."""

import random
from statistics import fmean

import pytest

from pig_qt.game import ClassGame, ClassRules, Rules, Variant
from pig_qt.game.variants import BANK, PRESETS
from pig_qt.strategy import HoldAt, RollTimes, turn_scores
from pig_qt.strategy.lab.class_games import mean_curve, round_mean, top_shares
from pig_qt.strategy.lab.work import finish

PIG = ClassRules().scoring


def tops(strategies, rules):
    return finish(top_shares(strategies, rules, random.Random(1).randbytes))


def test_the_means_agree_with_the_published_figures():
    curve = mean_curve(PIG, 40)
    assert [curve[1], curve[20], curve[21]] == pytest.approx([20 / 6, 8.1418, 8.1418], abs=1e-4)
    assert round_mean(RollTimes(5), PIG) == pytest.approx(5 * 4 * (5 / 6) ** 5)


@pytest.mark.parametrize("dice", PRESETS)
@pytest.mark.parametrize("strategy", [HoldAt(1), HoldAt(37), HoldAt(130), *map(RollTimes, (1, 4))])
def test_the_mean_of_a_round_is_that_of_an_opening_turn(dice, strategy):
    scores = turn_scores(strategy, Rules(2, 500, dice))
    assert round_mean(strategy, dice) == pytest.approx(sum(n * p for n, p in scores.items()))


def test_dice_that_double_have_an_exact_mean_until_doubling_meets_its_limit():
    dice = Variant(dice=2, bust=(), bust_total=2, doubles="double-total")
    # The first roll scores 250 in 36 rolls. Of the second, 30 add 210, and 5 double.
    assert round_mean(RollTimes(2), dice) == pytest.approx((250 * 40 + 35 * 210) / 36**2)
    assert round_mean(RollTimes(9999), dice) is None
    assert round_mean(RollTimes(9999), PIG) == pytest.approx(0)


def test_a_shared_first_place_counts_for_everybody_in_it():
    once, twice = tops([RollTimes(1), RollTimes(2)], ClassRules(1))
    # A 1 on the first roll leaves both on 0, so both come top.
    assert (once, twice) == pytest.approx((6 / 36 + 5 / 36, 6 / 36 + 25 / 36), abs=0.01)


def test_the_figures_agree_with_a_simulation_that_shares_no_code_with_pig():
    numbers, games, die = [6, 15, 20, 25, 40], 20_000, random.Random(2)
    won, points = dict.fromkeys(numbers, 0), dict.fromkeys(numbers, 0)
    for _ in range(games):
        scores = dict.fromkeys(numbers, 0)
        for _ in range(5):
            total, standing = 0, list(numbers)
            while standing and (face := die.randint(1, 6)) != 1:
                total += face
                while standing and total >= standing[0]:
                    scores[standing.pop(0)] += total
        for number, score in scores.items():
            won[number] += score == max(scores.values())
            points[number] += score
    strategies = [*map(HoldAt, numbers)]
    expected = [count / games for count in won.values()]
    assert tops(strategies, ClassRules()) == pytest.approx(expected, abs=0.015)
    means = [total / games / 5 for total in points.values()]
    assert [round_mean(each, PIG) for each in strategies] == pytest.approx(means, abs=0.15)


@pytest.mark.parametrize(
    ("rules", "low", "high"),
    [(ClassRules(3, dice=2), 8, 40), (ClassRules(2, variant=BANK), 9, 150)],
)
def test_coming_top_agrees_with_real_class_games(rules, low, high):
    chance, throws, winners = random.Random(1), list(rules.scoring.throws), []
    for _ in range(1500):
        game = ClassGame(rules, ("A", "B", "C"))
        while not game.over:
            game = game.play(chance.choice(throws))
            ready = (game.round_total >= low, game.round_total >= high, len(game.now.throws) >= 4)
            if not game.free_rolls and (seats := [n for n in game.standing if ready[n]]):
                game = game.sit(*seats)
        winners.append(game.winners)
    expected = [fmean(seat in each for each in winners) for seat in range(3)]
    strategies = [HoldAt(low), HoldAt(high), RollTimes(4)]
    assert tops(strategies, rules) == pytest.approx(expected, abs=0.035)
