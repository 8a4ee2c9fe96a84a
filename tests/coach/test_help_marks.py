"""Help is noted for the players who see it, in the game on the table, and in no other game."""

import pytest

from pig_qt.game import Mark
from pig_qt.models.pace import Pace
from pig_qt.storage import history
from tests.support.disk import locked, stored
from tests.support.games import game
from tests.support.seat import ring, wait_until


def helped(database):
    return [Mark.HELPED in record.marks for record in stored(database)]


def test_reviewing_another_game_with_the_same_moves_marks_neither(seat, database):
    history.save(database, history.Entry(game("5"), played=1e9, left=True))
    seat.set_up()
    seat.play("5")
    seat.menu("history")
    seat.press("Down")
    seat.click("reviewButton")
    assert (helped(database), seat.game.record.marks) == ([False, False], set())


def test_reviewing_this_game_from_history_marks_it_at_the_table_too(seat, database):
    seat.set_up()
    seat.play("5")
    seat.menu("history")
    seat.click("reviewButton")
    assert (helped(database), seat.game.record.marks) == ([True], {Mark.HELPED})


@pytest.mark.parametrize("action", ["hint", "review", "strategyMap", "winChances"])
def test_help_marks_only_the_game_on_the_table(seat, database, action):
    history.save(database, history.Entry(game("5 3"), played=1e9, left=True))
    seat.set_up()
    seat.play("5 3")
    seat.menu(action)
    wait_until(lambda: seat.game.record.helped)
    assert helped(database) == [False, True]


def test_the_map_does_not_mark_a_game_that_waits_in_history(seat, database):
    seat.set_up()
    seat.play("5")
    seat.menu("home")
    seat.menu("strategyMap")
    wait_until(lambda: seat.text("mapWords"))
    seat.press("Escape")
    seat.click("againButton")
    assert (helped(database), seat.game.record) == ([False], game("5"))


def test_a_mark_that_cannot_be_written_is_written_later(seat, database):
    seat.set_up()
    seat.play("5")
    with locked(database):
        seat.menu("strategyMap")
    assert helped(database) == [False]
    ring(seat.session.autosave.write_queue)
    assert helped(database) == [True]


@pytest.mark.parametrize(("face", "hinted"), [("1", False), ("5", True)])
def test_a_hint_during_the_tumble_is_only_for_the_one_who_asked(launch, face, hinted):
    seat = launch(pace=Pace.SLOW)
    seat.set_up()
    seat.menu("strategyMap")
    seat.press("Escape")
    seat.script.append(int(face))
    seat.click("rollButton")
    seat.press("T")
    assert seat.table.adviser.needs_odds is hinted


def test_help_under_a_lock_still_counts_when_the_game_is_won_before_it_lifts(seat, database):
    seat.set_up(target=10)
    seat.play("6")
    with locked(database):
        seat.play("6")
        seat.menu("strategyMap")
        seat.press("Escape")
        seat.play("hold")
    ring(seat.session.autosave.write_queue)
    assert [(record.over, record.helped) for record in stored(database)] == [(True, {0, 1})]
