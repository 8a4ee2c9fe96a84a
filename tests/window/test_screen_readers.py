"""What screen readers are given. `tests/outside/test_screen_reader.py` checks that it arrives."""

import pytest
from PySide6.QtWidgets import QComboBox, QLabel, QStackedWidget

from tests.support.games import game
from tests.support.seat import wait_until


def tab_to(seat, name):
    for _ in range(20):
        seat.press("Tab")
        if seat.front.focusWidget().objectName() == name:
            return
    pytest.fail(f"Tab never reached {name}")


def labels_in(widget):
    labels = (label for label in widget.findChildren(QLabel) if label.isVisible())
    return [label.accessibleName() or label.text() for label in labels]


@pytest.fixture
def won(seat):
    seat.set_up(target=20)
    seat.play("2 hold", "6 6 5 1", "6 6 6 hold")
    seat.winner_dialog()
    return seat


def test_undo_does_not_sound_like_a_new_roll(seat, spoken):
    seat.start(game("4 5"))
    seat.menu("undo")
    assert spoken[-2:] == ["Move undone.", "Red rolled 4. Turn total 4."]


def test_tabbing_into_the_turn_log_and_the_scoreboard_reads_them(seat, spoken):
    seat.start(game("4 hold", "5 hold"))
    spoken.clear()
    tab_to(seat, "turnLog")
    assert seat.find("turnLog").currentIndex().row() == 1
    tab_to(seat, "scoreboard")
    assert spoken == ["Blue: 5, +5", "Scores: Red 4, Blue 5."]


def test_nothing_with_a_name_takes_the_focus_between_turns(seat):
    seat.start(game("4"))
    seat.begin_move("hold")
    assert not seat.find("rollButton").isEnabled()
    assert seat.front.focusWidget().accessibleName() == ""


def test_the_winner_dialog_has_the_scores_and_no_description_to_repeat_its_labels(won):
    assert "Scores: Red 20, Blue 0." in labels_in(won.dialog)
    assert won.dialog.accessibleDescription() == ""


def test_rematch_has_the_focus_after_the_winner_dialog_and_after_a_page(won):
    won.press("Escape")
    assert won.find("tableRematch").hasFocus()
    won.menu("history")
    won.press("Escape")
    assert won.find("tableRematch").hasFocus()


def test_the_review_says_only_its_summary_and_tab_reaches_each_part_again(won, spoken):
    spoken.clear()
    won.click("reviewButton")
    wait_until(lambda: won.page.review and won.page.review.exact)
    assert len(spoken) == 2
    assert "Review" in spoken
    assert any(text.startswith("You won, Red!") for text in spoken)
    for name in ("luckWords", "playedLike", "tip", "theMoment"):
        tab_to(won, name)


def test_a_challenge_says_the_totals_its_name_the_opponent_and_the_crown(seat, spoken):
    seat.give("Ann")
    seat.menu("challenges")
    assert "Crowns: 0. Stars: 0." in spoken
    seat.click("playChallenge")
    assert spoken[-3:] == [
        "Challenge 1: The Sprint",
        "Playing against Pip (Beginner).",
        "Ann’s turn",
    ]
    seat.play("6 6 6 6 6 hold")
    assert any(text.startswith("You won the crown.") for text in labels_in(seat.winner_dialog()))


def test_a_puzzle_is_announced_and_not_also_described(seat, spoken):
    seat.menu("drill")
    wait_until(lambda: seat.page.quiz.question)
    assert sum("roll or hold?" in text for text in spoken) == 1
    assert seat.page.accessibleDescription() == ""


def test_no_layered_pane_is_read_out_around_the_game_or_a_page(seat):
    seat.start(game("4"))
    seat.menu("history")
    assert seat.window.findChildren(QStackedWidget) == []


def test_the_strategy_map_opens_on_its_first_field(seat):
    seat.set_up(kinds=("human", "perfect"), target=10)
    # In a game against the perfect player, the chances are known and Save As is enabled at once.
    seat.wait_for_odds()
    seat.menu("strategyMap")
    assert seat.find("mapScore").hasFocus()


def test_each_seats_box_has_a_label_that_says_whose_it_is(seat):
    seat.menu("newGame")
    labels = {label.buddy(): label.text() for label in seat.dialog.findChildren(QLabel)}
    box = seat.dialog.findChild(QComboBox, "playerKind2")
    assert labels[box] == "Player 2: person or computer"
