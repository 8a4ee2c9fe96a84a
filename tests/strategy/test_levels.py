import pytest
from hypothesis import given

from pig_qt.game import Kind, Rules, State
from pig_qt.models.game_model import fair_dice
from pig_qt.strategy import estimate, holds
from tests.support.any_game import any_rules, records
from tests.support.games import game, play_out

LEVELS = [kind for kind in Kind if kind is not Kind.HUMAN]


def threshold(kind, scores, **rules):
    states = (State(Rules(len(scores), **rules), scores, 0, total) for total in range(1, 600))
    return next(state.turn_total for state in states if holds(kind, state))


@pytest.mark.parametrize(
    ("variant", "score", "total"),
    [
        ("pig", 0, 20),
        ("pig", 90, 10),
        ("two-dice", 0, 19),
        ("two-dice", 68, 12),
        ("big-pig", 0, 27),
    ],
)
def test_steady_holds_where_a_roll_stops_paying(variant, score, total):
    assert threshold(Kind.STEADY, (score, 0), variant=variant) == total


@pytest.mark.parametrize(
    ("scores", "total"),
    [
        ((0, 0), 21),
        ((0, 4), 22),
        ((4, 0), 21),
        ((5, 0), 20),
        ((0, 70), 30),
        ((0, 71), 100),
        ((71, 0), 29),
    ],
)
def test_sharp_keeps_pace_and_ends_the_race(scores, total):
    assert threshold(Kind.SHARP, scores) == total


def test_sharp_minds_the_leader_of_a_larger_table():
    assert threshold(Kind.SHARP, (0, 0, 60)) > threshold(Kind.SHARP, (0, 0, 0))


@given(records(any_rules(25)))
def test_each_level_banks_a_certain_win_and_never_holds_into_a_certain_loss(record):
    odds = estimate(record.rules)
    for state in (step.before for step in record.steps[-25:]):
        for kind in LEVELS:
            if state.hold_wins:
                assert holds(kind, state, odds)
            elif not state.can_hold or odds.if_hold(state) == 0:
                assert not holds(kind, state, odds)


def test_a_child_who_holds_at_ten_beats_beginner_more_often_than_not():
    dice, wins = fair_dice(1), 0
    for number in range(600):
        state = State(Rules(), current=number % 2)
        while state.winner is None:
            child = state.turn_total >= 10 or state.hold_wins
            hold = holds(Kind.BEGINNER, state) if state.current else child
            state = state.hold() if hold else state.roll(dice())
        wins += state.winner == 0
    assert wins > 330


@pytest.mark.parametrize("variant", ["pig", "two-dice", "big-pig"])
def test_steady_beats_beginner_in_each_variant(variant):
    start, dice = game(kinds=("beginner", "steady"), variant=variant), fair_dice(2)
    assert sum(play_out(start, dice).state.winner for _ in range(200)) > 120


def test_a_level_may_go_by_its_name_and_anything_else_is_refused():
    state = State(Rules(), turn_total=40)
    assert holds("perfect", state, estimate(state.rules))
    for kind, cause in (
        ("perfect", "odds"),
        ("human", "must be a computer level"),
        ("wise", "wise"),
    ):
        with pytest.raises(ValueError, match=cause):
            holds(kind, state)


def test_sharps_threshold_does_not_go_up_with_every_seat():
    assert [threshold(Kind.SHARP, (0,) * players) for players in range(2, 9)] == [
        21,
        23,
        25,
        25,
        25,
        25,
        25,
    ]
