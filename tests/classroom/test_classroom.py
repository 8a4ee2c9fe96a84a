"""The Classroom page: one choice of class, and the ways in."""

from contextlib import closing

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu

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
