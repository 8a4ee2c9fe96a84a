"""What keeps a game safe holds in turns and all at once alike."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from pig_qt.game import ClassGame, ClassRules, Mark
from pig_qt.game.people import FAMILY
from pig_qt.storage import people, read_game
from tests.support import classroom
from tests.support.classroom import paste_list
from tests.support.disk import killed, locked, stored
from tests.support.seat import ring
from tests.support.strategies import open_strategies, paste

CTRL = Qt.KeyboardModifier.ControlModifier


def in_turns(seat, first="Ann", real=False):
    seat.set_up(names=(first, "Bo"), target=10, real=real)


def all_at_once(seat, first="Ann", real=False):
    classroom.begin(seat, (first, "Bo"), rounds=1, bust=3, real=real)


@pytest.fixture(params=[in_turns, all_at_once])
def begin(request):
    return request.param


def finish(seat):
    seat.play("6 6 6 6 hold")
    if seat.dialog:
        seat.dialog.close()


def test_each_move_is_stored_before_it_is_shown(seat, database, begin):
    begin(seat)
    seen = []
    seat.table.scene.changed.connect(lambda: seen.append(stored(database) == [seat.game.record]))
    seat.play("5 4 hold")
    assert seen == [True] * 3


def test_an_unfinished_game_is_simply_there_again_with_its_rules_and_dice(launch, begin):
    first = launch(begin=False)
    begin(first, "Zoë", real=True)
    for face in "52":
        first.press(face)
    record = first.game.record
    first.close()
    second = launch()
    assert (second.dialog, second.game.record, second.text("turnTotal")) == (None, record, "7")
    assert second.find("faceButton1").isVisible()
    second.press("H")
    assert stored(second.session.database) == [second.game.record]


@pytest.mark.parametrize("earlier", [in_turns, all_at_once])
def test_after_a_kill_the_game_that_was_on_the_table_comes_back(launch, begin, earlier, tmp_path):
    seat = launch(begin=False)
    begin(seat, "Awaited")
    seat.play("5")
    earlier(seat, "Left")
    seat.play("4")
    seat.menu("history")
    seat.find("historyList").choose(1)
    seat.click("openButton")
    again = launch(killed(seat, tmp_path / "killed"))
    assert (again.game.record.players[0].name, again.text("turnTotal")) == ("Awaited", "5")


def test_a_damaged_game_is_reported_once_and_no_other_takes_its_place(launch, database, begin):
    first = launch(begin=False)
    for name in ("Earlier", "Ann"):
        begin(first, name)
        first.play("5")
    first.close()
    with database.writing() as db:
        db.execute("UPDATE moves SET turns = '9' WHERE game = 2")
    second = launch()
    assert not second.game.seated
    assert second.text("notice").startswith("A game in the history is damaged")
    second.close()
    assert launch().window.findChild(QLabel, "notice").text() == ""


@pytest.mark.parametrize("leave", ["quit", "newGame", "classGame"])
def test_a_game_that_could_not_be_saved_is_not_left_without_a_question(
    seat, database, begin, leave
):
    begin(seat)
    seat.play("2")
    with locked(database):
        seat.play("5")
        seat.menu(leave)
        if leave == "classGame":
            seat.find("classOnPaper").setChecked(True)
            seat.click("startButton")
        assert "This game is not saved, and may be lost." in seat.message()
        seat.answer("Cancel")
    assert (seat.window.isVisible(), seat.text("turnTotal")) == (True, "7")


def test_escape_closes_no_game(seat, begin):
    begin(seat)
    seat.play("5")
    seat.menu("fullScreen")
    for _ in range(2):
        seat.press("Escape")
    assert (seat.window.isFullScreen(), seat.find("turnTotal").isVisible()) == (False, True)


@pytest.mark.parametrize("from_history", [False, True])
def test_undo_after_the_end_leaves_the_result_but_for_a_class(seat, database, begin, from_history):
    begin(seat)
    finish(seat)
    result = seat.game.record
    if from_history:
        begin(seat)
        seat.menu("history")
        seat.click("openButton")
    seat.press("Z", CTRL)
    seat.play("2")
    *before, last = stored(database)
    lesson = not result.keeps_records
    assert (before, result.over) == ([] if lesson else [result], True)
    assert (last.at_risk, Mark.PRACTICE in last.marks) == (26, not lesson)


def test_undo_and_redo(seat, begin):
    begin(seat)
    seat.play("5 4")
    seat.menu("undo")
    assert seat.text("turnTotal") == "5"
    seat.menu("redo")
    assert seat.text("turnTotal") == "9"


def test_save_as_and_open(seat, begin, tmp_path):
    begin(seat, real=True)
    seat.press("5")
    record = seat.game.record
    seat.menu("saveAs")
    seat.pick_file(tmp_path / "a.pig")
    assert read_game(tmp_path / "a.pig") == record
    seat.set_up()
    seat.menu("open")
    seat.pick_file(tmp_path / "a.pig")
    assert (seat.game.record, seat.text("turnTotal")) == (record, "5")


def test_a_class_game_is_stored_with_its_own_bust_face(seat, database):
    classroom.begin(seat, ["Ann"], rounds=4, dice=2, bust=5)
    seat.play("1+1")
    assert stored(database) == [ClassGame(ClassRules(4, 2, 5), ("Ann",), roll_on_to=15).roll(1, 1)]


def test_cancel_keeps_no_edit(seat):
    seat.menu("newGame")
    seat.press("X")
    seat.answer("Cancel")
    seat.menu("classGame")
    seat.click("newClassButton")
    paste_list(seat, "Ann\nBo")
    seat.press("Escape")
    assert (seat.cells("register"), seat.session.people.classes) == ([], [])
    seat.press("Escape")
    seat.menu("newGame")
    assert (seat.text("playerName1"), seat.session.people.members(FAMILY)) == ("", [])


def enter_a_league(seat):
    open_strategies(seat)
    paste(seat, "Ann,20\nBo,25")
    seat.click("backButton")


@pytest.mark.parametrize("typing", [all_at_once, enter_a_league])
def test_a_teachers_list_that_cannot_be_saved_says_so_and_is_saved_later(seat, database, typing):
    with database.writing():
        pass
    with locked(database):
        typing(seat)
        assert "could not be saved" in seat.text("notice")
        seat.menu("quit")
        assert seat.message().startswith("Quit without saving?")
        seat.answer("Cancel")
    ring(seat.session.autosave.write_queue)
    assert (seat.text("notice"), "Ann" in str(people.read_all(database))) == ("", True)


def test_the_league_is_not_emptied_without_a_question_or_a_way_back(seat):
    open_strategies(seat)
    paste(seat, "Ann,20\nBo,25")
    seat.find("leagueEntries").setFocus()
    seat.press("A", CTRL)
    seat.press("Delete")
    seat.answer("Remove")
    assert seat.cells("leagueEntries") == [[""] * 5]
    seat.click("undoLeague")
    assert [row[:2] for row in seat.cells("leagueEntries")[:2]] == [["Ann", "20"], ["Bo", "25"]]
