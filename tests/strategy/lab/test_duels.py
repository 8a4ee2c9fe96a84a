import csv
import random
from collections import Counter
from itertools import product
from pathlib import Path

import numpy as np
import pytest

from pig_qt import strategy
from pig_qt.game import VARIANTS, Effect, Rules, State
from pig_qt.strategy import HoldAt, KeepPace, RollTimes, duel, holds, turn_scores
from pig_qt.strategy.lab import league
from pig_qt.strategy.lab.trials import some_turns
from pig_qt.strategy.lab.work import finish

REFERENCE = (Path(__file__).parents[2] / "fixtures/duels.csv").read_text().splitlines()


def named(text):
    kind, *numbers = text.split()
    return getattr(strategy, kind)(*map(int, numbers))


@pytest.mark.parametrize("row", list(csv.DictReader(REFERENCE)), ids=lambda row: row["first"])
def test_duels_agree_with_the_reference(row):
    rules = Rules(2, int(row["target"]), row["variant"])
    chance = duel(named(row["first"]), named(row["second"]), rules)
    assert chance == pytest.approx(float(row["first_wins"]), abs=2e-9)


def test_one_turn_agrees_with_the_published_figures():
    published = [0.624541, 0.099713, 0.094991, 0.074189, 0.054196, 0.035198, 0.017173]
    expected = dict(zip([0, *range(20, 26)], published, strict=True))
    assert turn_scores(HoldAt(20), Rules()) == pytest.approx(expected, abs=1e-6)
    means = [
        sum(n * p for n, p in turn_scores(s, Rules()).items()) for s in (HoldAt(20), RollTimes(5))
    ]
    assert means == pytest.approx([8.1418, 8.0376], abs=1e-4)


def test_perfect_agrees_with_the_published_figures():
    assert duel("perfect", HoldAt(20), Rules()) == pytest.approx(0.571498, abs=1e-6)
    assert 1 - duel(HoldAt(20), "perfect", Rules()) == pytest.approx(0.508342, abs=1e-6)
    two = Rules(variant="two-dice")
    both = duel(HoldAt(23), "perfect", two) + 1 - duel("perfect", HoldAt(23), two)
    assert both / 2 == pytest.approx(0.4747, abs=1e-4)


def by_linear_equations(choices, rules):
    """One unknown for each position between turns, solved all at once."""
    scores = range(rules.target)
    starts = [State(rules, pair, seat) for pair in product(scores, scores) for seat in (0, 1)]
    number, throws = {state: n for n, state in enumerate(starts)}, rules.dice.throws
    # One throw stands for all that have the same outcome.
    examples = {outcome: throw for throw, outcome in throws.items()}
    shares = {examples[each]: n / len(throws) for each, n in Counter(throws.values()).items()}
    matrix, wins = np.eye(len(starts)), np.zeros(len(starts))
    for row, start in enumerate(starts):
        going, rolls = {start: 1.0}, 0
        while going:
            before, going, rolls = going, {}, rolls + 1
            for (state, chance), (throw, share) in product(before.items(), shares.items()):
                after = state.roll(*throw)
                if throws[throw].effect is Effect.SCORE:
                    if not (after.hold_wins or choices[start.current](after, rolls)):
                        going[after] = going.get(after, 0) + chance * share
                        continue
                    after = after.hold()
                if after.winner is None:
                    matrix[row, number[after]] -= chance * share
                else:
                    wins[row] += (after.winner == 0) * chance * share
    return np.linalg.solve(matrix, wins)[0]


def odd(state):
    return state.turn_total % 3 == state.scores[0] % 2


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_kind_of_strategy_agrees_with_a_plain_solution(variant, solve):
    rules = Rules(2, 13, variant)

    def pace(state, _):
        gap = state.scores[1 - state.current] - state.scores[state.current]
        return max(state.scores) < 9 and state.turn_total >= np.floor(4 + gap / 2 + 0.5)

    players = [
        (RollTimes(2), lambda _, rolls: rolls >= 2),
        (odd, lambda state, _: odd(state)),
        (KeepPace(4, 2, 9), pace),
        ("beginner", lambda state, _: holds("beginner", state)),
        ("perfect", lambda state, _: holds("perfect", state, solve(rules))),
    ]
    for (first, one), (second, other) in zip(players, players[1:] + players[:1], strict=True):
        expected = by_linear_equations([one, other], rules)
        assert duel(first, second, rules) == pytest.approx(expected, abs=1e-9)


@pytest.mark.parametrize("rules", [Rules(2, 500), Rules(2, 200, "two-dice")])
@pytest.mark.parametrize("player", [HoldAt(20), HoldAt(10**30)])
def test_a_strategy_against_itself_has_the_edge_of_the_first_seat(rules, player):
    assert 0.5 <= duel(player, player, rules) < 0.53


@pytest.mark.parametrize(
    "attempt",
    [
        lambda: HoldAt(0),
        lambda: RollTimes(2.5),
        lambda: KeepPace(20, 0),
        lambda: duel(HoldAt(20), "human", Rules()),
        lambda: duel(HoldAt(20), 20, Rules()),
        lambda: duel(HoldAt, HoldAt(20), Rules()),
        lambda: duel(HoldAt(20), HoldAt(20), Rules(3)),
        lambda: duel(HoldAt(20), HoldAt(20), Rules(finish_round=True)),
        lambda: turn_scores("best", Rules()),
    ],
)
def test_bad_values_are_refused(attempt):
    with pytest.raises(ValueError, match=r"not |strategy"):
        attempt()


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("player", [HoldAt(20), RollTimes(3), HoldAt(99)])
def test_a_simulation_comes_near_the_exact_chances(variant, player):
    rules = Rules(2, 40, variant)
    banked, _ = some_turns(player, rules, 200_000, random.Random(1).randbytes)
    seen = {score: count / 200_000 for score, count in Counter(banked.tolist()).items()}
    exact = turn_scores(player, rules)
    assert seen.keys() <= exact.keys()
    assert max(abs(seen.get(score, 0) - chance) for score, chance in exact.items()) < 0.004


def both_seats(one, other, rules):
    return (duel(one, other, rules) + 1 - duel(other, one, rules)) / 2


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_league_in_groups_agrees_with_single_duels(variant, monkeypatch):
    monkeypatch.setattr(league, "_pairs_together", lambda rules: 4)
    rules = Rules(2, 24, variant)
    entries = [HoldAt(8), RollTimes(2), HoldAt(8), KeepPace(9, 3), HoldAt(14)]
    expected = [[both_seats(one, other, rules) for other in entries] for one in entries]
    assert finish(league.league(entries, rules)) == pytest.approx(np.array(expected))
