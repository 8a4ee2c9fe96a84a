"""Which game is marked as helped."""

import pytest

from pig_qt.game import Mark
from pig_qt.models.pace import Pace
from pig_qt.storage import history, write_game
from tests.support.disk import locked, stored
from tests.support.games import game
from tests.support.seat import ring, wait_until


def helped(database):
    return [Mark.HELPED in record.marks for record in stored(database)]


def test_reviewing_another_game_with_the_same_moves_marks_only_that_one(seat, database):
    history.save(database, history.Entry(game("5"), played=1e9, left=True))
    seat.set_up()
    seat.play("5")
    seat.menu("history")
    seat.press("Down")
    seat.click("reviewButton")
    assert (helped(database), seat.game.record.marks) == ([True, False], set())


def test_reviewing_this_game_from_history_marks_it_at_the_table_too(seat, database):
    seat.set_up()
    seat.play("5")
    seat.menu("history")
    seat.click("reviewButton")
    assert (helped(database), seat.game.record.marks) == ([True], {Mark.HELPED})


@pytest.fixture
def on_a_copy(seat, database, tmp_path):
    """Games that are a little different are in the history too."""
    for other in (game("5 4"), game("5 3", target=50), game("5 3", names=("Ann", "Bo"))):
        history.save(database, history.Entry(other, played=1e9, left=True))
    seat.set_up()
    seat.play("5 3")
    seat.menu("saveAs")
    seat.pick_file(tmp_path / "copy.pig")
    seat.window.open_file(tmp_path / "copy.pig")
    return seat


@pytest.mark.parametrize("action", ["hint", "review", "strategyMap", "winChances"])
def test_help_on_a_saved_copy_marks_the_game_that_it_was_saved_from(on_a_copy, database, action):
    on_a_copy.menu(action)
    # The map shows best play for the other games with these dice too.
    if for_all := action == "strategyMap":
        wait_until(lambda: all(helped(database)))
    if on_a_copy.dialog:
        on_a_copy.press("Escape")
    else:
        on_a_copy.wait_for_odds()
    assert helped(database) == [for_all, for_all, for_all, True]
    on_a_copy.menu("history")
    on_a_copy.click("openButton")
    assert on_a_copy.game.record == game("5 3", marks=["helped"])


def test_only_looking_at_a_copy_is_no_help(on_a_copy, database):
    assert not any(helped(database))


def test_a_mark_that_cannot_be_written_is_written_later(on_a_copy, database):
    with locked(database):
        on_a_copy.menu("strategyMap")
    ring(on_a_copy.session.autosave.write_queue)
    assert helped(database)[-1]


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


def test_help_under_a_lock_still_counts_when_the_game_is_won_before_it_lifts(
    seat, database, tmp_path
):
    seat.set_up(target=10)
    seat.play("6")
    with locked(database):
        seat.play("6")
        write_game(seat.game.record, tmp_path / "copy.pig")
        seat.window.open_file(tmp_path / "copy.pig")
        seat.answer("Open")
        seat.menu("strategyMap")
        seat.press("Escape")
        seat.menu("history")
        seat.click("openButton")
        seat.play("hold")
    ring(seat.session.autosave.write_queue)
    assert stored(database) == [game("6 6 hold", target=10, marks=["helped"])]
