from contextlib import suppress

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from pig_qt.classroom.results.hindsight import best_sitting, can_tell, holding_at
from pig_qt.game import ClassGame, ClassRules, IllegalMove
from pig_qt.game.class_moves import END, FINISH, Correct, Join, Sit, Stand, Totals
from tests.support.any_game import class_games

ABC = ClassGame(ClassRules(rounds=2), names=("A", "B", "C"))
SKUNK = ClassGame(ClassRules(3, dice=2), names=("A", "B"))


def test_those_who_sit_bank_and_those_who_stand_lose_the_round():
    game = ABC.roll(4).roll(6).sit(0, 2)
    assert (game.round, game.round_total, game.standing) == (1, 10, {1})
    game = game.roll(5).roll(1)
    assert (game.round, game.round_total, game.standing) == (2, 0, {0, 1, 2})
    assert (game.scores, game.over, game.winners) == ((10, 0, 10), False, ())
    game = game.roll(3).sit(0, 1, 2)
    assert (game.round, game.over, game.winners, game.standing) == (2, True, (0, 2), set())


def test_two_bust_faces_take_the_whole_score_of_those_who_stand():
    game = SKUNK.roll(4, 5).sit(0, 1).roll(2, 2).sit(0).roll(1, 1)
    assert game.scores == (13, 0)
    assert SKUNK.roll(4, 5).sit(0, 1).roll(1, 6).scores == (9, 9)


def test_any_face_can_be_the_bust():
    game = ClassGame(ClassRules(bust=6), ("A",)).roll(1).roll(1)
    assert (game.round_total, game.roll(6).round) == (2, 2)


def test_with_no_names_only_a_bust_or_the_teacher_ends_a_round():
    game = ClassGame(ClassRules(2)).roll(5).roll(5)
    assert (game.round, game.play(END).round) == (1, 2)
    assert (game.roll(1).roll(1).over, game.roll(1).roll(1).winners) == (True, ())


def test_a_sitting_can_be_taken_back_and_a_pupil_can_come_late():
    game = ABC.roll(4).sit(0).roll(2).play(Stand(0)).play(Join("a"))
    assert (game.scores, game.standing, game.names[3]) == ((0,) * 4, {0, 1, 2, 3}, "a 2")
    assert game.undo().undo() == ABC.roll(4).sit(0).roll(2)


@pytest.mark.parametrize(
    "attempt",
    [
        lambda: ABC.sit(0),
        lambda: ABC.play(END),
        lambda: ABC.roll(7),
        lambda: ABC.roll(2, 2),
        lambda: ABC.roll("2"),
        lambda: ABC.roll(2).sit(),
        lambda: ABC.roll(2).sit(3),
        lambda: ABC.roll(2).sit(-1),
        lambda: ABC.roll(2).sit(0, 0),
        lambda: ABC.roll(2).sit(0).sit(0),
        lambda: ABC.roll(2).play(Stand(0)),
        lambda: ABC.roll(1).roll(1).roll(2),
        lambda: ABC.play(Join(" ")),
        lambda: ClassGame(names=["A"] * 60).play(Join("B")),
        lambda: ABC.play(FINISH),
        lambda: ABC.roll(2).play(Correct(0, 0, 1)),
        lambda: ABC.roll(2).roll(1).play(Correct(0, 0, 2)),
        lambda: ABC.roll(2).play(END).play(Correct(0, 0, None)),
        lambda: ABC.roll(1).roll(1).play(Totals((1, 2, 3))),
        lambda: ClassGame().roll(1).play(Totals((1,))),
        ABC.undo,
    ],
)
def test_an_illegal_move_is_refused(attempt):
    with pytest.raises(IllegalMove):
        attempt()


@pytest.mark.parametrize(
    "attempt",
    [
        lambda: ClassRules(rounds=21),
        lambda: ClassRules(dice=3),
        lambda: ClassRules(bust=0),
        lambda: ClassGame(names=["A"] * 61),
        lambda: ClassGame(names="Ann"),
        lambda: ClassGame(names=[""]),
    ],
)
def test_a_bad_set_up_is_refused(attempt):
    with pytest.raises(ValueError, match="not "):
        attempt()


def test_sixty_equal_names_stay_apart_and_within_the_limit():
    names = ClassGame(names=["W" * 40] * 60).names
    assert (len(set(names)), max(map(len, names))) == (60, 40)


def test_finishing_early_banks_for_those_who_stand():
    game = ClassGame(names=("A", "B")).roll(4).sit(0).roll(5).play(FINISH)
    assert (game.over, game.round, game.scores, game.winners) == (True, 1, (4, 9), (1,))
    assert game.undo().standing == {1}


def test_a_correction_changes_one_pupil_and_what_followed_from_it():
    game = SKUNK.roll(4, 5).sit(0).roll(2, 3).roll(1, 2).roll(3, 3).sit(0).roll(1, 1).roll(2, 2)
    assert game.sit(0).scores == (19, 0)
    assert game.play(Correct(0, 0, 2)).scores == (20, 0)
    # The two 1s took whatever B had, unless B sat before them.
    assert game.play(Correct(0, 1, 1)).scores == (15, 0)
    assert game.play(Correct(0, 1, 1)).play(Correct(1, 1, 1)).scores == (15, 15)
    assert game.sit(0).play(Correct(1, 0, None)).scores == (4, 0)


def test_a_round_that_stopped_early_cannot_tell_what_holding_at_20_scores():
    game = ClassGame(ClassRules(3), ("A",))
    for move in ((6,), (6,), (6,), (5,), (4,), (1,), (6,), (2,), Sit((0,)), (3,), (1,)):
        game = game.play(move)
    assert [can_tell(each, 20) for each in game.past] == [True, False, True]
    assert best_sitting(game.past) == 27 + 8 + 3


THROWS = st.tuples(st.sampled_from([1, 1, 3, 5, 6, 6]), st.sampled_from([1, 2, 4, 6, 6, 6]))


@given(st.lists(THROWS | st.just(Sit((1,))), min_size=30, max_size=60))
def test_hindsight_is_what_such_a_pupil_scores_and_nobody_beats_the_best(moves):
    game = ClassGame(ClassRules(5, dice=2), ("At 20", "At random", "Never"))
    for move in moves:
        with suppress(IllegalMove):
            game = game.play(move)
            game = game.sit(0) if game.round_total >= 20 else game
    while not game.over:
        game = game.roll(1, 2)
    assert holding_at(game.past, 20) == game.scores[0]
    assert max(game.scores) <= best_sitting(game.past)


@given(class_games(), st.data())
def test_taking_a_pupil_out_leaves_the_others_scores(game, data):
    assume(len(game.names) > 1 and not any(isinstance(m, Stand | Join) for m in game.moves))
    seat = data.draw(st.integers(0, len(game.names) - 1))
    assert game.without(seat).scores == game.scores[:seat] + game.scores[seat + 1 :]


def test_taking_a_pupil_out_leaves_every_other_score():
    game = ClassGame(ClassRules(1), ("Ann", "Bo", "Troll")).roll(5).sit(0).sit(1)
    game = game.play(Stand(1)).roll(6).play(Join("Late")).roll(6).sit(1).roll(2).sit(3)
    assert game.without(2).scores == (5, 17, 19)


def test_undo_keeps_a_sit_that_came_together_with_one_it_makes_needless():
    game = ClassGame(ClassRules(), ("Ann", "Bo", "Cy")).roll(5).sit(0).play(Stand(0))
    assert game.play(Sit((0, 1), remote=True)).undo().scores == (5, 5, 0)


def test_taking_a_pupil_out_keeps_the_others_corrections_and_those_who_came_late():
    game = ClassGame(names=("Ann", "Bo")).roll(4).sit(0).roll(6).roll(5).roll(1)
    assert game.play(Correct(0, 0, 3)).without(1).scores == (15,)
    game = ClassGame(names=("Troll",)).roll(4).sit(0).play(Join("Late")).roll(6).sit(1)
    assert game.without(0).scores == (6,)


def test_the_bell_ends_the_round_for_hindsight_too():
    rounds = ABC.roll(6).roll(3).play(FINISH).past
    assert (can_tell(rounds[0], 20), holding_at(rounds, 20), best_sitting(rounds)) == (True, 9, 9)
