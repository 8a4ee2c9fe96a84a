"""The Classroom page: one choice of class, and the ways in."""

from contextlib import closing

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication, QMenu

from pig_qt.classroom.home_card import BOARD
from pig_qt.classroom.page import Tab
from pig_qt.classroom.part import Part
from pig_qt.game.people import Group, new_id
from tests.support.classroom import add_class, begin, choose_class, edit_class, throw
from tests.support.phones import Party
from tests.support.pictures import near, pixels


def part_in_view(seat):
    return [part.objectName() for part in seat.page.findChildren(Part) if part.isVisible()]


def enrol(seat, title, *names):
    seat.session.people.enrol(names, Group(new_id(), title))


def test_each_action_opens_its_part_and_no_other_is_built(seat):
    seat.menu("lab")
    assert [part.objectName() for part in seat.page.findChildren(Part)] == ["simulatePart"]
    seat.menu("classGame")
    assert part_in_view(seat) == ["playPart"]
    seat.press("Tab", Qt.KeyboardModifier.ControlModifier)
    assert part_in_view(seat) == ["resultsPart"]
    menus = seat.window.menuBar().findChildren(QMenu)
    assert any(seat.action("classroom") in menu.actions() for menu in menus)


def test_after_a_game_the_classroom_opens_on_its_results(seat):
    begin(seat, ["Ann", "Bo"], rounds=1)
    throw(seat, 5)
    seat.menu("classroom")
    assert (seat.dialog, part_in_view(seat)) == (None, ["playPart"])
    seat.press("Escape")
    throw(seat, 1)
    seat.menu("classroom")
    assert part_in_view(seat) == ["resultsPart"]


def test_start_asks_before_it_leaves_a_game_and_cancel_keeps_the_form(seat):
    begin(seat, ["Ann", "Bo"])
    throw(seat, 5)
    seat.menu("classroom")
    seat.click_row("register", 0)
    seat.click("startButton")
    assert "Class 1 · Greedy Pig" in seat.message()
    seat.answer("Cancel")
    assert seat.game.record.names == ("Ann", "Bo")
    seat.click("startButton")
    seat.answer("New Game")
    assert (seat.page, seat.game.record.names) == (None, ("Bo",))


@pytest.mark.parametrize(("typed", "shown"), [(None, 2), (7, 7)])
def test_a_class_brings_its_last_rules_unless_the_teacher_chose_others(seat, typed, shown):
    for name, rounds in (("Ann", 2), ("Bo", 3)):
        begin(seat, [name], rounds=rounds)
        throw(seat, 5)
    seat.menu("classGame")
    if typed:
        seat.find("classRounds").setValue(typed)
    choose_class(seat, "Class 1")
    assert (seat.cells("register"), seat.find("classRounds").value()) == ([["Ann"]], shown)


def test_the_question_before_leaving_a_game_names_its_players(seat):
    seat.set_up(("Ann", "Bo"))
    seat.play("5")
    seat.menu("classroom")
    add_class(seat, ["Uma"])
    seat.click("startButton")
    assert "Pig, to 100 · Ann, Bo" in seat.message()


def test_the_mouse_wheel_does_not_change_the_class(seat):
    enrol(seat, "7A", "Ann")
    seat.menu("classroom")
    box, spot = seat.find("group"), QPoint(5, 5)
    keys = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
    notch = QWheelEvent(
        spot, spot, QPoint(), QPoint(0, -120), *keys, Qt.ScrollPhase.NoScrollPhase, False
    )
    QApplication.sendEvent(box, notch)
    assert box.currentText() == "No class"


def test_choosing_another_class_closes_the_game_and_play_offers_to_continue_it(seat):
    enrol(seat, "8A", "Uma")
    begin(seat, ["Ann", "Bo"], rounds=1)
    throw(seat, 5)
    seat.menu("classroom")
    choose_class(seat, "8A")
    assert (seat.game.record, seat.find("continueGameButton").isVisible()) == (None, False)
    choose_class(seat, "Class 1")
    assert seat.text("unfinishedGame").startswith("This class has an unfinished game")
    seat.click("continueGameButton")
    assert (seat.page, seat.game.record.round_total) == (None, 5)
    assert seat.text("playingClass") == "Class 1"
    assert seat.window.windowTitle() == "Class 1 · Greedy Pig, 1 round"
    throw(seat, 1)
    seat.menu("classGame")
    assert not seat.find("continueGameButton").isVisible()


def test_two_classes_cannot_have_the_same_name(seat):
    enrol(seat, "7b", "Ann")
    seat.menu("classroom")
    add_class(seat, ["Bo"], "7B")
    assert "There is already a class called “7b”" in seat.message()
    seat.answer("OK")
    seat.find("className").setText("8a")
    seat.click("addListButton")
    seat.click("editClassButton")
    seat.click("renameClassButton")
    seat.find("newName").setText("7b")
    seat.press("Return")
    assert "There is already a class called “7b”" in seat.message()
    seat.answer("OK")
    seat.find("newName").setText("8A")
    seat.press("Return")
    assert [each.name for each in seat.session.people.classes] == ["7b", "8A"]


def test_without_a_class_the_tabs_say_what_to_do(seat):
    seat.menu("classroom")
    assert not seat.find("register").isVisible()
    assert "press New Class" in seat.text("classCount")
    enrol(seat, "7A", "Ann")
    seat.find("classroomParts").setCurrentIndex(Tab.RESULTS)
    assert seat.text("noResults").startswith("Choose a class")
    choose_class(seat, "7A")
    assert seat.text("noResults").startswith("The scores appear here")
    seat.menu("classGame")
    assert seat.find("register").isVisible()


def test_a_card_stays_selected_while_its_dice_are_in_use(seat):
    seat.menu("classroom")
    seat.find("classRounds").setValue(3)
    assert [seat.find(f"{card}Preset").isChecked() for card in ("greedy", "skunk")] == [True, False]


@pytest.mark.parametrize("size", [(640, 480), (1100, 720)])
def test_no_confetti_stays_on_the_text_of_a_class_game(seat, size):
    seat.window.resize(*size)
    begin(seat, ["Ann", "Bo"], rounds=1)
    throw(seat, 5, "hold", 1)
    stage, words = seat.find("stage"), seat.find("remark").geometry()
    with_confetti = stage.grab(words).toImage()
    seat.find("confetti").hide()
    assert stage.grab(words).toImage() == with_confetti


def test_the_home_screen_has_a_card_while_there_is_a_class(seat):
    seat.menu("classroom")
    seat.press("Escape")
    assert not seat.find("classroomButton").isVisible()
    seat.menu("classroom")
    add_class(seat, ["Ann"], "7A")
    seat.press("Escape")
    assert 0.05 < near(pixels(seat.find("classroomButton")), BOARD).mean() < 0.3
    seat.click("classroomButton")
    assert seat.cells("register") == [["Ann"]]
    seat.click("editClassButton")
    seat.click("deleteClassButton")
    seat.answer("Delete")
    assert (seat.find("group").currentText(), seat.cells("register")) == ("No class", [])
    seat.press("Escape")
    assert not seat.find("classroomButton").isVisible()


def test_changes_to_a_class_show_in_the_classroom(seat):
    enrol(seat, "7A", "Ann", "Bo")
    edit_class(seat, "7A")
    seat.click("deletePersonButton")
    seat.answer("Delete")
    seat.click("renameClassButton")
    seat.find("newName").setText("<b>A&B</b>")
    seat.press("Return")
    assert seat.page.windowTitle() == "<b>A&B</b>"
    seat.press("Escape")
    assert (seat.find("group").currentText(), seat.cells("register")) == ("<b>A&B</b>", [["Bo"]])


def test_after_a_restart_invite_phones_does_not_choose_the_last_class(launch, seat):
    begin(seat, ["Ann", "Bo"], rounds=1)
    throw(seat, 1)
    seat.close()
    with closing(Party(again := launch())) as party:
        again.menu("classGame")
        assert not again.find("startButton").isEnabled()
        again.click("inviteButton")
        again.press("Escape")
        stranger = party.guest()
        assert (stranger.take("Uma", "join"), stranger.picture["players"]) == ("notYet", [])
        assert again.find("group").currentText() == "No class"


def test_phones_come_back_to_the_register_after_a_look_at_new_game(seat):
    enrol(seat, "7A", "Ann", "Bo")
    seat.menu("classroom")
    choose_class(seat, "7A")
    with closing(Party(seat)) as party:
        party.invite()
        seat.find("classroomParts").setCurrentIndex(Tab.SIMULATE)
        seat.menu("newGame")
        seat.press("Escape")
        seat.menu("classGame")
        seat.click_row("register", 0)
        assert [each["name"] for each in party.guest().picture["players"]] == ["Bo"]
