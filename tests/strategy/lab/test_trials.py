"""The lab's exact answers, beside the rules themselves and beside its experiments."""

import random

import pytest

from pig_qt.game import Rules
from pig_qt.game.variants import BANK
from pig_qt.strategy import HoldAt, RollTimes, duel
from pig_qt.strategy.lab.trials import exact_game, some_games


@pytest.mark.parametrize("rules", [Rules(), Rules(2, 50, "two-dice"), Rules(2, 200, BANK)])
@pytest.mark.parametrize("strategy", [HoldAt(20), RollTimes(4)])
def test_whole_games_agree_with_the_duel_and_with_play(rules, strategy):
    exact = exact_game(strategy, rules)
    assert exact.share == pytest.approx(duel(strategy, strategy, rules))
    turns, wins = some_games(strategy, rules, 20_000, random.Random(1).randbytes)
    assert turns.mean() == pytest.approx(exact.mean, rel=0.02)
    assert wins / 20_000 == pytest.approx(exact.share, abs=0.012)


def test_a_game_too_short_to_happen_has_no_chance():
    assert min(exact_game(HoldAt(20), Rules(variant="two-dice")).chances) == 4
