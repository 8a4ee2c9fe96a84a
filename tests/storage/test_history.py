import csv
from collections import Counter

import pytest
from hypothesis import given

from pig_qt.game import ClassGame, ClassRules
from pig_qt.records.export import export_csv
from pig_qt.storage import history, listing, statistics
from pig_qt.storage.errors import HistoryError
from pig_qt.storage.history import Entry, Source
from pig_qt.storage.listing import Order
from pig_qt.storage.sheets import as_text
from tests.support.any_game import records
from tests.support.disk import IN_TURNS, totals
from tests.support.games import CLASS, EIGHT, NAMES, game

FIRST_WINS, SECOND_WINS = ("6 6 hold",), ("2 hold", "3 hold", "1", "4 4 hold")


@given(records())
def test_every_game_comes_back_as_it_was_stored(database, record):
    assert history.load(database, history.save(database, Entry(record)).id).record == record


def test_the_latest_unfinished_game_that_was_not_left_is_resumed(database, keep):
    assert history.to_resume(database) is None
    keep(["2"])
    wanted = keep(["3"])
    keep()
    history.save(database, Entry(game("4"), left=True))
    assert history.to_resume(database).id == wanted


def test_totals_streaks_and_head_to_head(database, keep):
    for turns in (FIRST_WINS, FIRST_WINS, SECOND_WINS):
        keep(turns, names=("ann", "Bo"))
    keep(names=("ANN", "Rex", "Rex 2"), kinds=("human", "steady", "steady"))
    keep(names=("Ann", "Bo"), marks=["practice"])
    keep(names=("Ann", "Bo"), marks=["helped"])
    keep(["6"], names=("Ann", "Bo"))
    ann, bo, steady = [*totals(database).values()]
    assert (ann[2:], bo[2:]) == ((5, 4, 12, 50, 6), (4, 1, 8, 11, 2))
    assert (steady.kind, steady.games) == ("steady", 1)
    assert statistics.streaks(database, IN_TURNS, ann.key) == (2, 2)
    meetings = statistics.head_to_head(database, IN_TURNS, ann.key)
    assert meetings == [(bo.key, 4, 3, 1), (steady.key, 1, 1, 0)]


def test_search_takes_text_as_text_and_sorting_follows_each_column(database, keep):
    zoe, odd, al = (
        keep(names=("Zoë", "Bo")),
        keep(names=("5%_';--", "Bo"), target=12),
        keep(names=("Al", "Cy")),
    )
    searches = {
        "ZOË": [zoe],
        "%": [odd],
        "_';": [odd],
        "bo 12": [odd],
        "2023-11": [al, odd, zoe],
        "x": [],
    }
    assert {text: listing.find(database, text) for text in searches} == searches
    assert listing.find(database, order=Order.WINNER, descending=False) == [odd, al, zoe]
    assert listing.find(database, order=Order.PLAYERS) == [zoe, al, odd]
    assert listing.find(database, order=Order.GAME)[0] == odd


def test_a_deleted_game_leaves_the_records(database, keep):
    history.delete(database, [gone := keep()])
    assert totals(database) == {}
    with pytest.raises(HistoryError, match="no longer"):
        history.load(database, gone)


def test_faces_add_up(database):
    for count in (2, 3, -1):
        history.save(database, Entry(game("6")), Counter({(Source.REAL, 6): count}))
    assert statistics.face_counts(database)[Source.REAL] == [0, 0, 0, 0, 0, 4]


def test_the_export_keeps_names_as_text(database, keep, tmp_path):
    games = [keep(names=("=1+1", 'Zoë, "Z"')), keep(names=("-2", "007", "@x", "+1"))]
    export_csv(database, games, tmp_path / "games.csv")
    assert (tmp_path / "games.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    first, second = csv.DictReader((tmp_path / "games.csv").read_text("utf-8-sig").splitlines())
    wanted = {"winner": "'=1+1", "name_2": 'Zoë, "Z"', "score_1": "12", "name_3": ""}
    assert wanted.items() <= first.items()
    assert [second[f"name_{n}"] for n in range(1, 5)] == ["'-2", "'007", "'@x", "'+1"]


def test_the_export_has_every_pupil_of_a_class_game(database, tmp_path):
    played = ClassGame(ClassRules(1), tuple(CLASS)).roll(5).sit(27).roll(1)
    export_csv(database, [history.save(database, Entry(played)).id], tmp_path / "games.csv")
    (row,) = csv.DictReader((tmp_path / "games.csv").read_text("utf-8-sig").splitlines())
    wanted = {"way": "all-at-once", "rounds": "1", "winner": CLASS[27], "score_28": "5"}
    assert wanted.items() <= row.items()


def test_only_a_name_that_a_spreadsheet_would_misread_gets_an_apostrophe():
    harmless = ["Julia 2", "Mark 2", "Maya 3", "Augustus 10", "June", "Decker 4"]
    assert [*map(as_text, harmless)] == harmless
    assert [*map(as_text, ["July 2", "mar-3", "June 2"])] == ["'July 2", "'mar-3", "'June 2"]


def test_the_later_game_resumes_though_the_clock_was_set_back(database):
    history.save(database, Entry(game("2"), played=1.7e9))
    history.save(database, Entry(game("3"), played=1.7e9 - 3600))
    assert history.to_resume(database).record == game("3")


def test_a_game_against_oneself_is_no_win_and_leaves_a_streak_alone(database, keep):
    keep(kinds=("steady", "human"))
    for _ in range(3):
        keep(kinds=("steady", "steady"))
    keep(names=NAMES[:3], kinds=("steady", "steady", "human"))
    steady = [*totals(database).values()][-1]
    assert (steady.games, steady.wins) == (5, 2)
    assert statistics.streaks(database, IN_TURNS, steady.key) == (2, 2)


@pytest.mark.parametrize(
    ("names", "players"),
    [
        (("İpek", "ipek"), 1),
        (("Asl\u0131", "ASLI"), 1),
        (("José", "JOSE\u0301"), 1),
        (("José", "Jose"), 2),
        (("O’Neil", "O'Neil", "O'Ne\u00adil\u200b"), 1),
    ],
)
def test_which_spellings_are_one_player(database, keep, names, players):
    for name in names:
        keep(names=(name, "Bo"))
    assert len([*totals(database).values()]) == 1 + players


def test_search_and_order_pass_over_accents(database, keep):
    names = ("Adam", "Émile", "José", "Jose", "Łucja", "Zoe")
    games = [keep(names=(name, "Bo")) for name in names]
    assert listing.find(database, "jose") == listing.find(database, "JOSÉ") == games[3:1:-1]
    assert listing.find(database, order=Order.WINNER, descending=False) == games


@pytest.mark.parametrize(
    ("name", "guarded"),
    [
        *((name, True) for name in (".5", ",5", "(5)", "$5", "€ 5", "TRUE", "May 5", "1e5")),
        *((name, False) for name in ("Steady 2", "May", "R2-D2", ".", "🐷 1")),
    ],
)
def test_the_export_guards_just_what_a_spreadsheet_would_convert(
    database, keep, tmp_path, name, guarded
):
    export_csv(database, [keep(names=(name, "Bo"))], tmp_path / "games.csv")
    (row,) = csv.DictReader((tmp_path / "games.csv").read_text("utf-8-sig").splitlines())
    assert row["name_1"] == (f"'{name}" if guarded else name)


@pytest.mark.parametrize(
    ("turns", "variant", "figures"),
    [(["3 2 hold"], "pig", (5, 5)), (["1+1", "1+2", "6+5 hold"], "two-dice", (11, 11))],
)
def test_a_head_start_is_in_nobodys_best_turn_or_points(database, keep, turns, variant, figures):
    keep(turns, head_starts=(6, 2), variant=variant)
    blue, red = map(totals(database).get, ("Blue", "Red"))
    assert ((red.best_turn, red.points), blue.points) == (figures, 0)


def test_the_exports_released_columns_keep_their_names_and_places(database, keep, tmp_path):
    export_csv(
        database, [keep(["6 hold"], names=EIGHT, head_starts=(4, *[0] * 6, 9))], tmp_path / "a.csv"
    )
    heading, row = csv.reader((tmp_path / "a.csv").read_text("utf-8-sig").splitlines())
    assert " ".join(heading[:18]) == (
        "date variant target finish_round marks winner name_1 kind_1 score_1 name_2 kind_2 score_2 "
        "name_3 kind_3 score_3 name_4 kind_4 score_4"
    )
    wanted = {"name_8": "Grey", "score_1": "10", "head_start_1": "4", "head_start_8": "9"}
    assert wanted.items() <= dict(zip(heading, row, strict=True)).items()
