"""A match waits in History, and goes on exactly where it stood."""

import pytest

from tests.table.test_match import OTHER_WINS, STARTER_WINS, tally

FIRST_GAME = 1


def crowns(seat):
    return tally(seat).get("Ann"), tally(seat).get("Bo")


def finish(seat, turns=STARTER_WINS):
    seat.play(*turns)
    seat.winner_dialog().close()


def next_game(seat):
    assert seat.text("tableRematch") == "Next Game"
    seat.click("tableRematch")


def open_game(seat, number):
    """Open the game from History. Games are numbered in the order in which they began."""
    seat.menu("history")
    seat.click_row("historyList", seat.find("historyList").model().games.index(number))
    seat.click("openButton")


def play_something_else(seat):
    seat.menu("home")
    seat.set_up(("Cy", "Di"))
    seat.play("4")


@pytest.fixture
def one_up(launch):
    """Ann has won the first game of a match to 3."""
    seat = launch()
    seat.set_up(("Ann", "Bo"), target=10, match=3)
    finish(seat)
    return seat


@pytest.fixture
def two_up(one_up):
    next_game(one_up)
    finish(one_up, OTHER_WINS)
    return one_up


@pytest.mark.parametrize("restart", [False, True])
def test_opening_a_waiting_match_brings_its_next_game_and_its_crowns(one_up, launch, restart):
    play_something_else(seat := one_up)
    if restart:
        seat.close()
        seat = launch()
    open_game(seat, FIRST_GAME)
    assert (seat.banner(), crowns(seat)) == ("Bo’s turn", ("1 of 3 wins", "0 of 3 wins"))
    finish(seat)
    assert crowns(seat) == ("1 of 3 wins", "1 of 3 wins")


@pytest.mark.parametrize("left", [False, True])
def test_an_earlier_game_leads_to_the_next_game_with_the_right_starter(two_up, left):
    if left:
        play_something_else(two_up)
    open_game(two_up, FIRST_GAME)
    assert (two_up.banner(), crowns(two_up)) == ("Ann wins!", ("2 of 3 wins", "0 of 3 wins"))
    next_game(two_up)
    assert (two_up.banner(), crowns(two_up)) == ("Ann’s turn", ("2 of 3 wins", "0 of 3 wins"))


def test_the_game_that_was_just_finished_can_still_be_looked_at(one_up):
    next_game(one_up)
    open_game(one_up, FIRST_GAME)
    assert (one_up.banner(), one_up.text("tableRematch")) == ("Ann wins!", "Next Game")


def test_an_earlier_game_leads_to_the_unfinished_game_of_its_match(one_up):
    next_game(one_up)
    one_up.play("5")
    play_something_else(one_up)
    open_game(one_up, FIRST_GAME)
    next_game(one_up)
    assert (one_up.game.state.turn_total, crowns(one_up)[0]) == (5, "1 of 3 wins")


@pytest.mark.parametrize("number", [1, 2, 3])
def test_a_decided_match_does_not_go_on(two_up, number):
    next_game(two_up)
    finish(two_up)
    open_game(two_up, number)
    assert (two_up.banner(), two_up.text("tableRematch")) == ("Ann wins!", "Rematch")
    two_up.click("tableRematch")
    assert crowns(two_up) == ("", "")


@pytest.mark.parametrize("players", [("Cy", "Di"), ("Ann", "Bo")])
def test_new_game_between_two_games_asks_nothing_and_the_match_waits(one_up, players):
    one_up.menu("newGame")
    assert one_up.dialog.objectName() == "setupDialog"
    one_up.set_up(players, target=10)
    finish(one_up)
    open_game(one_up, FIRST_GAME)
    assert (one_up.banner(), crowns(one_up)) == ("Bo’s turn", ("1 of 3 wins", "0 of 3 wins"))


def test_leaving_a_match_before_its_first_roll_does_not_end_an_earlier_one(one_up):
    one_up.menu("home")
    one_up.set_up(("Cy", "Di"), match=2)
    one_up.set_up(("Cy", "Di"))
    open_game(one_up, FIRST_GAME)
    assert crowns(one_up) == ("1 of 3 wins", "0 of 3 wins")


def test_practice_cannot_replace_the_game_that_is_under_way(one_up):
    next_game(one_up)
    one_up.play("1", "5")
    open_game(one_up, FIRST_GAME)
    one_up.menu("undo")
    finish(one_up, ["hold"])
    next_game(one_up)
    assert (one_up.game.state.turn_total, one_up.session.autosave.game_id) == (5, 2)


def test_an_old_practice_game_does_not_bring_back_an_old_score(one_up, launch):
    one_up.menu("undo")
    open_game(one_up, FIRST_GAME)
    next_game(one_up)
    finish(one_up, OTHER_WINS)
    open_game(one_up, 2)
    assert crowns(one_up) == ("2 of 3 wins", "0 of 3 wins")
    finish(one_up, ["hold"])
    one_up.close()
    seat = launch()
    assert (seat.banner(), crowns(seat)) == ("Ann’s turn", ("2 of 3 wins", "0 of 3 wins"))
