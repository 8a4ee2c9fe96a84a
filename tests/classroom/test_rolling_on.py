"""When everybody has sat down early, a class game rolls on in view."""

import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pig_qt.classroom.results.hindsight import can_tell, holding_at, impossible_totals
from pig_qt.game import ClassGame, ClassRules, IllegalMove, Variant
from pig_qt.game.class_moves import END, FINISH, Join, Sit, Stand
from pig_qt.game.tally import Tally
from pig_qt.storage import GameFileError, read_game, write_game
from tests.support.classroom import begin, sit, throw
from tests.support.disk import stored

SAMPLE = Path(__file__).parents[1] / "fixtures" / "format-5" / "game.pig"
ALL_SAT = ClassGame(ClassRules(2), ("Ann", "Bo"), roll_on_to=20).roll(5).sit(0).roll(3).play(END)
MOVES = st.lists(
    st.sampled_from(
        [(1,), (2,), (4,), (6,), (6,), Sit((0,)), Sit((1,)), Stand(1), END, Join("Di")]
    ),
    min_size=15,
    max_size=50,
)


def played(game, moves):
    for move in moves:
        with suppress(IllegalMove):
            game = game.play(move)
    return game


@pytest.mark.parametrize(("faces", "score"), [((6, 6), 20), ((6, 1), 0)])
def test_the_round_goes_on_to_20_or_until_it_is_lost_and_changes_no_score(faces, score):
    game = ALL_SAT.roll(faces[0])
    assert (game.round, game.rolling_on, game.offers_hold) == (1, True, False)
    game = game.roll(faces[1])
    assert (game.round, game.rolling_on, game.scores) == (2, False, (5, 8))
    assert (holding_at(game.past, 20), game.past[0].caught) == (score, set())


def test_it_goes_on_past_20_while_a_roll_is_free():
    game = ClassGame(ClassRules(1, variant=Variant(dice=2, free_rolls=3)), roll_on_to=20)
    game = game.roll(6, 6).roll(6, 6).play(END)
    assert (game.over, game.roll(2, 2).over) == (False, True)


def test_a_pupil_who_stands_again_or_comes_late_plays_the_rest_of_the_round():
    assert ALL_SAT.play(Stand(1)).roll(6).roll(6).sit(1).scores == (5, 20)
    assert ALL_SAT.play(Join("Cy")).roll(6).roll(6).roll(2).standing == {2}


def test_finishing_stops_the_rolls_and_the_rule_scores_the_round_total():
    game = ALL_SAT.roll(4).play(FINISH)
    assert (game.over, game.scores, holding_at(game.past, 20)) == (True, (5, 8), 12)


def test_a_party_game_cannot_roll_on():
    with pytest.raises(ValueError, match="party"):
        ClassGame(ClassRules(party=True), ("Ann", "Bo"), roll_on_to=20)


@given(MOVES)
def test_every_round_can_tell_and_removing_a_pupil_changes_no_other_score(moves):
    game = played(ClassGame(ClassRules(4), ("Ann", "Bo", "Cy"), roll_on_to=20), moves)
    assert all(can_tell(each, 20) for each in game.past)
    assert game.without(0).scores == game.scores[1:]
    assert game.with_moves(game.moves) == game


def test_totals_that_no_pupil_could_have_are_found():
    game = ClassGame(ClassRules(2), roll_on_to=20).roll(4).roll(3).roll(1).roll(5).play(END)
    rounds = game.roll(6).roll(1).past
    assert impossible_totals(rounds, [0, 5, 9, 11, 12, 11, 18]) == [0, 11, 18]
    wiped = ClassGame(ClassRules(2, dice=2)).roll(2, 3).play(END).roll(4, 4).roll(1, 1)
    assert impossible_totals(wiped.past, [0, 5, 8, 13]) == [5, 8]


def test_only_a_game_that_rolls_on_is_saved_as_version_4(tmp_path):
    for game, version in ((ALL_SAT.roll(2), 4), (ClassGame().roll(2), 3)):
        write_game(game, path := tmp_path / "game.pig")
        assert (read_game(path), json.loads(path.read_text())["version"]) == (game, version)


def test_the_sample_of_version_4_opens(tmp_path):
    game = read_game(SAMPLE)
    assert (game.scores, game.round, game.rolling_on) == ((9, 12), 2, True)
    (path := tmp_path / "bad.pig").write_text(SAMPLE.read_text().replace(": 20", ": -1"))
    with pytest.raises(GameFileError, match="roll_on_to"):
        read_game(path)


def test_the_class_and_its_phones_see_the_rolls_and_undo_takes_them_back(seat, database):
    begin(seat, ("Ann", "Bo"), rounds=2)
    throw(seat, 5)
    sit(seat, 0, 1)
    assert seat.table.scene.words.note == "Rolling until we reach 20"
    assert not seat.find("holdButton").isEnabled()
    throw(seat, 6)
    assert seat.table.presenter.phone_picture(Tally())["news"]["say"] == "rollingOn"
    assert [(game.rolling_on, game.round_total) for game in stored(database)] == [(True, 11)]
    throw(seat, 1)
    assert seat.table.scene.words.remark.startswith("Sitting down paid off!")
    for _ in range(3):
        seat.click("classUndo")
    assert (seat.game.record.standing, seat.game.record.rolling_on) == ({1}, False)


def test_a_late_pupil_waits_for_the_next_round_while_the_dice_roll_on(seat):
    begin(seat, ("Ann", "Bo"))
    throw(seat, 5, "hold")
    assert not seat.find("addPupil").isEnabled()
    throw(seat, 1)
    assert seat.find("addPupil").isEnabled()


def test_a_game_on_paper_with_real_dice_rolls_on(seat):
    begin(seat, (), rounds=2, real=True)
    for key in "5H666":
        seat.press(key)
    seat.let_guard_pass()
    assert seat.game.record.round == 2
    assert seat.table.scene.words.remark.startswith("Waiting for 20 would have scored 23")


def test_after_a_quit_the_rolling_on_continues(launch):
    first = launch(begin=False)
    begin(first, ("Ann", "Bo"))
    throw(first, 5, "hold", 6)
    first.close()
    second = launch()
    assert second.table.scene.words.note == "Rolling until we reach 20"
    throw(second, 6, 6)
    assert (second.game.record.round, second.game.record.scores) == (2, (5, 5))


def test_playing_an_old_game_again_rolls_on(seat):
    seat.session.loader.open_file(ClassGame(ClassRules(1), ("Ann",)).roll(1))
    seat.let_guard_pass()
    seat.click("tableRematch")
    assert seat.game.record.roll_on_to == 20
