import csv
import random
import subprocess
import sys
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

import pytest

from benchmarks.estimate import FREE_ROLL, errors, positions
from pig_qt import strategy
from pig_qt.game import IllegalMove, Kind, Rules, State
from pig_qt.models.game_model import fair_dice
from pig_qt.strategy import sizes
from pig_qt.strategy.background import cache
from pig_qt.strategy.maths.computed_odds import ComputedOdds
from pig_qt.strategy.maths.solver import solve_exactly
from tests.support.games import NAMES, game, play_out
from tests.support.slow_solver import finish_slowly, solve_slowly

TESTS = Path(__file__).parents[2]
REFERENCE = defaultdict(list)
for row in csv.DictReader((TESTS / "fixtures/win-chances.csv").read_text().splitlines()):
    key = Rules(int(row["players"]), int(row["target"]), row["variant"], row["finish_round"] == "1")
    REFERENCE[key].append(row)


@pytest.mark.parametrize("rules", REFERENCE, ids=str)
def test_the_reference_values(rules, solve):
    odds = solve(rules)
    assert odds.exact
    tolerance = 1e-8 if rules.players == 2 else 1e-4
    for row in REFERENCE[rules]:
        scores = tuple(map(int, row["scores"].split()))
        state = State(rules, scores, int(row["current"]), int(row["turn_total"]))
        assert odds.if_roll(state) == pytest.approx(float(row["roll"]), abs=tolerance)
        if row["hold"]:
            assert odds.if_hold(state) == pytest.approx(float(row["hold"]), abs=tolerance)


@pytest.mark.parametrize(
    "rules",
    [
        Rules(2, 15),
        Rules(3, 10),
        Rules(2, 10, finish_round=True),
        Rules(2, 13, "two-dice"),
        Rules(2, 10, "two-dice", True),
        Rules(2, 14, "big-pig"),
    ],
    ids=str,
)
def test_it_agrees_with_a_slow_and_obvious_solver(rules, solve):
    odds, slow = solve(rules), solve_slowly(rules, overshoot=25 * rules.finish_round)
    assert len(slow) > 500
    for state, chances in list(slow.items())[::7]:
        tolerance = 1e-8 if rules.players == 2 else 1e-5
        assert odds.win_chances(state) == pytest.approx(chances, abs=tolerance), state


def test_seeded_play_wins_as_often_as_the_solver_says(solve):
    start, dice = game(names=NAMES[:3], kinds=["perfect"] * 3, target=20), fair_dice(1)
    odds = solve(start.rules)
    winners = [play_out(start, dice, odds).state.winner for _ in range(1500)]
    shares = [winners.count(seat) / len(winners) for seat in range(3)]
    assert shares == pytest.approx(odds.win_chances(start.state), abs=0.04)


def test_best_play_is_not_one_threshold(solve):
    column = solve(Rules()).best_play(State(Rules(), (0, 49)), totals=28)[41]
    assert [total for total, hold in enumerate(column) if hold] == [22, 23, 24, 25, 26]


@pytest.mark.parametrize(
    ("rules", "exact"),
    [
        (Rules(2, 200, finish_round=True), True),
        (Rules(3, 10, finish_round=True), True),
        (Rules(5, 20), False),
        (Rules(8, 50, finish_round=True), False),
        (Rules(4, 100), False),
        (Rules(4, 500, "two-dice", True), False),
    ],
    ids=str,
)
def test_every_set_up_has_odds_and_says_whether_they_are_exact(rules, exact):
    odds = strategy.solve(rules)
    assert odds.exact is exact
    for state in (State(rules), State(rules, (9,) * rules.players, 1, 5)):
        assert sum(odds.win_chances(state)) == pytest.approx(1)
        assert all(0 < chance < 1 for chance in odds.win_chances(state))


@pytest.mark.parametrize(
    "rules",
    [Rules(), Rules(3, 50), Rules(3, 40, finish_round=True), Rules(2, 60, "two-dice")],
    ids=str,
)
def test_the_estimate_is_close_and_chooses_well(rules):
    exact = ComputedOdds(solve_exactly(rules), exact=True)
    off, _, given_away = errors(exact, strategy.estimate(rules), positions(exact, 1000))
    assert 0 < off < 1.5
    assert given_away < 0.02


@pytest.mark.parametrize("dice", ["pig", FREE_ROLL], ids=str)
def test_the_estimate_knows_that_the_others_get_a_last_turn(dice):
    rules = Rules(3, 40, dice, last_turn=True)
    exact = ComputedOdds(solve_exactly(rules), exact=True)
    off, worst, _ = errors(exact, strategy.estimate(rules), positions(exact, 600))
    assert off < 1.5
    assert worst < 4


@pytest.mark.parametrize("scores", [(0,) * 6, (49, 29, 47, 0, 4, 36), (36, 20, 29, 47, 0, 4)])
def test_in_a_crowd_with_a_last_turn_a_roll_is_worth_on_average_what_was_said_before(scores):
    state = State(Rules(6, 50, FREE_ROLL, last_turn=True), scores)
    odds = strategy.estimate(state.rules)
    after = [odds.win_chances(state.roll(*throw))[0] for throw in FREE_ROLL.throws]
    assert sum(after) / len(after) == pytest.approx(odds.win_chances(state)[0], abs=0.04)


def test_questions_without_an_answer_are_refused(solve):
    odds = solve(Rules())
    with pytest.raises(IllegalMove):
        odds.if_hold(State(Rules()))
    with pytest.raises(IllegalMove):
        odds.if_roll(State(Rules(), (100, 0)))
    with pytest.raises(ValueError, match="these odds are for"):
        odds.win_chances(State(Rules(target=50)))


@pytest.mark.parametrize("finish_round", [False, True])
def test_a_turn_total_far_past_the_target_is_best_held(finish_round, solve):
    rules = Rules(target=20, finish_round=finish_round)
    state = State(rules, (5, 10), 0, 900_000)
    assert solve(rules).if_roll(state) < solve(rules).if_hold(state) == pytest.approx(1)


def test_the_levels_play_without_numpy():
    code = "import sys, pig_qt.app, pig_qt.strategy; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=TESTS.parent).returncode == 0
    assert strategy.holds(Kind.STEADY, State(Rules(), turn_total=20))


@pytest.mark.parametrize(
    "rules",
    [
        Rules(2, 500),
        Rules(3, 100, finish_round=True),
        Rules(3, 100, "big-pig"),
        Rules(3, 50, "two-dice"),
        Rules(4, 50, finish_round=True),
        Rules(2, 100, "two-dice", True),
    ],
    ids=str,
)
def test_these_and_all_smaller_targets_are_solved(rules):
    targets = range(10, rules.target + 1)
    assert all(strategy.solvable(replace(rules, target=target)) for target in targets)


def test_the_largest_solution_fits_the_cache():
    assert sizes.solution_bytes(Rules(4, 50, finish_round=True)) < 0.7 * cache.LIMIT


@pytest.mark.parametrize(
    "rules",
    [
        Rules(3, 10, finish_round=True),
        Rules(4, 10, finish_round=True),
        Rules(3, 10, "big-pig", True),
    ],
    ids=str,
)
def test_finishing_the_round_agrees_with_a_slow_and_obvious_solver(rules, solve):
    odds, chance = solve(rules), random.Random(1)
    slow = finish_slowly(rules, odds)
    for seat in range(rules.players):
        state = State(
            rules,
            tuple(chance.choices(range(10), k=rules.players)),
            seat,
        )
        assert odds.win_chances(state) == pytest.approx(slow(state), abs=1e-5), state


def test_sixteen_bits_a_chance_are_enough(monkeypatch, solve):
    rules = Rules(4, 20, finish_round=True)
    fine = solve(rules)
    monkeypatch.setattr(sizes, "ROOMY", 0)
    packed = solve_exactly(rules)
    assert packed.after.dtype == "uint16"
    _, worst, given_away = errors(fine, ComputedOdds(packed, exact=True), positions(fine, 600))
    assert (worst < 0.2, given_away < 0.0001) == (True, True)


@pytest.mark.parametrize("variant", ["big-pig", "two-dice"])
def test_three_players_with_two_dice_agree_with_the_slow_solver(variant, solve):
    odds = solve(rules := Rules(3, 10, variant))
    for state, chances in list(solve_slowly(rules).items())[::7]:
        assert odds.win_chances(state) == pytest.approx(chances, abs=1e-4), state
