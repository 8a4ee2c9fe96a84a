import pytest
from hypothesis import given
from hypothesis import strategies as st

from pig_qt.game import HOLD, Rules, State
from pig_qt.models.game_model import fair_dice
from pig_qt.strategy import estimate, review
from pig_qt.strategy.maths.turn import TurnSolver
from tests.support.any_game import records
from tests.support.games import game, play_out

SOME_RULES = [
    Rules(2, 30),
    Rules(2, 25, "two-dice", True),
    Rules(3, 20),
    Rules(4, 25, "big-pig", True),
    Rules(3, 15, "pig", True),
]


@given(records(st.sampled_from(SOME_RULES)))
def test_rolls_and_choices_add_up_from_the_opening_to_the_result(solve, record):
    result = review(record, solve(record.rules))
    for seat, verdict in enumerate(result.players):
        by_others = sum(m.after[seat] - m.before[seat] for m in result.moves if m.step.seat != seat)
        end = result.opening[seat] + verdict.luck - verdict.lost + by_others
        assert end == pytest.approx(result.chances(len(record.moves))[seat], abs=1e-12)
        assert verdict.lost >= 0
        if record.state.winner is not None:
            assert end == pytest.approx(float(seat == record.state.winner), abs=1e-12)


def test_luck_averages_nothing_over_the_faces(solve):
    lucks = [review(game(f"6 5 {face}"), solve(Rules())).moves[-1].luck for face in range(1, 7)]
    assert sum(lucks) == pytest.approx(0, abs=1e-9)
    assert lucks == sorted(lucks)


def test_a_choice_is_judged_without_the_roll_that_followed(solve):
    # At 0 to 0 with 25 in hand, the reference values are 0.6513408936 and 0.6576492978.
    for face in (1, 6):
        move = review(game(f"5 5 5 5 5 {face}"), solve(Rules())).moves[-1]
        assert (move.lost, move.grade) == (pytest.approx(0.0063084042), 1)


def test_the_three_grades(solve):
    turns = ("6 6 6 hold", "6 6 2 hold", "5 4 hold", "2 hold", "6 " * 17 + "1")
    moves = [review(game(turn), solve(Rules())).moves[-1] for turn in turns]
    assert {move.grade for move in moves} == {0, 1, 2, 3}
    for move in moves:
        assert (0, 0.005, 0.02, 0.05)[move.grade] <= move.lost < (0.005, 0.02, 0.05, 1)[move.grade]


def test_perfect_gives_nothing_away(solve):
    odds = solve(Rules())
    result = review(play_out(game(kinds=("perfect", "beginner")), fair_dice(4), odds), odds)
    assert result.players[0].lost == 0 < result.players[1].lost
    assert result.opening == odds.win_chances(State(Rules()))


@given(records(st.sampled_from([Rules(2, 30), Rules(2, 25, "two-dice", True)])))
def test_the_chance_before_the_dice_land_is_the_mean_over_all_throws(solve, record):
    odds, throws = solve(record.rules), record.rules.dice.throws
    for move in review(record, odds).moves[-6:]:
        if move.step.move is not HOLD:
            afters = [odds.win_chances(move.step.before.roll(*throw)) for throw in throws]
            means = [sum(chances) / len(throws) for chances in zip(*afters, strict=True)]
            assert move.chosen == pytest.approx(means, abs=1e-6)


def test_a_very_long_turn_is_no_more_work_for_each_move(monkeypatch):
    cells, play = [], TurnSolver.play
    monkeypatch.setattr(
        TurnSolver,
        "play",
        lambda self, after, start, bust, *more: (
            cells.append(after[0, start.min() :].size) or play(self, after, start, bust, *more)
        ),
    )

    def work(moves):
        record = game("2 " * moves, finish_round=True)
        odds = estimate(record.rules)
        cells.clear()
        review(record, odds)
        return sum(cells) / moves

    assert work(900) <= 1.5 * work(300)
