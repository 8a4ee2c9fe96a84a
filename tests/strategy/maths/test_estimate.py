"""The estimate in very long games, and where several players finish in the same round."""

import numpy as np
import pytest

from benchmarks.playouts import win_shares
from pig_qt import strategy
from pig_qt.game import Rules, State, Variant

SIXES = Variant(bust=range(1, 6))
FREE = Variant(dice=2, bust=(2, 3, 6), doubles="twice", free_rolls=4, free_bust=10)
JUMPY = Variant(bust=(1, 2, 3, 5, 6), free_rolls=2, free_bust=39)


def test_a_long_lead_in_a_long_game_nearly_always_wins():
    state = State(Rules(3, 500, SIXES), (200, 0, 0))
    assert strategy.estimate(state.rules).win_chances(state)[0] > 0.995


@pytest.mark.parametrize("dice", [Variant(bust=range(2, 7)), Variant(dice=2, bust=range(2, 7))])
def test_a_game_of_thousands_of_turns_agrees_with_counting_the_scoring_throws(dice):
    # Every turn is one throw. So each scoring throw is the one player's or the other's, evenly.
    points = dice.dice
    first, second = 480 // points, 500 // points
    wins = np.zeros((first + 1, second + 1))
    wins[0, 1:] = 1
    for own, other in np.ndindex(first, second):
        wins[own + 1, other + 1] = (wins[own, other + 1] + wins[own + 1, other]) / 2
    state = State(Rules(2, 500, dice), (20, 0))
    found = strategy.estimate(state.rules).win_chances(state)[0]
    assert found == pytest.approx(wins[-1, -1], abs=0.025)


def test_a_game_in_which_nobody_need_risk_a_roll_goes_to_the_leader():
    dice = Variant(bust=range(2, 7), free_rolls=1, free_bust=1)
    state = State(Rules(3, 300, dice), (0, 20, 0))
    assert strategy.estimate(state.rules).win_chances(state)[1] > 0.99


@pytest.mark.parametrize(
    "state",
    [
        State(Rules(3, 400, Variant(bust=range(1, 6))), (20, 0, 0)),
        State(Rules(3, 400, Variant(bust=range(1, 6)), last_turn=True), (0, 30, 0), 2),
        State(Rules(3, 100, Variant(dice=2, bust=(1, 2, 3), bad_double="lose-score")), (80, 0, 40)),
        State(Rules(2, 423, FREE, finish_round=True), (372, 310), 1),
        State(Rules(4, 164, JUMPY, finish_round=True), (65, 82, 77, 72)),
        State(Rules(8, 100, finish_round=True), (95,) * 8),
    ],
    ids=["long", "long last turn", "wipes", "overshoot", "free rolls", "all at the target"],
)
def test_the_estimate_agrees_with_simulation(state):
    odds = strategy.estimate(state.rules)
    shares = win_shares(state, odds, 2000, np.random.default_rng(1))
    assert odds.win_chances(state) == pytest.approx(shares, abs=0.05)


def test_the_simulation_agrees_with_a_solved_game(solve):
    for ending in ({}, {"finish_round": True}, {"last_turn": True}):
        state = State(Rules(3, 30, **ending), (12, 25, 3), 2)
        shares = win_shares(state, odds := solve(state.rules), 10_000, np.random.default_rng(1))
        assert odds.win_chances(state) == pytest.approx(shares, abs=0.02)
