"""Chances and advice stay right however high a lead or a turn total is."""

from collections import Counter
from functools import cache

import pytest

from pig_qt import strategy
from pig_qt.coach.analysis.turn_rule import turn_rule
from pig_qt.coach.best_play import best_play, column_in_words
from pig_qt.coach.wording import advice
from pig_qt.game import Effect, Rules, State, Variant
from pig_qt.game.variants import BANK
from pig_qt.strategy.maths import high_scores
from pig_qt.strategy.sizes import HIGH
from tests.support.games import game

RULES = Rules(2, 30, BANK, last_turn=True)
RISKY = Variant(dice=2, bust=(1, 2), doubles="double-total")
SAFE = Variant(dice=2, bust=(), bust_total=12, bad_double=100)


def plainly(dice, needed, most_doubled=10**6):
    """Return the chance to roll at from each total to `needed`, one total at a time."""
    scoring = [t for t, each in dice.throws.items() if each.effect is Effect.SCORE]
    added = Counter(dice.throws[t].points for t in scoring if t not in dice.doubling).items()
    chances = [0.0] * needed + [1.0] * (needed + 100)
    for total in range(needed - 1, 0, -1):
        doubled = len(dice.doubling) * chances[total + min(total, most_doubled)]
        ways = doubled + sum(count * chances[total + points] for points, count in added)
        chances[total] = ways / len(dice.throws)
    return chances


def from_the_start(dice, needed):
    """Return the chance that a whole turn, with its free rolls, reaches `needed`."""
    chances = plainly(dice, needed)

    @cache
    def after(total, rolls):
        if rolls >= max(1, dice.free_rolls):
            return chances[total] if total else 0
        outcomes = [dice.outcome(throw, total, dice.free_rolls > 0) for throw in dice.throws]
        return sum(after(total + each.points, rolls + 1) for each in outcomes) / len(outcomes)

    return after(0, 0)


@pytest.mark.parametrize(
    ("lead", "total"), [(20_000, 4100), (20_000, 9990), (HIGH, 990), (HIGH + 1, 990), (4500, 4490)]
)
def test_a_chasers_chance_is_that_of_passing_the_lead(lead, total, solve):
    odds = solve(RULES)
    assert odds.exact
    found = odds.win_chances(State(RULES, (lead, 7), 1, total))[1]
    assert found == pytest.approx(plainly(BANK, lead + 1 - 7)[total], abs=1e-9)


@pytest.mark.parametrize("ending", ["finish_round", "last_turn"])
@pytest.mark.parametrize("dice", [BANK, RISKY, SAFE], ids=["bank", "risky", "safe"])
def test_holding_a_high_total_wins_unless_the_chaser_passes_it(dice, ending):
    odds = strategy.solve(rules := Rules(2, 10, dice, **{ending: True}))
    for total in (HIGH - 3, 4100):
        found = odds.if_hold(State(rules, (3, 5), 0, total))
        assert found == pytest.approx(1 - from_the_start(dice, total + 3 + 1 - 5), abs=1e-9)


@pytest.mark.parametrize("total", [HIGH - 10, 2500])
def test_a_roll_is_worth_the_average_of_where_it_leads(total, solve):
    odds = solve(RULES)
    for state in (State(RULES, (3, 5), 0, total), State(RULES, (3, 9000), 0, total)):
        after = [odds.win_chances(state.roll(*throw))[0] for throw in BANK.throws]
        assert odds.if_roll(state) == pytest.approx(sum(after) / 36, abs=1e-7)


def test_doubling_adds_no_more_than_its_limit(monkeypatch):
    monkeypatch.setattr(high_scores, "MOST_DOUBLED", 700)
    totals = [5, 690, 710, 4000]
    expected = [plainly(BANK, 6000, most_doubled=700)[total] for total in totals]
    assert high_scores.chances_to_reach(BANK, 6000, totals) == pytest.approx(expected, abs=1e-12)


@pytest.mark.parametrize("lead", [10**9, 10**30])
def test_a_chaser_who_needs_one_doubling_has_an_even_chance(lead, solve):
    state = State(RULES, (lead, 0), 1, lead - 900_000)
    assert solve(RULES).win_chances(state) == pytest.approx((0.5, 0.5))


def test_several_chasers_have_the_same_chances_on_both_sides_of_the_high_score():
    odds = strategy.estimate(rules := Rules(4, 30, BANK, last_turn=True))
    for total in (0, 700, 1500):
        low, high = (State(rules, (lead, 0, 9, 20), 1, total) for lead in (HIGH, HIGH + 1))
        assert odds.win_chances(high) == pytest.approx(odds.win_chances(low), abs=0.002)


@pytest.mark.parametrize("lead", [1500, 20_000])
@pytest.mark.parametrize("total", [90, 1300])
def test_the_turn_rule_and_the_map_tell_a_chaser_to_pass_the_leader(lead, total, solve):
    state, odds = State(RULES, (lead, 7), 1, total), solve(RULES)
    assert turn_rule(state, odds).enough == lead + 1 - 7
    shown = best_play(state, odds)
    assert not any(shown.columns[7])
    assert column_in_words(shown).endswith(f"roll at 0 to {len(shown.columns[7]) - 1}.")


def test_the_hint_and_the_review_of_a_game_with_a_high_lead(qapp, solve):
    # Three free rolls make 210 and 18, and each double doubles that.
    turns = "3+4 3+4 3+4" + " 2+2" * 7 + " hold", "3+3 3+3 3+3" + " 2+2" * 8
    record, odds = game(*turns, variant=BANK, target=30, last_turn=True), solve(RULES)
    assert (record.state.scores, record.state.turn_total) == ((26_880, 0), 4608)
    hint = advice.hint(record, odds)
    assert (hint.hold, hint.if_roll) == (False, "Roll: 12.5% to win")
    assert hint.reason.startswith("Roll until your turn total reaches 26881, then hold to win.")
    review = strategy.review(record, odds)
    assert review.chances(len(review.moves))[1] == pytest.approx(plainly(BANK, 26_881)[4608])
    assert review.players[1].lost == 0
