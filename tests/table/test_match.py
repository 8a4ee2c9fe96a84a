"""A match, its tally, and a seat that goes to the computer."""

import pytest
from PySide6.QtWidgets import QMenu, QTableView

from pig_qt.game import Kind
from pig_qt.storage import statistics, write_game
from pig_qt.table.turns.rows import Column
from pig_qt.ui import colours
from tests.support.disk import IN_TURNS, totals
from tests.support.games import game
from tests.support.pictures import near, patches, pixels
from tests.support.seat import wait_until

STARTER_WINS, OTHER_WINS = ("6 6 hold",), ("1", "6 6 hold")


def tally(seat):
    board = seat.window.findChild(QTableView, "scoreboard").model()
    return {board.cell(row, 0): board.cell(row, Column.MATCH) for row in range(board.length())}


@pytest.fixture
def one_up(launch):
    """Red has won the first game of a match to 2."""
    seat = launch()
    seat.set_up(target=10, match=2)
    seat.play(*STARTER_WINS)
    seat.winner_dialog()
    return seat


def test_a_match_ends_with_its_winner_and_a_rematch_is_a_new_one(one_up):
    assert (one_up.banner(), one_up.text("rematchButton")) == (
        "Red wins!",
        "Ne&xt Game",
    )
    for turns in (STARTER_WINS, STARTER_WINS):
        one_up.press("Return")
        one_up.play(*turns)
        one_up.winner_dialog()
    assert one_up.banner() == "Red wins the match!"
    assert tally(one_up) == {"Red": "2 of 2 wins", "Blue": "1 of 2 wins"}
    one_up.press("Return")
    assert set(tally(one_up).values()) == {"0 of 2 wins"}


def test_the_tally_is_painted_as_crowns(one_up):
    one_up.press("Return")
    crowns = near(pixels(one_up.find("scoreboard")), colours.CROWN)
    (crown,) = [patch for patch in patches(crowns) if len(patch) > 20]
    assert crown[:, 0].mean() > len(crowns) / 2


@pytest.mark.parametrize("moment", ["at the result", "before the next roll", "in the next game"])
def test_the_tally_survives_a_restart(one_up, launch, moment):
    if moment != "at the result":
        one_up.press("Return")
    if moment == "in the next game":
        one_up.play("3")
    one_up.close()
    again = launch()
    assert (again.dialog, again.text("heading")) == (None, "Blue’s turn")
    assert tally(again) == {"Red": "1 of 2 wins", "Blue": "0 of 2 wins"}
    again.play(*OTHER_WINS)
    again.winner_dialog()
    assert again.banner() == "Red wins the match!"
    again.close()
    assert launch().find("home").isVisible()


@pytest.mark.parametrize("way", ["Try Again", "Undo"])
def test_a_loss_stays_a_loss_however_the_practice_game_ends(one_up, launch, way):
    if way == "Undo":
        one_up.press("Escape")
        one_up.menu("undo")
    else:
        one_up.click("reviewButton")
        wait_until(lambda: one_up.page.review)
        one_up.press("End")
        one_up.click("tryAgainButton")
    one_up.play(*OTHER_WINS)
    one_up.winner_dialog()
    assert one_up.text("whatNext").startswith("This was a practice game, so it doesn’t count.")
    one_up.press("Return")
    assert tally(one_up) == {"Red": "1 of 2 wins", "Blue": "0 of 2 wins"}
    one_up.close()
    assert tally(launch()) == {"Red": "1 of 2 wins", "Blue": "0 of 2 wins"}


def test_taking_back_a_real_face_takes_back_the_win(seat):
    seat.set_up(target=10, match=2, real=True, finish=True)
    for key in "66H1":
        seat.press(key)
        seat.let_guard_pass()
    seat.winner_dialog().close()
    seat.menu("undo")
    assert set(tally(seat).values()) == {"0 of 2 wins"}


def toggle(seat, name):
    menu = seat.window.findChild(QMenu, "standInMenu")
    menu.aboutToShow.emit()
    next(action for action in menu.actions() if action.text() == name).trigger()


def test_a_seat_goes_to_the_computer_and_comes_back_and_is_credited_to_nobody(launch, database):
    seat = launch()
    seat.set_up(names=("A&B", "Bo"), target=30)
    seat.script.extend([6, 6, 6, 6])
    toggle(seat, "A&&B")
    assert seat.text("status") == "The computer has taken over for A&B."
    wait_until(lambda: seat.game.state.scores == (24, 0))
    seat.close()
    seat = launch()
    toggle(seat, "A&&B")
    seat.play("1", "6 hold")
    assert (seat.game.state.winner, seat.game.record.marks) == (0, set())
    ((name, bo),) = totals(database).items()
    assert (name, bo.games, statistics.head_to_head(database, IN_TURNS, bo.key)) == (
        "Bo",
        1,
        [],
    )
    seat.winner_dialog()
    seat.press("Return")
    assert [(player.kind, player.shared) for player in seat.game.record.players] == [
        (Kind.HUMAN, False)
    ] * 2


def test_the_winner_dialog_mentions_a_personal_best_when_one_falls(seat):
    seat.set_up(target=10)
    said = []
    for turns in (STARTER_WINS, ("1", "6 6 6 hold"), ("1", "5 5 hold"), STARTER_WINS):
        seat.play(*turns)
        seat.winner_dialog()
        said.append(seat.text("closingWords").splitlines())
        seat.press("Return")
    assert said == [
        [],
        [
            "New record for Red: 18 points in one turn! The old record was 12.",
            "New record for Red: 2 wins in a row!",
        ],
        [],
        [
            "New record for Blue: 12 points in one turn! The old record was 10.",
            "New record for Blue: 2 wins in a row!",
        ],
    ]


def test_a_match_outlasts_a_rename_and_other_players_practice(one_up, launch, tmp_path):
    one_up.press("Escape")
    one_up.menu("undo")
    one_up.give("Red", name="Ann", unnamed=False)
    assert tally(one_up)["Ann"] == "1 of 2 wins"
    one_up.play("hold")
    one_up.winner_dialog().close()
    write_game(game("6 6", names=("X", "Y"), target=10), tmp_path / "a.pig")
    one_up.window.open_file(tmp_path / "a.pig")
    one_up.play("hold")
    assert set(tally(one_up).values()) == {""}
    one_up.close()
    assert tally(launch()) == {"Ann": "1 of 2 wins", "Blue": "0 of 2 wins"}


def test_looking_back_at_a_game_of_the_match_cannot_discard_the_one_under_way(one_up):
    one_up.press("Return")
    one_up.play("5")
    one_up.menu("history")
    one_up.press("Down")
    one_up.click("openButton")
    one_up.click("tableRematch")
    assert (one_up.game.state.turn_total, tally(one_up)["Red"]) == (5, "1 of 2 wins")


def test_a_seat_given_away_by_mistake_and_taken_straight_back_still_counts(seat):
    seat.set_up()
    for _ in range(2):
        toggle(seat, "Blue")
    assert seat.game.record == game()


def test_a_win_by_a_stand_in_is_not_in_the_tally(seat):
    seat.set_up(target=10, match=2)
    seat.play("6 6")
    seat.game.stand_in(0, Kind.STEADY)
    seat.winner_dialog()
    assert set(tally(seat).values()) == {"0 of 2 wins"}
    assert seat.text("whatNext").startswith("This win doesn’t count, because the computer")


def test_history_shows_the_match_and_the_head_starts(seat):
    seat.set_up(("Ann", "Bo"), target=10, match=3, head_starts=(0, 4))
    seat.play("6 6 hold")
    seat.winner_dialog().close()
    seat.menu("history")
    assert seat.cells("historyList")[0][-1] == "First to 3 wins: Ann has 1 · Head start: Bo +4"
