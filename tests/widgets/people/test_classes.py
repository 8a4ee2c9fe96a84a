"""Classes, their lists and their leagues."""

import json
import shutil

from PySide6.QtCore import QSettings

from pig_qt.game.people import FAMILY
from tests.support.classroom import add_class, begin, paste_list, sit, throw
from tests.support.desktop import ROOT
from tests.support.disk import stored, traces
from tests.support.games import game
from tests.support.lab import LEAGUE, open_lab, paste

REGISTER = "Name\tGender\tSEN\nAda Kim\tF\t\nAda Lee\tF\tEHCP\nBo Lind\tM\tADHD"


def new_class(seat, text):
    seat.menu("classGame")
    seat.click("newClassButton")
    paste_list(seat, text)


def choose_class(seat, title):
    seat.find("group").setCurrentText(title)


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
    seat.answer("New Game")
    assert (seat.find("group").currentText(), len(seat.cells("register"))) == ("7A", 3)
    assert seat.text("classCount").startswith("3 pupils")
    assert seat.session.people.members(FAMILY) == []


def test_only_the_chosen_cells_are_ever_stored(seat):
    new_class(seat, REGISTER)
    seat.click("firstNames")
    assert [row[0] for row in seat.cells("listPreview")] == ["Ada K.", "Ada L.", "Bo"]
    seat.click("addListButton")
    seat.click("startButton")
    throw(seat, 5)
    assert [traces(seat, word) for word in ("ADHD", "EHCP", "Lind")] == [[], [], []]
    assert traces(seat, "Ada K.")


def test_where_no_column_is_clearly_the_name_the_teacher_chooses(seat):
    new_class(seat, "Pat Kim\tAda Kim\nAl Lind\tBo Lind")
    assert seat.text("listMessage") == "No column is clearly the name. Choose it below."
    assert not seat.find("addListButton").isEnabled()
    seat.choose("nameColumn", 1)
    seat.click("addListButton")
    assert seat.cells("register") == [["Ada Kim"], ["Bo Lind"]]


def test_a_bad_row_is_marked_and_a_doubtful_one_can_be_ticked(seat):
    new_class(seat, f"Class Act\nAda\n{'x' * 41}\nB\ufdd0o{' ' * 70_000}\nCy")
    notes = [row[1] for row in seat.cells("listPreview")]
    assert notes == [
        "This looks like a title.",
        "",
        "Row 3 needs a name, of 1 to 40 characters.",
        "",
        "",
    ]
    for row in (0, 2, 4):
        seat.click_row("listPreview", row)
    seat.click("addListButton")
    assert seat.cells("register") == [["Ada"], ["Bo"], ["Class Act"]]


def test_a_list_that_comes_again_adds_only_the_newcomers(seat):
    begin(seat, ["Sam", "Sam", "Bo"])
    seat.menu("people")
    seat.click("addPupilsButton")
    paste_list(seat, "Sam\nbo\nSam\nCy")
    seat.click("addListButton")
    assert seat.cells("peopleList") == [["Bo"], ["Cy"], ["Sam"], ["Sam"]]


def test_an_answer_that_was_sent_twice_is_pointed_out_and_the_later_one_offered(seat):
    open_lab(seat, LEAGUE)
    paste(seat, "Time,Name,Hold at,Why\n9:00,Ada,12,secret\n9:01,Bo,25\n9:02,Ada,22", confirm=False)
    assert seat.text("listMessage") == "Here twice or more: Ada."
    seat.find("laterAnswers").click()
    seat.click("addListButton")
    assert [row[:2] for row in seat.cells("leagueEntries")] == [
        ["Bo", "25"],
        ["Ada", "22"],
        ["", ""],
    ]
    assert traces(seat, "secret") == []


def test_a_class_keeps_its_games_and_its_league_and_is_deleted_whole(seat, database):
    for name in ("Quentin", "Rosalind"):
        begin(seat, [name], rounds=1)
        throw(seat, 5)
        sit(seat, 0)
        open_lab(seat, LEAGUE)
        assert len(seat.cells("leagueEntries")) == 1
        paste(seat, f"{name}'s plan,20")
        seat.press("Escape")
    seat.menu("people")
    seat.click("deleteClassButton")
    assert seat.message().startswith("Delete Class 2? Its 1 pupil and its league go with it.")
    seat.answer("Delete")
    seat.press("Escape")
    assert traces(seat, "Rosalind") == []
    assert [each.names for each in stored(database)] == [("Quentin",)]
    open_lab(seat, LEAGUE)
    choose_class(seat, "Class 1")
    assert seat.cells("leagueEntries")[0][:2] == ["Quentin's plan", "20"]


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
        assert seat.cells("register") == [["Ada"], ["Bo"], ["Cy"], ["Di"]]
        assert (seat.find("classRounds").value(), seat.find("group").count()) == (3, 1)
        seat.press("Escape")
        open_lab(seat, LEAGUE)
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
    open_lab(seat, LEAGUE)
    paste(seat, "Quentin,20\nAl,25")
    seat.press("Escape")
    seat.menu("people")
    for _ in range(2):
        seat.click("deletePersonButton")
        seat.answer("Delete")
    assert (traces(seat, "Quentin"), stored(database)[0].players[0].name) == ([], "Zoë")


def test_a_class_is_named_after_its_file(seat, tmp_path):
    (tmp_path / "8B.csv").write_text("Name\nAda\nBo\n")
    seat.menu("classGame")
    seat.click("newClassButton")
    seat.click("openListButton")
    seat.pick_file(tmp_path / "8B.csv")
    seat.click("addListButton")
    assert seat.find("group").currentText() == "8B"
