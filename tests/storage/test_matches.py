"""Which stored games belong to the same match."""

import pytest

from pig_qt.game.tally import Tally
from pig_qt.storage import history, matches
from pig_qt.storage.history import Entry
from tests.support.games import game

WON, UNFINISHED = "6 6 hold", "5"


@pytest.fixture
def store(database):
    """Store a game that Red starts, with the wins that Red had before it."""

    def store(wins, turn=WON, to_win=3, **setup):
        record, tally = game(turn, **{"target": 10} | setup), Tally(to_win, (wins, *[0] * 7))
        return history.load(database, history.save(database, Entry(record, tally=tally)).id)

    return store


def latest(database, *entries):
    return [matches.latest_game(database, entry) for entry in entries]


def test_each_game_of_a_match_leads_to_its_latest_game(database, store):
    games = store(0), store(1), store(2, UNFINISHED)
    assert latest(database, *games) == [3, 3, 3]


@pytest.mark.parametrize("other", [{"names": ("Red", "Cy")}, {"target": 12}, {"to_win": 5}])
def test_a_match_with_other_players_or_rules_is_kept_apart(database, store, other):
    games = store(0), store(0, **other), store(1)
    assert latest(database, *games) == [3, 2, 3]


def test_a_second_match_between_the_same_players_leaves_the_first_open(database, store):
    games = store(0), store(0), store(1), store(2)
    assert latest(database, *games) == [1, 4, 4, 4]


def test_plain_rematches_neither_continue_nor_end_a_match(database, store):
    games = store(0), store(0, to_win=0), store(1, to_win=0)
    assert latest(database, *games) == [1, None, None]


def test_deleting_a_game_does_not_split_its_match(database, store):
    first, second, _ = store(0), store(1), store(2)
    history.delete(database, [second.id])
    assert latest(database, first) == [3]


def test_an_unfinished_game_that_was_played_again_is_not_the_latest(database, store):
    games = store(0), store(1, UNFINISHED), store(1)
    assert latest(database, *games) == [3, 3, 3]


def test_a_match_that_an_earlier_release_gave_up_stays_given_up(database, store):
    """Up to Pig 2.0, giving up changed only the latest game of the match."""
    games = store(0), store(1, to_win=0)
    assert latest(database, *games) == [None, None]


@pytest.mark.parametrize(
    "damage", ["games SET match_wins = x'ff'", "games SET match_to = 'x'", "seats SET colour = 'x'"]
)
def test_a_damaged_game_does_not_hide_a_later_match(database, store, damage):
    store(0)
    with database.writing() as db:
        db.execute(f"UPDATE {damage}")
    assert latest(database, store(0), store(1)) == [3, 3]
