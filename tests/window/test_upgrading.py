"""The first start on the data folder of an earlier release."""

import sqlite3
from contextlib import closing

import pytest

from pig_qt.game import ClassRules, Rules
from pig_qt.game.people import FAMILY
from pig_qt.models.setup import SeatSetup, Setup
from pig_qt.storage import database as database_module
from pig_qt.storage import migration
from tests.support.classroom import begin
from tests.support.disk import locked, stored
from tests.support.released import add_class_game, class_list, old_history, released_folder
from tests.support.seat import ring, settle


def pupils(seat):
    people = seat.session.people
    return sorted(each.name for each in people.members(seat.session.settings.class_setup.group))


def test_every_pupil_of_the_class_list_comes_over(launch, tmp_path):
    names = ["Asma Khan", "Lorenzo Medici", "Smith, John", "Smith, Mary", "Tom Page"]
    released_folder(3, tmp_path / "data", class_setup=class_list("\n".join(names)))
    for _ in range(2):
        seat = launch(begin=False)
        seat.menu("classGame")
        seat.choose("group", str(seat.session.settings.class_setup.group))
        assert seat.cells("register") == [[name] for name in names]
        setup = seat.session.settings.class_setup
        assert (setup.rules, setup.real_dice) == (ClassRules(3, 2, 6), True)
        seat.close()


def test_two_pupils_of_one_name_who_have_played_are_still_two(launch, tmp_path):
    folder = released_folder(3, tmp_path / "data", class_setup=class_list("Sam\nSam\nXi\nYo"))
    with old_history(folder) as db:
        add_class_game(db, "Sam, Sam 2, Xi", "5")
    assert pupils(launch()) == ["Sam", "Sam 2", "Xi", "Yo"]


def test_the_last_table_comes_over_whole(launch, tmp_path):
    setup = {
        "rules": {"players": 3, "target": 50, "variant": "pig", "finish_round": True},
        "names": ["Zoë", "", "Rex", "Unused"],
        "kinds": ["human", "human", "sharp", "human"],
        "colours": [7, 6, 5, 4, 3, 2, 1, 0],
        "head_starts": [0, 9, 0, 0],
        "real_dice": True,
        "match": 2,
    }
    released_folder(3, tmp_path / "data", setup=setup)
    assert launch().session.settings.setup == Setup(
        Rules(3, 50, finish_round=True),
        (
            SeatSetup("Zoë", colour=7),
            SeatSetup(colour=6, head_start=9),
            SeatSetup("Rex", "sharp", 5),
        ),
        real_dice=True,
        match=2,
    )


def test_a_league_without_a_class_list_comes_over(launch, tmp_path):
    entry = ("Team", "21", "", "8", "71")
    released_folder(3, tmp_path / "data", league=[entry])
    launch().close()
    assert [row.cells for row in launch().session.people.group(FAMILY).league] == [entry]


@pytest.mark.parametrize("version", [1, 3, 4])
def test_a_damaged_history_is_reported_and_players_are_kept_in_the_new_one(
    launch, tmp_path, version
):
    folder = released_folder(version, tmp_path / "data")
    (folder / "history.sqlite").write_bytes(b"rubbish" * 999)
    seat = launch()
    (aside,) = folder.glob("history-damaged-*.sqlite")
    assert str(aside) in seat.text("notice")
    seat.set_up(("Ann", "Cy"))
    assert seat.person("Ann")


def test_the_class_list_outlasts_a_damaged_history(launch, tmp_path):
    folder = released_folder(3, tmp_path / "data", class_setup=class_list("Ann\nBo"))
    (folder / "history.sqlite").write_bytes(b"rubbish" * 999)
    assert pupils(launch()) == ["Ann", "Bo"]


def fill_the_disk(patch):
    def refuse(*_):
        error = sqlite3.OperationalError("database or disk is full")
        error.sqlite_errorcode = sqlite3.SQLITE_FULL
        raise error

    patch.setattr(migration, "write_copy", refuse)
    patch.setattr(database_module.Database, "_prepare", refuse)


def test_a_full_disk_is_reported_and_the_upgrade_finishes_when_there_is_room(
    launch, tmp_path, monkeypatch
):
    released_folder(3, tmp_path / "data", class_setup=class_list("Xi\nYo"))
    with monkeypatch.context() as patch:
        fill_the_disk(patch)
        seat = launch()
        assert "Games are not being saved" in seat.text("notice")
        assert "disk is full" in seat.text("notice")
    ring(seat.session.autosave.write_queue)
    settle()
    assert (seat.text("notice"), seat.session.settings.is_old) == ("", False)
    assert pupils(seat) == ["Xi", "Yo"]


def test_a_full_disk_does_not_hide_that_the_history_was_damaged(launch, tmp_path, monkeypatch):
    folder = released_folder(3, tmp_path / "data", class_setup=class_list("Xi\nYo"))
    (folder / "history.sqlite").write_bytes(b"rubbish" * 999)
    prepare = database_module.Database._prepare

    def prepare_once(database, connection):
        fill_the_disk(monkeypatch)
        prepare(database, connection)

    monkeypatch.setattr(database_module.Database, "_prepare", prepare_once)
    notice = launch().text("notice")
    assert "Your game history was damaged" in notice
    assert "Games are not being saved" in notice


def test_the_class_list_waits_while_the_history_is_locked(launch, tmp_path, database, monkeypatch):
    monkeypatch.setattr(database_module, "PATIENCE", 0)
    released_folder(3, tmp_path / "data", class_setup=class_list("Xi\nYo"))
    with locked(database):
        seat = launch(begin=False)
        begin(seat, [])
        seat.close()
    assert pupils(launch()) == ["Xi", "Yo"]


def test_what_version_5_stored_still_opens(launch, tmp_path):
    folder = released_folder(5, tmp_path / "data")
    with closing(sqlite3.connect(folder / "history.sqlite")) as db:
        assert migration.version_of(db) == 5
        assert migration.has_its_tables(db, database_module.MIGRATIONS)
    session = launch().session
    (group,) = session.people.classes
    ada = session.people.named("Ada Kim", group.id)
    assert [(row.cells[:2], row.person) for row in group.league] == [
        (("Ada Kim", "20"), ada.id),
        (("The Owls", "25"), 0),
    ]
    assert [each.name for each in session.settings.setup.recalled(session.people)] == ["Zoë", "Bo"]
    assert [each.scores for each in stored(session.database)] == [(12, 0), (12, 0), (5, 0)]
