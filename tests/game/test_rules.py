import dataclasses

import pytest
from hypothesis import given

from pig_qt.game import (
    HOLD,
    VARIANTS,
    IllegalMove,
    Mark,
    Player,
    Record,
    Rules,
    State,
    distinct_names,
    name_key,
)
from tests.support.any_game import records
from tests.support.games import NAMES, game


def test_hold_banks_the_turn_total_and_passes_the_turn():
    assert State(Rules()).roll(5).roll(3).hold() == State(Rules(), (8, 0), 1)


def test_a_one_loses_the_turn_total_and_keeps_the_score():
    assert State(Rules(), (41, 49), 1, 22).roll(1) == State(Rules(), (41, 49), 0)


def test_only_banked_points_win():
    state = State(Rules(), (98, 0)).roll(6)
    assert state.winner is None
    assert state.roll(1).winner is None
    assert state.hold().winner == 0


@pytest.mark.parametrize(
    ("variant", "throw", "score", "total"),
    [
        ("two-dice", (3, 4), 30, 17),
        ("two-dice", (4, 4), 30, 18),
        ("two-dice", (1, 4), 30, 0),
        ("two-dice", (1, 1), 0, 0),
        ("big-pig", (3, 4), 30, 17),
        ("big-pig", (4, 4), 30, 26),
        ("big-pig", (6, 1), 30, 0),
        ("big-pig", (1, 1), 30, 35),
    ],
)
def test_two_dice(variant, throw, score, total):
    state = State(Rules(variant=variant), (30, 0), 0, 10).roll(*throw)
    assert (state.scores[0], state.turn_total, state.current) == (score, total, int(total == 0))


@pytest.mark.parametrize(
    ("turns", "winner"),
    [
        (["6 6 hold", "1"], None),
        (["6 6 hold", "1", "1"], 0),
        (["6 6 hold", "6 6 hold", "6 6 hold"], 0),
        (["6 6 hold", "6 5 2 hold", "6 5 2 hold"], 1),
        (["1", "6 6 hold", "6 6 2 hold"], 2),
        (["1", "1", "6 6 hold"], 2),
    ],
)
def test_finishing_the_round_the_highest_score_wins_and_a_tie_goes_to_the_first(turns, winner):
    assert game(*turns, names=NAMES[:3], target=10, finish_round=True).state.winner == winner


@pytest.mark.parametrize(
    "wrong",
    [
        {"players": 1},
        {"players": 9},
        {"target": 9},
        {"target": 501},
        {"target": 50.5},
        {"variant": "hog"},
    ],
)
def test_rules_out_of_range_are_refused_by_name(wrong):
    with pytest.raises(ValueError, match=next(iter(wrong))):
        Rules(**wrong)


@pytest.mark.parametrize(
    "move",
    [
        lambda: State(Rules()).hold(),
        lambda: State(Rules()).roll(7),
        lambda: State(Rules()).roll(3, 4),
        lambda: State(Rules()).roll(3.0),
        lambda: State(Rules()).roll([3]),
        lambda: State(Rules(variant="big-pig")).roll(3),
        lambda: State(Rules(), (100, 0)).roll(3),
    ],
)
def test_illegal_moves_are_refused(move):
    with pytest.raises(IllegalMove):
        move()


@pytest.mark.parametrize(
    "wrong",
    [
        {"scores": (41.0, 49)},
        {"scores": (-1, 0)},
        {"scores": (1, 2, 3)},
        {"current": 0.5},
        {"current": 2},
        {"turn_total": "3"},
    ],
)
def test_an_impossible_position_is_refused_by_name(wrong):
    with pytest.raises(ValueError, match=next(iter(wrong)).removesuffix("s")):
        State(Rules(), **wrong)


def test_a_state_cannot_be_changed():
    with pytest.raises(dataclasses.FrozenInstanceError):
        State(Rules()).current = 1


@given(records())
def test_each_move_keeps_the_rules(record):
    for before, move, after in record.steps:
        seat = before.current
        assert all(
            after.scores[s] == before.scores[s] for s in range(len(after.scores)) if s != seat
        )
        if move is HOLD:
            assert after.scores[seat] == before.scores[seat] + before.turn_total
        else:
            assert after.scores[seat] in (before.scores[seat], 0)
        if after.winner is None:
            assert after.current == (seat + (after.turn_total == 0)) % record.rules.players
        else:
            assert after.scores[after.winner] == max(after.scores) >= record.rules.target
            assert not record.rules.finish_round or seat == record.rules.players - 1


@given(records())
def test_a_record_built_by_moves_or_cut_short_equals_one_replayed(record):
    for count in {0, len(record.moves) // 2, len(record.moves)}:
        replayed = Record(record.rules, record.players, record.moves[:count], record.marks)
        assert (record.first(count), record.first(count).turns) == (replayed, replayed.turns)


def test_undo_goes_back_to_the_persons_last_choice():
    record = game("5 4 hold", "6 6 1", kinds=("human", "steady")).undo()
    assert (record.moves, record.marks, record.helped) == (((5,), (4,)), {Mark.HELPED}, {0})
    assert game("6 6", kinds=("steady", "human")).undo_point is None


@pytest.mark.parametrize(
    ("names", "shown"),
    [(["Al", "al", "AL"], ["Al", "al 2", "AL 3"]), (["Al", "Al", "Al 2"], ["Al", "Al 3", "Al 2"])],
)
def test_equal_names_are_numbered(names, shown):
    assert distinct_names(names) == shown


def test_equal_names_of_full_length_stay_within_it():
    assert {len(name) for name in set(distinct_names(["W" * 40] * 4))} == {40}
    assert name_key("ZOE\u0308") == name_key("zoë")


def test_break_even_is_twenty_in_classic_pig():
    assert VARIANTS["pig"].break_even(50) == 20


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: game("5 3").first(-1), "moves"),
        (lambda: game("5 3").first(1.5), "moves"),
        (lambda: Player(" "), "blank"),
        (lambda: Player("\n\t"), "blank"),
        (lambda: Player(b"Ann"), "text"),
        (lambda: Player("\ud800"), "text"),
        (lambda: Player("Ann", colour=1.0), "colour"),
        (lambda: game().play([5]), "tuple"),
        (lambda: game().play("hold"), "tuple"),
        (lambda: game().marked("lucky"), "lucky"),
        (lambda: Record(Rules(), game().players, ([5],)), "tuple"),
        (lambda: Record(Rules(), ("Ann", "Bo")), "Player"),
    ],
)
def test_a_bad_value_is_refused_where_it_enters(make, cause):
    with pytest.raises(ValueError, match=cause):
        make()


def test_a_record_made_from_lists_equals_one_made_from_tuples():
    record = Record(Rules(), list(game().players), [(5,)], ["helped"])
    assert {record} == {game("5", marks=["helped"])}


def test_a_record_opens_with_the_head_starts_and_a_rematch_keeps_them():
    record = game("6 hold", head_starts=(4, 9), target=10)
    assert (record.first(0).state.scores, record.state.winner) == ((4, 9), 0)
    assert record.rematch().state.scores == (9, 4)


@pytest.mark.parametrize("head_start", [-1, 10, 2.5, "5"])
def test_a_head_start_is_a_whole_number_below_the_target(head_start):
    with pytest.raises(ValueError, match="head_start"):
        Record(Rules(target=10), (Player("A", head_start=head_start), Player("B")))
