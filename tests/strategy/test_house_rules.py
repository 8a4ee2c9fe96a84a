"""Any rules of the dice are solved, played and explained."""

import functools
import random
from contextlib import suppress
from itertools import pairwise
from statistics import fmean

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from pig_qt.game import HOLD, Kind, Player, Record, Rules, State, Variant
from pig_qt.game.usual_turn import turns_needed
from pig_qt.game.variants import BANK, PRESETS
from pig_qt.strategy import HoldAt, RollTimes, duel, estimate, holds, solve, turn_scores
from pig_qt.strategy.background import cache
from pig_qt.strategy.lab import duels
from pig_qt.strategy.lab.trials import some_turns
from pig_qt.strategy.lab.work import finish
from pig_qt.strategy.levels import LEVELS
from pig_qt.strategy.maths.solver import solve_exactly
from tests.support.house import any_dice
from tests.support.slow_solver import chances_after_roll

REFERENCE = [
    ({"bust": [6]}, 100, ((75, 62), 0, 1, 1), (0.72142135, 0.65118860, 0.52647208)),
    ({"bust": [1, 2]}, 50, ((19, 23), 0, 9, 1), (0.56105406, 0.55418199, 0.53006641)),
    (
        {"dice": 2, "bust": [6], "bad_double": "lose-score"},
        60,
        ((37, 0), 0, 4, 1),
        (0.84887232, 0.83222498, 0.52468247),
    ),
    ({"dice": 2}, 100, ((31, 71), 0, 7, 1), (0.20188442, 0.16756162, 0.52989458)),
    (
        {"dice": 2, "bust": [], "bust_total": 7, "bad_double": "lose-score"},
        60,
        ((36, 5), 1, 4, 1),
        (0.36630975, 0.22866812, 0.54087537),
    ),
    (
        {"bust": [2], "free_rolls": 2},
        100,
        ((60, 82), 0, 3, 2),
        (0.27613198, 0.15502120, 0.54552291),
    ),
    (
        {
            "dice": 2,
            "bust": [],
            "bust_total": 7,
            "doubles": "double-total",
            "free_rolls": 3,
            "free_bust": 70,
        },
        250,
        ((29, 41), 1, 85, 3),
        (0.64508078, 0.56706712, 0.55992172),
    ),
    ({"bust": [3]}, 30, ((3, 23, 2), 1, 6, 1), (0.91227864, 0.54028925, 0.41316164)),
    (
        {"dice": 2, "bad_double": 25, "doubles": "twice"},
        100,
        ((49, 9), 0, 7, 1),
        (0.80403215, 0.76235067, 0.53596307),
    ),
]
"""The dice, the target, a position, and its chances after Roll and Hold and at the opening."""
LAST_TURN = [
    ((0, 0), 0, 0, 0.5279523237, None),
    ((0, 27), 1, 16, 0.7668607012, 0.7643444663),
    ((85, 0), 1, 15, 0.0533792803, 0.0444813203),
    ((10, 13), 1, 15, 0.6071764453, 0.5990011100),
    ((90, 72), 0, 5, 0.7403954660, 0.6843165765),
    ((48, 54), 0, 39, 0.7309454783, 0.7643713502),
    ((0, 96), 1, 4, 0.9897118752, 0.9902524191),
    ((72, 48), 1, 39, 0.5803602125, 0.6037260509),
    ((86, 22), 0, 8, 0.9584676922, 0.9435158742),
    ((16, 0), 0, 4, 0.6481928482, 0.6092388466),
    ((68, 0), 1, 26, 0.1615659251, 0.1594893189),
    ((0, 42), 1, 42, 0.9324251220, 0.9577072719),
]
DOUBLING = Variant(dice=2, bust=(1, 2, 3), doubles="double-total")
FREE = Variant(bust=(4, 5, 6), free_rolls=2)


@pytest.mark.parametrize(("dice", "target", "position", "expected"), REFERENCE)
def test_the_reference_values(dice, target, position, expected):
    state = State(rules := Rules(len(position[0]), target, Variant(**dice)), *position)
    odds = solve(rules)
    found = odds.if_roll(state), odds.if_hold(state), odds.win_chances(State(rules))[0]
    assert found == pytest.approx(expected, abs=1e-6)


def test_the_reference_values_with_a_last_turn_each():
    odds = solve(rules := Rules(last_turn=True))
    for *position, roll, hold in LAST_TURN:
        state = State(rules, *position)
        found = odds.if_roll(state), hold and odds.if_hold(state)
        assert found == pytest.approx((roll, hold), abs=1e-6)


def agrees(rules, most, within=1e-6):
    odds, plain = solve(rules), chances_after_roll(rules, most)
    near = [
        state
        for state in plain
        if state.turn_total < 25 and max(state.scores) < max(rules.target, most - 12)
    ]
    assert odds.exact
    for state in random.Random(1).sample(near, min(60, len(near))):
        assert odds.if_roll(state) == pytest.approx(plain[state][state.current], abs=within), state


@settings(max_examples=25)
@given(dice=any_dice, target=st.integers(10, 14))
def test_any_dice_agree_with_a_plain_solver(dice, target):
    agrees(Rules(2, target, dice), most=target)


@pytest.mark.parametrize(
    ("rules", "most"),
    [
        (Rules(2, 30, Variant(bust=(1, 2, 3, 4, 5))), 30),
        (Rules(2, 12, Variant(bust=(2, 3, 4, 5, 6))), 12),
        (Rules(2, 20, Variant(dice=2, bust=(), bust_total=12, doubles="double-total")), 20),
        (Rules(2, 30, Variant(dice=2, bust=(2, 3, 4, 5, 6), free_rolls=1, free_bust=1)), 30),
        (Rules(2, 10, last_turn=True), 75),
        (Rules(2, 10, FREE, last_turn=True), 35),
        (Rules(2, 10, FREE, finish_round=True), 35),
        (Rules(2, 10, DOUBLING, last_turn=True), 110),
    ],
)
def test_odd_rules_agree_with_a_plain_solver(rules, most):
    agrees(rules, most)


@pytest.mark.parametrize("ending", ["finish_round", "last_turn"])
def test_three_players_agree_with_a_plain_solver(ending):
    dice = Variant(bust=(1, 2, 3, 4), free_rolls=int(ending == "last_turn"), free_bust=5)
    agrees(Rules(3, 10, dice, **{ending: True}), most=28, within=0.002)


@settings(max_examples=12)
@given(
    dice=any_dice, players=st.integers(2, 8), ending=st.sampled_from([(), (True,), (False, True)])
)
def test_the_estimate_gives_chances_under_any_rules(dice, players, ending):
    rules = None
    with suppress(ValueError):
        rules = Rules(players, 40, dice, *ending)
    assume(rules)
    odds = estimate(rules)
    for total in (0, 7, 39, 10**6):
        chances = odds.win_chances(State(rules, range(players), 0, total, 1))
        assert (sum(chances), min(chances) >= 0) == (pytest.approx(1, abs=1e-6), True)


@pytest.mark.parametrize("dice", PRESETS, ids=lambda dice: dice.name)
def test_the_levels_are_in_order_under_every_preset(dice, monkeypatch):
    rules = Rules(2, 250 if dice is BANK else 60, dice)
    # Most of a duel's work is to find each level's turns, and each level plays several duels.
    odds, turns_of = solve(rules), duels.turns_of
    turns = functools.cache(lambda level, seat: finish(turns_of(level, rules, seat, odds)))

    def remembered_turns(level, _, seat):
        yield 1
        return turns(level, seat)

    monkeypatch.setattr(duels, "turns_of", remembered_turns)
    for weaker, stronger in pairwise(LEVELS):
        assert duel(stronger, weaker, rules) > duel(weaker, stronger, rules)


@pytest.mark.parametrize("dice", [BANK, DOUBLING, FREE])
def test_the_lab_agrees_with_the_solver_and_with_itself(dice):
    rules = Rules(2, 40 if dice is not BANK else 120, dice)
    assert duel("perfect", "perfect", rules) == pytest.approx(solve(rules).if_roll(State(rules)))
    asked = duel(lambda state: state.turn_total >= 30, RollTimes(4), rules)
    assert duel(HoldAt(30), RollTimes(4), rules) == pytest.approx(asked)
    for strategy in (HoldAt(30), RollTimes(4)):
        banked, _ = some_turns(strategy, rules, 100_000, random.Random(1).randbytes)
        for score, chance in turn_scores(strategy, rules).items():
            assert (banked == score).mean() == pytest.approx(chance, abs=0.006)


def played(rules, chance):
    record, throws = Record(rules, (Player("A"), Player("B"))), list(rules.dice.throws)
    while not record.over:
        record = record.play(HOLD if holds(Kind.STEADY, record.state) else chance.choice(throws))
    return record


@pytest.mark.parametrize(
    "rules",
    [Rules(), Rules(2, 40, Variant(bust=(5, 6))), Rules(2, 500, BANK), Rules(2, 80, "two-dice")],
)
def test_a_game_is_as_long_as_it_is_said_to_be(rules):
    chance = random.Random(3)
    games = [played(rules, chance) for _ in range(300)]
    turns = fmean(len(game.turns) / 2 for game in games)
    assert turns_needed(rules.dice, rules.target, 2) == pytest.approx(turns, rel=0.25)


def test_the_cache_tells_all_rules_apart(tmp_path):
    free = [Variant(free_rolls=1), Variant(free_rolls=2), Variant(free_rolls=2, free_bust=9)]
    every = [Rules(2, 10), Rules(2, 10, last_turn=True), *(Rules(2, 10, dice) for dice in free)]
    for rules in every:
        assert cache.load(tmp_path, rules) is None
        cache.store(tmp_path, solve_exactly(rules))
    assert cache.load(tmp_path, Rules(2, 10, Variant(free_rolls=1, name="Ours")))
