"""Each way onto the table, while the game that is there cannot be saved."""

import pytest

from pig_qt.models import Origin
from pig_qt.storage import database as database_module
from pig_qt.storage import history, write_game
from tests.support.disk import locked, stored
from tests.support.games import game
from tests.support.seat import ring, wait_until

OLD = game("3", names=("Ann", "Bo"))


def new_game(seat):
    seat.menu("newGame")


def rematch(seat):
    seat.menu("rematch")


def open_file(seat):
    write_game(OLD, seat.folder / "old.pig")
    seat.menu("open")
    seat.pick_file(seat.folder / "old.pig")


def open_from_history(seat):
    seat.menu("history")
    seat.press("Down")
    seat.click("openButton")


def try_again(seat):
    seat.menu("review")
    wait_until(lambda: seat.page.review)
    seat.find("reviewPages").setCurrentIndex(1)
    seat.click("tryAgainButton")


WAYS = [
    (new_game, "New Game", Origin.SETUP),
    (open_file, "Open", Origin.FILE),
    (open_from_history, "Open", Origin.HISTORY),
    (try_again, "Try Again", Origin.REVIEW),
]


@pytest.fixture
def playing(seat, database, monkeypatch):
    monkeypatch.setattr(database_module, "PATIENCE", 0)
    history.save(database, history.Entry(OLD, played=1e9, left=True))
    seat.set_up(target=10)
    seat.play("6")
    return seat


@pytest.mark.parametrize(
    ("way", "verb", "origin", "moves"),
    [
        *((*way, moves) for way in WAYS for moves in ("6", "6 hold")),
        (rematch, "Rematch", Origin.REMATCH, "6 hold"),
    ],
)
def test_an_unsaved_game_never_leaves_unasked(playing, database, way, verb, origin, moves):
    with locked(database):
        playing.play(moves)
        if not playing.game.playing:
            playing.winner_dialog().close()
        unsaved = playing.game.record.moves
        way(playing)
        assert "may be lost" in playing.message()
        assert ("unfinished" in playing.message()) is playing.game.playing
        playing.answer("Cancel")
        assert playing.game.record.moves == unsaved
        while playing.dialog or playing.page:
            playing.press("Escape")
        way(playing)
        playing.answer(verb)
        if way is new_game:
            playing.press("Return")
        assert (playing.dialog, playing.page, playing.game.origin) == (None, None, origin)
        assert playing.game.record.moves != unsaved
    ring(playing.session.autosave.write_queue)
    assert unsaved in [record.moves for record in stored(database)]


@pytest.mark.parametrize(("way", "verb", "origin"), [*WAYS[1:], (rematch, "", Origin.REMATCH)])
def test_nobody_is_asked_once_the_game_can_be_saved(playing, database, way, verb, origin):
    with locked(database):
        playing.play("6 hold")
        playing.winner_dialog().close()
    way(playing)
    assert (playing.dialog, playing.page, playing.game.origin) == (None, None, origin)


def test_quit_asks_before_an_unsaved_game_is_lost(playing, database):
    with locked(database):
        playing.play("6")
        for answer, stays in (("Cancel", True), ("Quit", False)):
            playing.menu("quit")
            playing.answer(answer)
            assert playing.window.isVisible() is stays
