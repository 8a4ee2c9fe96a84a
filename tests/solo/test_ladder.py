import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QWidget

from pig_qt.game import Kind, Player, Rules
from pig_qt.game.class_moves import Sit
from pig_qt.models.game_model import fair_dice
from pig_qt.solo.ranks import stored as ladder
from pig_qt.solo.ranks.bar import COLOUR, RankBar
from pig_qt.solo.ranks.rank import LOWEST, Rank
from pig_qt.solo.ranks.trophies import award_trophies, trophies_of
from pig_qt.solo.ranks.wording import rank_news
from pig_qt.storage import history, people
from pig_qt.storage.database import Database
from pig_qt.storage.history import Entry
from pig_qt.ui import colours
from tests.support.games import game, play_out
from tests.support.pictures import near, pixels
from tests.support.players import open_player
from tests.support.rig import party_game
from tests.support.seat import wait_until

WIN = "6 " * 9 + "hold"


@pytest.fixture
def database(database):
    """Games that a test stores earn trophies, as those that the window stores do."""
    database.on_game_saved.append(award_trophies)
    return database


def against(level, *turns, **setup):
    return game(
        *turns, names=("Ann", level.title()), kinds=("human", level), **{"target": 50} | setup
    )


def win(seat, record):
    seat.start(record)
    seat.play(WIN)
    seat.winner_dialog()
    return seat.text("closingWords")


def test_a_first_win_against_a_character_shows_a_trophy(seat):
    assert win(seat, against("beginner")) == "Ann wins a trophy for beating Pip for the first time!"
    assert near(pixels(seat.find("newTrophies")), QColor("#f7c53b"), 4).mean() > 0.05


def test_a_second_win_shows_no_trophy(seat, database):
    history.save(database, Entry(against("sharp", WIN)))
    assert "trophy" not in win(seat, against("sharp"))
    assert seat.dialog.findChild(QWidget, "newTrophies") is None


@pytest.mark.parametrize(
    ("setup", "earned"),
    [
        ({"marks": ["helped"]}, True),
        ({"target": 10}, True),
        ({"head_starts": (0, 9)}, True),
        ({"marks": ["practice"]}, False),
        ({"head_starts": (1, 0)}, False),
        ({"head_starts": (9, 9)}, False),
    ],
)
def test_a_trophy_needs_a_counted_game_and_no_head_start(database, setup, earned):
    history.save(database, Entry(against("sharp", WIN, **setup)))
    with database.reading() as db:
        assert db.execute("SELECT count(*) FROM trophies").fetchone()[0] == earned


def test_a_win_that_earns_no_trophy_says_nothing_and_does_not_use_the_first_up(seat):
    assert win(seat, against("sharp", head_starts=(1, 0))) == ""
    seat.press("Escape")
    assert "trophy for beating Dash" in win(seat, against("sharp"))


def test_a_party_game_earns_a_trophy_for_each_character_that_lost(database):
    players = (Player("Ann"), Player("Steady", Kind.STEADY, 1), Player("Sharp", Kind.SHARP, 2))
    history.save(database, Entry(party_game(players, 1).with_moves([(5,), Sit((0,)), (1,)])))
    (ann,) = people.read_all(database)[0]
    assert set(trophies_of(database, ann.id)) == {"steady", "sharp"}


def test_typed_in_dice_earn_no_trophy(seat, database):
    history.save(database, Entry(against("perfect", WIN, marks=["real-dice"])))
    assert trophies_of(database, seat.person("Ann").id) == {}


def test_a_trophy_outlasts_its_game_and_follows_its_person(seat, database):
    game_id = history.save(database, Entry(against("sharp", WIN))).id
    history.delete(database, [game_id])
    seat.give("Annie")
    seat.session.people.merge(seat.person("Ann"), annie := seat.person("Annie"))
    assert trophies_of(database, annie.id) == {"sharp": game_id}


def test_a_released_win_keeps_its_trophy_whatever_its_target(tmp_path):
    shutil.copy(Path(__file__).parents[1] / "fixtures/format-3/history.sqlite", tmp_path)
    with closing(sqlite3.connect(tmp_path / "history.sqlite")) as old, old:
        (number,) = old.execute("SELECT min(id) FROM games").fetchone()
        old.execute("UPDATE seats SET won = (seat = 0)")
        old.execute(
            "UPDATE games SET target = 10, real_dice = 1, helped = 0 WHERE id = ?", (number,)
        )
        old.execute(
            "UPDATE seats SET shelf = 'unaided', head_start = 0, shared = 0, "
            "kind = iif(won, 'human', 'perfect'), player = iif(won, 'human:zed', 'perfect:'), "
            "name = iif(won, 'Zed', 'Perfect') WHERE game = ?",
            (number,),
        )
    with closing(Database(tmp_path / "history.sqlite")) as database:
        zed = next(each for each in people.read_all(database)[0] if each.name == "Zed")
        assert trophies_of(database, zed.id) == {"perfect": number}


def played(seed, level, odds=None):
    setup = {"names": ("Ann", "Steady"), "kinds": ("human", "steady")}
    return play_out(game(**setup), fair_dice(seed), odds, (level, "steady"))


def finish_at_the_table(seat, record):
    seat.start(record.first(len(record.moves) - 1))
    seat.game.hold()
    seat.winner_dialog()
    wait_until(lambda: "Working" not in seat.text("rankWords"))
    return seat.text("rankWords")


def test_an_unlucky_loss_that_was_played_well_raises_the_rank(seat, solve):
    games = (played(seed, "perfect", solve(Rules())) for seed in range(50))
    lost = next(each for each in games if each.winners == (1,) and each.scores[0] > 60)
    assert finish_at_the_table(seat, lost) == "Ann’s rank, based on choices: Beginner\xa0I"
    assert 0 < painted_share(seat.find("rankBar")) < 1 / 3


def painted_share(bar):
    """Return how much of the bar between its two portraits is filled."""
    track = pixels(bar)[:, bar.height() : -bar.height()]
    return near(track, colours.player_colour(COLOUR, bar.palette()), 4).any(axis=0).mean()


@pytest.mark.parametrize(("after", "filled"), [(1.25, 0.75), (0.75, 0.25)])
def test_the_bar_moves_from_the_old_rank_to_the_new_in_one_colour(qtbot, after, filled):
    qtbot.addWidget(bar := RankBar())
    bar.resize(600, 24)
    bar.show_rank(Rank(1), Rank(after), 1000)
    for moment, share in ((0, 0.5), (1000, filled)):
        bar.movement.setCurrentTime(moment)
        assert painted_share(bar) == pytest.approx(share, abs=0.03)


@pytest.mark.parametrize(
    ("before", "after", "words"),
    [
        (-0.5, -0.25, "Ann’s rank, based on choices: Beginner\xa0I"),
        (-0.25, 0, "Ann has reached Beginner\xa0II!"),
        (0, -0.25, "Ann’s rank, based on choices: Beginner\xa0I"),
    ],
)
def test_a_rank_is_news_only_when_it_gets_a_higher_name(before, after, words):
    assert rank_news(against("steady").players[0], Rank(before), Rank(after)) == words


def test_a_game_among_people_says_nothing_about_ranks(seat):
    assert win(seat, game(names=("Ann", "Bo"), target=50)) == ""
    assert seat.dialog.findChild(QWidget, "rankBar") is None


@pytest.mark.parametrize("setup", [{"marks": ["helped"]}, {"target": 49}, {"head_starts": (0, 9)}])
def test_help_and_short_games_move_no_rank(seat, database, setup):
    win(seat, against("steady", **setup))
    assert seat.dialog.findChild(QWidget, "rankWords") is None
    assert ladder.ranked_games(database, seat.person("Ann").id) == {}


def test_an_undo_of_real_dice_keeps_only_that_seat_out(seat, database):
    seat.set_up(("Ann", "Bo"), target=50, real=True)
    seat.press("1")
    seat.let_guard_pass()
    seat.menu("undo")
    for key in "666666666H":
        seat.press(key)
        seat.let_guard_pass()
    counted = [len(ladder.ranked_games(database, seat.person(n).id)) for n in ("Ann", "Bo")]
    assert (seat.game.record.over, counted) == (True, [0, 1])


def test_a_players_page_has_the_rank_its_chart_and_the_trophies(seat, database):
    for seed, level in enumerate(["beginner"] * 3 + ["sharp"] * 9):
        history.save(database, Entry(played(seed, level)))
    open_player(seat, "Ann")
    wait_until(lambda: seat.text("rank"))
    assert seat.text("rank").startswith("Rank: Steady")
    trophies = seat.find("trophies")
    stars = near(pixels(trophies), QColor("#f7c53b"), 2).any(axis=0).nonzero()[0]
    left = (trophies.width() - 4 * trophies.height()) // 2
    assert set((stars - left) // trophies.height()) == {1}
    chart = seat.find("progressChart")
    plot, line = chart.plot(), near(pixels(chart), colours.player_colour(1, chart.palette()), 30)
    assert len(chart.values) == 12
    for number, rank in enumerate(chart.values, 1):
        x, y = plot.at(number, rank - LOWEST).toPoint().toTuple()
        assert line[y - 2 : y + 2, x - 1 : x + 1].all(), "each game has a dot"
    assert not seat.find("howToGetRank").isVisible()
    ann = seat.person("Ann").id
    assert len(ladder.grades(database, ann, ladder.ranked_games(database, ann))) == 12


def test_a_player_without_a_rank_is_told_how_to_get_one(seat, database):
    history.save(database, Entry(against("sharp", WIN, marks=["helped"])))
    open_player(seat, "Ann")
    assert seat.text("rank") == "No rank yet"
    assert "a target of at least 50" in seat.text("howToGetRank")
    assert seat.find("howToGetRank").isVisible()
