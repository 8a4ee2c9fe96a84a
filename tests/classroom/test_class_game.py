import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from pig_qt.game.people import FAMILY
from pig_qt.models.pace import Pace
from pig_qt.storage import statistics, write_game
from pig_qt.table.stage import felt
from tests.support.classroom import add_class, begin, paste_list, reveal, sit, standing, throw
from tests.support.disk import locked, stored
from tests.support.games import CLASS, ODD_NAMES, game
from tests.support.pictures import near, pixels, read_number, round_spots
from tests.support.seat import settle, wait_until

ABC = ("Ann", "Bo", "Cy")


def test_a_whole_game_ends_with_the_winners(seat):
    begin(seat, ABC, rounds=2)
    throw(seat, 6, 6)
    sit(seat, 0)
    assert (seat.text("turnTotal"), seat.text("lastRound")) == ("12", "2 standing")
    throw(seat, 6, 5, 1)
    assert seat.text("heading") == "Round 2 of 2"
    assert (
        seat.text("remark")
        == "A 1 was rolled, so 2 pupils lost the round total of 23. Everybody stand up!"
    )
    throw(seat, 4)
    seat.click("holdButton")
    throw(seat, 1)
    assert seat.text("heading") == "Ann wins!"
    reveal(seat)
    assert seat.cells("classStandings") == [["1.  Ann", "16"], ["2.  Bo", "4"], ["2.  Cy", "4"]]
    seat.click("tableRematch")
    assert (seat.text("heading"), standing(seat)) == ("Round 1 of 2", [0, 1, 2])


def test_a_click_or_the_keyboard_seats_a_pupil_and_never_stands_one_up(seat, spoken):
    begin(seat, ABC)
    sit(seat, 0)
    assert standing(seat) == [0, 1, 2]
    throw(seat, 5)
    sit(seat, 2)
    assert (standing(seat), spoken[-1]) == ([0, 1], "Sitting down: Cy.")
    seat.script.append(3)
    seat.press("Space")
    for key in ("Backtab", "Home", "Space"):
        seat.press(key)
    assert seat.game.record.scores == (8, 0, 5)
    seat.press("Return")
    sit(seat, 2)
    assert (standing(seat), seat.game.record.scores) == ([1], (8, 0, 5))
    assert seat.text("classStatus") == "Cy is already sitting. Use Stand Up if that is wrong."


@pytest.mark.parametrize("by_mouse", [True, False])
def test_stand_up_lists_those_who_sit_and_undo_gives_the_points_back(seat, by_mouse):
    begin(seat, ("A&B", "Bo", "Cy"))
    throw(seat, 5)
    button = seat.find("standUpButton")
    assert not button.isEnabled()
    sit(seat, 0, 2)
    throw(seat, 6)
    menu = button.menu()
    if by_mouse:
        seat.click("standUpButton")
        spot = menu.actionGeometry(menu.actions()[1]).center()
        QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=spot)
    else:
        button.setFocus()
        seat.press("Space")
        for key in (Qt.Key.Key_Up, Qt.Key.Key_Return):
            QTest.keyClick(menu, key)
    assert [action.text() for action in menu.actions()] == ["A&&B", "Cy"]
    assert (seat.text("remark"), seat.game.record.scores) == ("Cy is back in the round.", (5, 0, 0))
    seat.click("classUndo")
    assert seat.game.record.scores == (5, 0, 5)


def test_undo_mends_a_slip_and_a_pupil_can_come_late(seat):
    begin(seat, ABC, rounds=1)
    throw(seat, 5, 1)
    seat.press("Z", Qt.KeyboardModifier.ControlModifier)
    assert seat.text("turnTotal") == "5"
    seat.click("addPupil")
    QTest.keyClicks(seat.find("newName"), "ann")
    seat.press("Return")
    assert seat.cells("pupils") == [["Ann"], ["Bo"], ["Cy"], ["ann 2"]]


def test_a_hidden_total_is_nowhere_to_be_seen_or_heard(seat, spoken):
    begin(seat, ABC)
    seat.find("hideTotal").setChecked(True)
    throw(seat, 6, 5)
    sit(seat, 0)
    told = seat.find("pupils").model().index(0, 0).data(Qt.ItemDataRole.AccessibleTextRole)
    assert (seat.text("turnTotal"), seat.text("remark")) == ("?", "6 + 5")
    assert (told, spoken[-2]) == ("Ann, sitting, score 0", "Rolled 5.")


def test_with_no_names_and_real_dice_it_counts_the_rounds_and_adds_up(seat):
    begin(seat, (), dice=2, real=True)
    for key in "3456":
        seat.press(key)
    assert (seat.text("turnTotal"), seat.text("heading")) == ("18", "S · Round 1 of 5")
    seat.click("holdButton")
    seat.let_guard_pass()
    for key in "222211":
        seat.press(key)
    seat.let_guard_pass()
    assert seat.cells("classStandings") == [
        ["Round 1: 3 + 4 + 5 + 6 + 2 + 2 (the last player sat down when the total was 18)", "22"],
        ["Round 2: 2 + 2, then a bad roll (1+1)", "4"],
    ]
    assert seat.text("remark").startswith("Two 1s!")


def test_a_move_is_stored_before_it_is_shown_and_a_click_after_a_bust_is_ignored(launch, database):
    seat = launch(begin=False, pace=Pace.NORMAL)
    begin(seat, ABC)
    throw(seat, 4)
    seat.script.append(1)
    seat.find("rollButton").click()
    assert (stored(database)[0].round, seat.text("turnTotal")) == (2, "4")
    assert seat.text("heading") == "Round 1 of 5"
    sit(seat, 0)
    seat.press("R")
    assert stored(database)[0].moves == ((4,), (1,))


def test_moves_wait_while_the_history_is_locked(seat, database):
    begin(seat, ABC)
    with locked(database):
        throw(seat, 5, 4)
        assert seat.text("classStatus") == "Not saved yet."
    seat.session.autosave.write_queue.flush()
    assert stored(database)[0].round_total == 9


def test_it_is_in_history_and_stays_out_of_the_familys_statistics(seat, database):
    begin(seat, ODD_NAMES, rounds=1)
    throw(seat, 5)
    sit(seat, seat.game.record.names.index("<b>A&B</b>"))
    throw(seat, 1)
    assert (statistics.totals(database), seat.session.people.members(FAMILY)) == ([], [])
    seat.set_up()
    seat.menu("history")
    assert seat.cells("historyList")[0][1:4] == ["8 pupils", "<b>A&B</b>", "Greedy Pig, 1 round"]
    assert not seat.find("reviewButton").isEnabled()
    seat.click("openButton")
    assert seat.text("heading") == "<b>A&B</b> wins!"
    seat.menu("classGame")
    seat.find("group").setCurrentIndex(1)
    assert sorted(seat.cells("register")) == sorted([name] for name in ODD_NAMES)


def test_two_bust_faces_have_their_own_words_in_the_round_that_they_end(seat):
    begin(seat, ABC, dice=2)
    seat.play("3+4")
    sit(seat, 0)
    seat.begin_move("1+1")
    assert (seat.text("heading"), seat.text("remark")) == (
        "S · Round 1 of 5",
        "Two 1s! Pupils who are still standing lose their whole score.",
    )
    seat.let_guard_pass()
    assert seat.text("heading") == "K · Round 2 of 5"
    seat.begin_move("1+2")
    assert seat.text("remark") == "A 1 on the first roll! Nobody scores in this round."


def test_a_game_on_paper_keeps_the_list_for_another_day(seat):
    seat.menu("classGame")
    add_class(seat, ["Ann", "Bo"])
    seat.find("classOnPaper").setChecked(True)
    seat.click("startButton")
    assert seat.game.record.names == ()
    seat.menu("classGame")
    assert seat.cells("register") == [["Ann"], ["Bo"]]


def test_too_many_names_are_refused(seat):
    seat.menu("classGame")
    add_class(seat, ["A"] * 61)
    assert seat.text("classCount") == "61 pupils are ticked, but only 60 can play."
    assert not seat.find("startButton").isEnabled()


def test_sixty_tiles_fit_a_projector_and_show_who_stands(seat):
    begin(seat, (CLASS * 3)[:60])
    seat.window.resize(1024, 768)
    throw(seat, 5)
    sit(seat, 59)
    view = seat.find("pupils")
    tiles = [view.visualRect(view.model().index(row, 0)) for row in range(60)]
    assert all(view.viewport().rect().contains(tile) and tile.height() > 30 for tile in tiles)
    blue = near(pixels(view), felt.on_ivory(1))
    filled = [blue[t.top() : t.bottom(), t.left() : t.right()].mean() > 0.4 for t in tiles]
    assert filled == [True] * 59 + [False]
    total = seat.find("turnTotal")
    assert read_number(pixels(total).min(axis=2) > 250, total.font(), range(10)) == 5


def test_the_bust_face_is_the_black_one(seat):
    begin(seat, ABC, bust=6)
    seat.script.append(6)
    seat.click("rollButton")
    assert len(round_spots(near(pixels(seat.find("dice")), felt.BUST, 30))) == 6


def test_h_seats_everybody_and_a_tie_names_its_winners(seat):
    begin(seat, ABC, rounds=1)
    throw(seat, 5)
    seat.press("H")
    throw(seat, 1)
    assert seat.text("heading") == "Ann, Bo and Cy share the win!"


def test_pupils_with_one_first_name_differ_when_their_names_are_cut(seat):
    begin(seat, ["Christopher-Maximilian Ash", "Christopher-Maximilian Orr", *CLASS])
    seat.window.resize(600, 440)
    settle()
    view = seat.find("pupils")
    one, other = (
        pixels(view.viewport().grab(view.visualRect(view.model().index(row, 0))).toImage())
        for row in (0, 1)
    )
    assert (one != other).any(axis=2).sum() > 20


def test_a_click_between_two_real_dice_is_refused_and_loses_no_face(seat):
    begin(seat, ABC, dice=2, real=True)
    for key in "345":
        seat.press(key)
    sit(seat, 0)
    assert seat.text("classStatus").startswith("It is too late for Ann to sit")
    seat.press("6")
    assert (seat.text("turnTotal"), seat.game.record.scores) == ("18", (0, 0, 0))


def test_those_whom_the_dice_catch_turn_red(seat):
    begin(seat, ABC)
    throw(seat, 5)
    sit(seat, 1)
    seat.begin_move("1")
    view = seat.find("pupils")
    red = near(pixels(view), felt.on_ivory(0))
    tiles = [view.visualRect(view.model().index(row, 0)) for row in range(3)]
    filled = [red[t.top() : t.bottom(), t.left() : t.right()].mean() > 0.4 for t in tiles]
    assert filled == [True, False, True]


def test_play_again_keeps_real_dice(seat):
    begin(seat, ABC, rounds=1, real=True)
    seat.press("1")
    seat.let_guard_pass()
    seat.click("tableRematch")
    assert seat.find("faceButton1").isVisible()


def test_a_game_on_paper_takes_no_late_pupil(seat):
    begin(seat, ())
    assert not seat.find("addPupil").isEnabled()


def test_a_file_from_outside_waits_for_a_list_that_is_being_typed(seat, tmp_path):
    write_game(game("5"), tmp_path / "a.pig")
    seat.menu("classGame")
    seat.click("newClassButton")
    paste_list(seat, "Ann")
    seat.window.open_file(tmp_path / "a.pig")
    assert seat.dialog.objectName() == "listDialog"
    seat.press("Escape")
    wait_until(lambda: seat.game.record == game("5"), 5)
