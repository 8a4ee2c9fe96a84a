"""“Are the dice fair?” counts the rolls of every kind of game."""

from pig_qt.game import Kind
from pig_qt.game.class_moves import Join
from pig_qt.storage import statistics
from pig_qt.storage.history import Source
from tests.support import classroom
from tests.table import test_party as party_game


def counts(database):
    return {
        source: faces for source, faces in statistics.face_counts(database).items() if any(faces)
    }


def enter(seat, faces):
    for face in faces:
        seat.press(face)
        seat.let_guard_pass()


def test_a_party_roll_counts_once_however_many_players_it_is_for(seat, database):
    party_game.begin(seat, "Ann", "Bo", Kind.STEADY, preset="skunk")
    party_game.throw(seat, "2+3", "3+3")
    assert counts(database) == {Source.PEOPLE: [0, 1, 3, 0, 0, 0]}
    seat.menu("statistics")
    seat.click("fairDiceButton")
    assert seat.text("diceVerdict").startswith("Players: 4 rolls.")


def test_a_class_roll_that_is_undone_and_rolled_again_counts_once(seat, database):
    classroom.begin(seat, ("Ann", "Bo"))
    classroom.throw(seat, 5)
    classroom.sit(seat, 0)
    classroom.throw(seat, 4)
    seat.menu("undo")
    classroom.throw(seat, 4)
    assert counts(database) == {Source.PEOPLE: [0, 0, 0, 1, 1, 0]}


def test_a_mistyped_real_face_is_taken_back_even_after_a_pupil_joined(seat, database):
    classroom.begin(seat, ("Ann", "Bo"), real=True)
    enter(seat, "56")
    seat.game.seat(Join("Cy", remote=True))
    seat.menu("undo")
    assert counts(database) == {Source.REAL: [0, 0, 0, 0, 1, 0]}


def test_correcting_a_class_game_from_history_corrects_the_count(seat, database):
    classroom.begin(seat, ("Ann", "Bo"), rounds=1, real=True)
    enter(seat, "51")
    seat.menu("home")
    seat.menu("history")
    seat.click("openButton")
    seat.menu("undo")
    enter(seat, "2")
    assert counts(database) == {Source.REAL: [0, 1, 0, 0, 1, 0]}
