"""Damage within a value, which SQLite does not notice."""

from dataclasses import replace

import pytest

from pig_qt.storage import history, listing, statistics
from pig_qt.storage.errors import DamagedGame
from pig_qt.storage.history import Entry, Source
from pig_qt.storage.seats import is_time
from tests.support.disk import totals
from tests.support.games import game

RUBBISH = ["'x'", "x'ff00'", "1e999", "'human:rex'", "-7", "9223372036854775807"]


def damage(database, change):
    with database.writing() as db:
        assert db.execute(f"UPDATE {change}").rowcount


@pytest.mark.parametrize("value", RUBBISH)
@pytest.mark.parametrize(
    "column", ["score", "points", "won", "turns", "best_turn", "player", "category"]
)
def test_a_derived_figure_is_worked_out_again(database, keep, column, value):
    games = [keep(), keep(["2 hold", "6 5 hold"])]
    before = [*totals(database).values()], listing.summaries(database, games)
    damage(database, f"seats SET {column} = {value} WHERE game = {games[0]} AND seat = 0")
    assert [*totals(database).values()] == before[0]
    assert listing.summaries(database, games) == before[1]


@pytest.mark.parametrize("value", RUBBISH)
def test_history_works_out_a_score_again_by_itself(database, keep, value):
    stored = keep()
    damage(database, f"seats SET score = {value}")
    assert [seat.score for seat in listing.summaries(database, [stored])[stored].seats] == [12, 0]


@pytest.mark.parametrize("value", RUBBISH)
def test_a_count_of_faces_is_taken_again_from_the_games(database, value):
    def save(record):
        history.save(database, Entry(record), history.faces_of(record, 0))

    save(game("6 6 2"))
    damage(database, f"faces SET count = {value} WHERE face = 6")
    save(game("6"))
    assert statistics.face_counts(database)[Source.PEOPLE] == [0, 1, 0, 0, 0, 3]


def test_a_name_that_is_no_text_costs_only_its_game(database, keep):
    sound, spoilt = keep(), keep()
    damage(database, f"seats SET name = CAST(name AS BLOB) WHERE game = {spoilt}")
    with pytest.raises(DamagedGame, match="name"):
        history.load(database, spoilt)
    assert list(listing.summaries(database, [sound, spoilt])) == [sound]
    found = totals(database)
    assert {name: each.games for name, each in found.items()} == {"Blue": 2, "Red": 2}


@pytest.mark.parametrize("value", RUBBISH)
@pytest.mark.parametrize("column", ["status", "played", "started", "sequence"])
def test_a_game_whose_moves_are_whole_resumes_and_goes_on(database, keep, column, value):
    keep(["5"])
    damage(database, f"games SET {column} = {value}")
    entry = history.to_resume(database)
    assert (entry.record, is_time(entry.played)) == (game("5", target=10), True)
    assert history.save(database, replace(entry, record=entry.record.play((3,)))).id == entry.id
