"""After a delete, no file of the data folder has the name."""

import json
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest
from PySide6.QtWidgets import QCheckBox

from pig_qt.classroom.strategies.entries import LeagueEntries
from pig_qt.game.people import FAMILY, Group, LeagueRow
from pig_qt.storage import database as database_module
from pig_qt.storage import listing, write_game
from pig_qt.storage.errors import HistoryError
from pig_qt.storage.lists.league import LeagueEntry
from tests.support.classroom import choose_class, edit_class, sit, throw
from tests.support.disk import traces
from tests.support.games import game
from tests.support.players import open_player
from tests.support.released import add_class_game, class_list, old_history, released_folder

CLASS = 7


def enrol(seat, *names, league=()):
    """Make a class whose league has entries of these names. Return the pupils."""
    people = seat.session.people
    people.enrol(names, Group(CLASS, "7A"))
    entries = LeagueEntries(people, seat.window)
    entries.open(CLASS)
    entries.add([LeagueEntry(name, 20 + number) for number, name in enumerate(league)])
    return people.members(CLASS)


def league_names(seat, group=CLASS):
    return [row.name for row in seat.session.people.group(group).league]


def ask_to_delete(seat, person):
    """Open the question. Return whether each of its check boxes is ticked."""
    if person.group == FAMILY:
        open_player(seat, person.name)
    else:
        edit_class(seat, seat.session.people.title(person.group))
        rows = seat.find("peopleList")
        rows.choose([each.id for each in rows.model().people].index(person.id))
    seat.click("deletePersonButton")
    return [box.isChecked() for box in seat.dialog.findChildren(QCheckBox) if box.isVisible()]


def rows_in(seat, query):
    with seat.session.database.reading() as db:
        return db.execute(query).fetchall()


def rename(seat, person, name):
    seat.session.people.edit(renamed := replace(person, name=name))
    return renamed


@pytest.mark.parametrize(
    "entry",
    ["ZOË  QUILL", "Zoe Quill", "Quill, Zoë", "Zoe Q.", "Quill", "Zoë Quil", "Team Quill's plan"],
)
def test_a_league_entry_goes_however_the_name_was_spelt(launch, entry):
    seat = launch(begin=False)
    others = ["Zoë Lee", "The Owls", "Lee and Co"]
    pupil, _ = enrol(seat, "Zoë Quill", "Zoë Lee", league=[entry, *others])
    ask_to_delete(seat, pupil)
    seat.answer("Delete")
    seat.press("Escape")
    assert league_names(seat) == others
    assert traces(seat, entry) == traces(seat, "Zoë Quil") == []
    seat.close()
    assert league_names(launch(begin=False)) == others


def test_a_league_entry_follows_a_rename_and_a_merge_over_restarts(launch):
    seat = launch(begin=False)
    typo, other = enrol(seat, "Qwentin", "Rosalind", league=["qwentin", "The Owls"])
    renamed = rename(seat, typo, "Quentin")
    seat.close()
    seat = launch(begin=False)
    assert league_names(seat) == ["Quentin", "The Owls"]
    seat.session.people.merge(renamed, other)
    seat.close()
    seat = launch(begin=False)
    assert seat.session.people.group(CLASS).league[0] == (("Rosalind", "20", "", "", ""), other.id)
    seat.session.people.delete(other)
    assert [traces(seat, name) for name in ("Qwentin", "Quentin", "Rosalind")] == [[], [], []]
    assert league_names(seat) == ["The Owls"]


def test_an_entry_that_was_typed_before_its_pupil_came_follows_them(seat):
    enrol(seat, league=["Ros"])
    seat.session.people.keep([late := seat.session.people.newcomer("Ros", CLASS)])
    rename(seat, late, "Rosalind")
    assert league_names(seat) == ["Rosalind"]


def test_of_two_pupils_with_one_name_each_has_their_own_entry(seat):
    first, _ = enrol(seat, "Sam", "Sam", league=["Sam", "Sam"])
    seat.session.people.delete(first)
    assert [row.cells[:2] for row in seat.session.people.group(CLASS).league] == [("Sam", "21")]


def test_an_entry_keeps_its_pupil_and_its_name_cannot_be_changed(seat):
    pupils = enrol(seat, "Sam", "Sam", league=["sam", "sam"])
    entries = LeagueEntries(seat.session.people, seat.window)
    entries.open(CLASS)
    assert not entries.setData(entries.index(0, 0), "The Owls")
    entries.setData(entries.index(1, 1), "30")
    league = seat.session.people.group(CLASS).league
    assert [row.person for row in league] == [pupil.id for pupil in pupils]


def test_undo_in_an_open_league_does_not_bring_a_deleted_name_back(seat):
    (pupil,) = enrol(seat, "Quentin", league=["Quentin"])
    entries = LeagueEntries(seat.session.people, seat.window)
    entries.open(CLASS)
    entries.clear()
    seat.session.people.delete(pupil)
    entries.undo()
    assert (entries.empty, traces(seat, "Quentin")) == (True, [])


def test_the_question_names_the_entries_and_damaged_copies_that_go_too(seat):
    enrol(seat, "Quentin", league=["Team Quentin", "The Owls"])
    rows = (LeagueRow((name, "9", "", "", "")) for name in ("quentin", "The Bats"))
    seat.session.people.keep(groups=[Group(FAMILY, league=tuple(rows))])
    for name, text in (("a.sqlite", ""), ("a.sqlite-wal", " Quentin "), ("b.sqlite", "Rosalind")):
        (seat.folder / f"history-damaged-{name}").write_text(f"rubbish{text}rubbish")
    edit_class(seat, "7A")
    seat.click("deletePersonButton")
    assert "Their strategies will be deleted too: quentin (Family)." in seat.message()
    seat.answer("Delete")
    assert (traces(seat, "Quentin"), league_names(seat, FAMILY)) == ([], ["The Bats"])
    assert [path.name for path in seat.folder.glob("*damaged*")] == ["history-damaged-b.sqlite"]


@pytest.mark.parametrize("whole_class", [False, True])
def test_nothing_that_an_older_pig_or_a_kill_left_behind_has_the_name(
    launch, tmp_path, whole_class
):
    folder = released_folder(
        3,
        tmp_path / "data",
        class_setup=class_list("Quentin\nXi"),
        league=[["Quentin", "20"]],
        recent_files=["/games/Quentin vs Xi.pig", "/games/final.pig"],
    )
    with old_history(folder) as db:
        for _ in range(300):
            add_class_game(db, "Quentin, Xi", ", ".join(["5"] * 200), played=1)
        db.commit()
        db.execute("DELETE FROM class_games WHERE played = 1")
        add_class_game(db, "Quentin, Xi", "5")
        add_class_game(db, "Xi", "join Quentin, damaged")
    assert (folder / "history.sqlite").read_bytes().count(b"Quentin") > 100
    for name in (".pig-0123456789ab.part", ".pig-0123456789ab.part-journal"):
        shutil.copy(folder / "history.sqlite", folder / name)
    shutil.copy(folder / "settings.ini", folder / "settings.ini.aBcDeF")
    for name in ("pig-errors.log", "pig-errors.log.1", "QtProject.conf"):
        (folder / name).write_text("Quentin")
    seat = launch(begin=False)
    people, settings = seat.session.people, seat.session.settings
    settings.invitation = json.dumps(["code", "", 1, False, False, [], [[9, "Quentin", "hen", 0]]])
    if whole_class:
        people.delete_class(settings.class_setup.group)
    else:
        people.delete(people.named("Quentin", settings.class_setup.group))
    assert traces(seat, "Quentin") == []
    assert [path.name for path in settings.recent_files] == ["final.pig"]


@pytest.mark.parametrize(
    ("name", "file"),
    [
        ("Zoë", "Zoe vs Al.pig"),
        ("Wolfeschlegelstein", "Wolfeschlege vs Al.pig"),
        ("Quentin Blake", "quentinWins.pig"),
        ("张伟", "张伟对李娜.pig"),
        ("Bo", "Bo/final.pig"),
    ],
)
@pytest.mark.parametrize("renamed_first", [False, True])
def test_open_recent_forgets_the_files_that_are_named_after_them(
    seat, tmp_path, name, file, renamed_first
):
    seat.give(name)
    other = tmp_path.parent / "Bob and Al.pig"
    seat.session.settings.recent_files = (tmp_path.parent / file, other)
    person = seat.person(name)
    seat.session.people.delete(rename(seat, person, "Xyzzy") if renamed_first else person)
    assert seat.session.settings.recent_files == (other,)


def test_a_copy_of_a_file_loses_a_numbered_name_too(seat, tmp_path):
    write_game(game("5", names=("Quentin", "Quentin", "Al")), tmp_path / "a.pig")
    seat.window.open_file(tmp_path / "a.pig")
    seat.play("4")
    seat.session.loader.close_game()
    seat.give("Quentin")
    seat.session.people.delete(seat.person("Quentin"))
    assert traces(seat, "Quentin") == []


def test_traces_that_another_program_held_on_to_go_at_the_next_start(launch, monkeypatch):
    monkeypatch.setattr(database_module, "PATIENCE", 0.01)
    seat = launch(begin=False)
    (pupil,) = enrol(seat, "Quentin")
    with closing(sqlite3.connect(seat.session.database.path, isolation_level=None)) as other:
        other.execute("BEGIN")
        other.execute("SELECT * FROM people").fetchall()
        seat.session.people.delete(pupil)
        seat.close()
        other.execute("COMMIT")
        assert b"Quentin" in (seat.folder / "history.sqlite-wal").read_bytes()
        assert traces(launch(), "Quentin") == []


def test_a_delete_that_fails_at_the_commit_changes_nothing(seat):
    (pupil,) = enrol(seat, "Quentin", league=["Quentin"])
    (copy := seat.folder / "history-version-3.sqlite").touch()
    with seat.session.database.writing() as db:
        db.execute("CREATE TABLE pin (person REFERENCES people DEFERRABLE INITIALLY DEFERRED)")
        db.execute("INSERT INTO pin VALUES (?)", (pupil.id,))
    with pytest.raises(HistoryError):
        seat.session.people.delete(pupil)
    assert (league_names(seat), seat.session.people.members(CLASS)) == (["Quentin"], [pupil])
    assert copy.exists()


@pytest.mark.parametrize("from_file", [False, True])
def test_play_again_leaves_deleted_pupils_out(seat, database, tmp_path, from_file):
    pupils = enrol(seat, "Al", "Bo", "Cy", "Di")
    seat.menu("classGame")
    choose_class(seat, "7A")
    seat.find("classRounds").setValue(1)
    seat.click("startButton")
    throw(seat, 5)
    sit(seat, 0, 1, 2, 3)
    throw(seat, 1)
    for pupil in pupils[1:3]:
        seat.session.people.delete(pupil)
    seat.menu("home")
    assert seat.find("againButton").accessibleDescription() == "Al, Di"
    seat.session.loader.open_stored(listing.find(database)[0])
    assert seat.game.record.names == ("Al", "?", "? 2", "Di")
    if from_file:
        write_game(seat.game.record, tmp_path / "a.pig")
        seat.window.open_file(tmp_path / "a.pig")
    seat.menu("rematch")
    assert seat.game.record.names == ("Al", "Di")


def test_a_file_that_cannot_be_removed_is_named_and_does_not_block_the_delete(seat):
    (pupil,) = enrol(seat, "Quentin")
    (seat.folder / "pig-errors.log.d").mkdir()
    (seat.folder / "QtProject.conf").write_text("Quentin")
    ask_to_delete(seat, pupil)
    seat.answer("Delete")
    assert "pig-errors.log.d" in seat.message()
    assert traces(seat, "Quentin") == []


@pytest.mark.parametrize("name", ["Ed", "Al", "Tim", "Sam"])
def test_only_a_damaged_history_that_has_the_name_is_ticked(seat, name):
    enrol(seat, "Samantha")
    seat.session.database.back_up(before := seat.folder / "history-damaged-1.sqlite")
    seat.give(name)
    seat.session.database.back_up(seat.folder / "history-damaged-2.sqlite")
    assert ask_to_delete(seat, seat.person(name)) == [False, True]
    seat.answer("Delete")
    assert list(seat.folder.glob("*damaged*.sqlite")) == [before]


@pytest.mark.parametrize("tick", [False, True])
@pytest.mark.parametrize(
    ("names", "entry"),
    [(("Marian", "Maria Kim", "Maria Lee"), "Maria"), (("Zoë Quill", "Zoë Lee"), "Zoë")],
)
def test_an_entry_that_may_be_another_pupils_goes_only_if_it_is_ticked(seat, names, entry, tick):
    assert ask_to_delete(seat, enrol(seat, *names, league=[entry])[0]) == [False]
    seat.find("deleteEntry").setChecked(tick)
    seat.answer("Delete")
    assert league_names(seat) == ([] if tick else [entry])


def test_a_rename_changes_an_entry_that_was_typed_as_a_short_name(seat):
    (pupil,) = enrol(seat, "Hope Smith", league=["Hope"])
    renamed = rename(seat, pupil, "Hope Smyth")
    assert league_names(seat) == ["Hope Smyth"]
    seat.session.people.delete(renamed)
    assert league_names(seat) == []


def test_a_whole_name_goes_from_the_league_of_another_class(seat):
    (pupil,) = enrol(seat, "Quentin Blake")
    rows = tuple(LeagueRow((name, "9", "", "", "")) for name in ("Quentin Blake", "Blake"))
    seat.session.people.keep(groups=[Group(8, "7B", rows)])
    seat.session.people.delete(pupil)
    assert league_names(seat, 8) == ["Blake"]


def test_a_family_member_is_not_taken_out_of_a_damaged_class_game(launch, tmp_path):
    with old_history(released_folder(3, tmp_path / "data")) as db:
        add_class_game(db, "Xi, Yu, Sam", "5, damaged")
    seat = launch(begin=False)
    seat.give("Sam")
    seat.session.people.delete(seat.person("Sam"))
    assert len(rows_in(seat, "SELECT 1 FROM moves WHERE turns LIKE '%Yu_Sam%'")) == 1


@pytest.mark.parametrize(("name", "games"), [("Sam", 1), ("Sam 2", 0)])
def test_the_question_knows_of_the_games_from_files_that_lose_a_name(seat, tmp_path, name, games):
    write_game(game("5", names=(name, "Al")), tmp_path / "a.pig")
    seat.window.open_file(tmp_path / "a.pig")
    seat.play("4")
    seat.session.loader.close_game()
    seat.give("Sam")
    ask_to_delete(seat, seat.person("Sam"))
    assert ("will stay in History" in seat.message()) == bool(games)
    seat.answer("Delete")
    assert len(rows_in(seat, "SELECT 1 FROM seats WHERE name = '?'")) == games


def test_open_recent_ignores_the_name_of_the_home_folder(seat, tmp_path, monkeypatch):
    home = tmp_path / "mark"
    monkeypatch.setattr("pathlib.Path.home", lambda: home)
    seat.give("Mark Lee")
    seat.session.settings.recent_files = (home / "games/final.pig", home / "Mark vs Al.pig")
    seat.session.people.delete(seat.person("Mark Lee"))
    assert seat.session.settings.recent_files == (home / "games/final.pig",)
