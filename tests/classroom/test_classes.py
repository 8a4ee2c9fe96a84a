"""Classes, their lists and their leagues."""

import json
import shutil

from PySide6.QtCore import QSettings

from pig_qt.game.people import FAMILY
from tests.support.classroom import (
    add_class,
    begin,
    choose_class,
    edit_class,
    paste_list,
    sit,
    throw,
)
from tests.support.desktop import ROOT
from tests.support.disk import stored, traces
from tests.support.games import game
from tests.support.strategies import open_strategies, paste


def test_choose_a_class_untick_who_is_absent_and_play(launch):
    seat = launch(begin=False)
    seat.menu("classGame")
    add_class(seat, ["Ann", "Bo", "Cy"], "7A")
    add_class(seat, ["Ann", "Di"], "7B")
    choose_class(seat, "7A")
    seat.click_row("register", 1)
    seat.click("startButton")
    assert seat.game.record.names == ("Ann", "Cy")
    seat.click("addPupil")
    seat.choose("suggestions", "Bo")
    seat.press("Return")
    throw(seat, 5)
    seat.close()
    seat = launch()
    assert seat.game.record.names == ("Ann", "Cy", "Bo")
    seat.menu("classGame")
    assert (seat.find("group").currentText(), seat.cells("register")) == ("No class", [])
    choose_class(seat, "7A")
    assert seat.text("classCount").startswith("3 pupils")
    assert seat.session.people.members(FAMILY) == []


def test_a_list_that_comes_again_adds_only_the_newcomers(seat):
    begin(seat, ["Sam", "Sam", "Bo"])
    edit_class(seat)
    seat.click("addPupilsButton")
    paste_list(seat, "Sam\nbo\nSam\nCy")
    seat.click("addListButton")
    assert seat.cells("peopleList") == [["Bo"], ["Cy"], ["Sam"], ["Sam"]]


def test_a_class_keeps_its_games_and_its_league_and_is_deleted_whole(seat, database):
    for name in ("Quentin", "Rosalind"):
        begin(seat, [name], rounds=1)
        throw(seat, 5)
        sit(seat, 0)
        open_strategies(seat)
        assert [row[:2] for row in seat.cells("leagueEntries")] == [[name, ""], ["", ""]]
        paste(seat, f"{name}'s plan,20")
        seat.press("Escape")
    edit_class(seat)
    seat.click("deleteClassButton")
    assert seat.message().startswith("Delete Class 2? Pig will delete this class, its 1 pupil and")
    seat.answer("Delete")
    seat.press("Escape")
    assert traces(seat, "Rosalind") == []
    assert [each.names for each in stored(database)] == [("Quentin",)]
    open_strategies(seat)
    choose_class(seat, "Class 1")
    assert seat.cells("leagueEntries")[-2][:2] == ["Quentin's plan", "20"]


def test_the_list_the_league_and_the_coach_of_old_settings_go_to_the_people_once(launch, tmp_path):
    folder = shutil.copytree(ROOT / "tests/fixtures/format-3", tmp_path / "old")
    old = QSettings(str(folder / "settings.ini"), QSettings.Format.IniFormat)
    pasted = "Name\n1. Ada\n2. Bo\n3. Cy\n4. Di"
    old.setValue("class_setup", json.dumps({"rules": {"rounds": 3}, "pasted": pasted}))
    old.setValue("league", json.dumps([["Ada", "20"]]))
    old.setValue("coach", "true")
    old.setValue("version", 2)
    old.sync()
    for _ in range(2):
        seat = launch(folder, begin=False)
        seat.menu("classGame")
        seat.find("group").setCurrentIndex(1)
        assert seat.cells("register") == [["Ada"], ["Bo"], ["Cy"], ["Di"]]
        assert (seat.find("classRounds").value(), seat.find("group").count()) == (3, 2)
        seat.press("Escape")
        open_strategies(seat)
        assert seat.cells("leagueEntries")[0][:2] == ["Ada", "20"]
        assert (seat.person("Zoë").help, traces(seat, "4. Di")) == ("coach", [])
        seat.close()


def test_a_late_pupil_who_has_a_namesake_is_no_third_person(seat):
    seat.menu("classGame")
    add_class(seat, ["Sam", "Sam", "Bo"])
    seat.click_row("register", 2)
    seat.click("startButton")
    seat.click("addPupil")
    seat.find("newName").setText("sam")
    seat.press("Return")
    game = seat.game.record
    assert {p.person for p in game.players} == {
        p.id for p in seat.session.people.members(game.group)
    }
    assert game.names == ("Bo", "Sam", "Sam 2")


def test_deleting_a_pupil_takes_their_league_entry_and_leaves_a_namesake_elsewhere(seat, database):
    seat.start(game("5", names=("Zoë", "Al"), marks=["practice"]))
    seat.play("4")
    begin(seat, ["Quentin", "Zoë"])
    open_strategies(seat)
    paste(seat, "Quentin,20\nAl,25")
    seat.press("Escape")
    edit_class(seat)
    for _ in range(2):
        seat.click("deletePersonButton")
        seat.answer("Delete")
    assert (traces(seat, "Quentin"), stored(database)[0].players[0].name) == ([], "Zoë")
