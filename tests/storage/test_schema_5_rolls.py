"""The rolls of party and class games that were stored before they were counted."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from pig_qt.storage.database import Database
from pig_qt.storage.schema_5_rolls import count_party_and_class_rolls
from pig_qt.storage.seats import insert
from pig_qt.storage.statistics import face_counts

RELEASED = Path(__file__).parents[1] / "fixtures" / "format-4" / "history.sqlite"


@pytest.fixture
def released(tmp_path):
    with closing(sqlite3.connect(shutil.copy(RELEASED, tmp_path))) as db:
        yield db


@pytest.fixture
def db(released):
    """A version 4 history with no games, in which people have rolled ten 5s."""
    released.executescript(
        "DELETE FROM games; DELETE FROM moves; DELETE FROM seats; DELETE FROM faces; "
        "INSERT INTO faces VALUES ('people', 5, 10)"
    )
    return released


def store(db, turns, kinds=("human", "steady"), **columns):
    game = insert(db, "games", **{"way": "party", "rounds": 3} | columns)
    insert(db, "moves", game=game, turns=turns)
    for seat, kind in enumerate(kinds):
        insert(db, "seats", game=game, seat=seat, kind=kind)


def counts(db):
    return {(source, face): count for source, face, count in db.execute("SELECT * FROM faces")}


def test_the_party_game_in_a_released_history_is_counted(released):
    """Its rolls are 3+4, 2+2, 1+5 and 6+1. A game in turns had a 1, a 3 and a 6."""
    count_party_and_class_rolls(released)
    assert [counts(released)["people", face] for face in range(1, 7)] == [3, 2, 2, 1, 1, 2]


def test_rolls_are_added_and_seat_numbers_and_totals_are_not(db):
    store(db, "5 sit(1 3 4) stand(1) 2 hold\njoin 6 sit-by-phone(2) 1 correct(1 2 3)")
    store(db, "5+2 finish totals(1 2 3 4)", kinds=(), way="all-at-once")
    count_party_and_class_rolls(db)
    assert counts(db) == {("people", 1): 1, ("people", 2): 2, ("people", 5): 12, ("people", 6): 1}


def test_real_dice_and_games_among_computers_are_counted_apart(db):
    store(db, "3+3", real_dice=1)
    store(db, "4", kinds=("steady", "sharp"))
    count_party_and_class_rolls(db)
    assert counts(db) == {("people", 5): 10, ("real", 3): 2, ("computers", 4): 1}


@pytest.mark.parametrize(
    ("turns", "columns"),
    [
        pytest.param("5 hold", {"way": "in-turns"}, id="counted already"),
        pytest.param("5 hold", {"practice": 1}, id="copied from another game"),
        pytest.param("[5, 1, 1]\nAnn\n5\nsit 2", {"rounds": 0}, id="damaged in version 3"),
        pytest.param(b"\xff 5", {}, id="damaged moves"),
    ],
)
def test_a_game_is_left_out(db, turns, columns):
    store(db, turns, **columns)
    count_party_and_class_rolls(db)
    assert counts(db) == {("people", 5): 10}


def test_a_damaged_count_is_left_for_the_statistics_to_repair(db):
    db.execute("UPDATE faces SET count = 'x'")
    store(db, "5")
    count_party_and_class_rolls(db)
    assert counts(db) == {("people", 5): "x"}


def test_opening_a_released_history_counts_them_once(tmp_path):
    path = Path(shutil.copy(RELEASED, tmp_path))
    for _ in range(2):
        with closing(Database(path)) as database:
            assert face_counts(database)["people"] == [3, 2, 2, 1, 1, 2]
