"""Names are found and sorted in the same way everywhere."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from pig_qt.storage import history, listing
from pig_qt.storage.listing import Order
from tests.support import classroom
from tests.support.games import game

FOUND_BY = [
    ("Füchse", "Füchse"),
    ("Füchse", "FUCHS"),
    ("6ème", "6ème"),
    ("6ème", "6eme"),
    ("ÉTOILES", "étoiles"),
    ("Große", "grosse"),
    ("Iş\u0131k", "ISIK"),
    ("L’Île", "l'ile"),
    ("Ёжики", "ежики"),
    ("Αστέρια", "ΑΣΤΕΡΙΑ"),
    ("أحمد", "احمد"),
    ("مُحَمَّد", "محمد"),
    ("שָׁלוֹם", "שלום"),
    ("三年二班", "二班"),
    ("ひまわり", "ひまわり"),
    ("한빛", "한빛"),
]


def store(database, player="Ann", class_name=None):
    number = history.save(database, history.Entry(game("2", names=(player, "X")))).id
    if class_name:
        with database.writing() as db:
            group = db.execute("INSERT INTO groups (name) VALUES (?)", (class_name,)).lastrowid
            db.execute("UPDATE games SET group_id = ? WHERE id = ?", (group, number))
    return number


@pytest.mark.parametrize(("name", "typed"), FOUND_BY)
def test_a_class_and_a_player_are_found_without_case_or_accents(database, name, typed):
    store(database, "Bo", "Owls")
    wanted = {store(database, player=name), store(database, class_name=name)}
    assert set(listing.find(database, typed)) == wanted


def test_a_mark_that_makes_another_letter_is_not_ignored(database):
    store(database, "かき")
    assert listing.find(database, "かぎ") == []


def test_class_games_are_sorted_by_the_name_that_history_shows(database):
    zebras, stars = store(database, "Ann", "Zebras"), store(database, "Zed", "Étoiles")
    family = store(database, "fay")
    assert listing.find(database, "", Order.PLAYERS, descending=False) == [stars, family, zebras]


def test_history_finds_a_class_that_was_just_played(seat):
    seat.menu("classGame")
    classroom.add_class(seat, ("Ann", "Bo"), "Füchse")
    seat.click("startButton")
    classroom.throw(seat, 5)
    seat.menu("history")
    seat.find("historySearch").setText("füchse")
    assert [row[1] for row in seat.cells("historyList")] == ["Füchse · 2 pupils"]


def test_classes_are_listed_without_regard_to_case_or_accents(seat):
    seat.menu("classGame")
    for name in ("Zebras", "Étoiles", "owls"):
        classroom.add_class(seat, ("Ann", "Bo"), name)
    choice = seat.find("group")
    assert [choice.itemText(row) for row in range(1, choice.count())] == [
        "Étoiles",
        "owls",
        "Zebras",
    ]


def test_new_game_offers_a_name_that_is_typed_without_its_accent(seat):
    for name in ("Émile", "Ann"):
        seat.give(name)
    seat.menu("newGame")
    field = seat.find("playerName1")
    field.clear()
    QTest.keyClicks(field, "emi")
    completer = field.completer()
    assert (completer.completionCount(), completer.currentCompletion()) == (1, "Émile")
    QTest.keyClick(completer.popup(), Qt.Key.Key_Down)
    assert field.text() == "Émile"
    completer.popup().hide()
