import pytest

from tests.support.games import NAMES
from tests.support.seat import wait_until


@pytest.fixture
def won(seat):
    seat.set_up(names=NAMES[:3], target=10)
    seat.play("2 hold", "6 6 hold")
    wait_until(lambda: seat.dialog)
    return seat


def test_it_shows_the_winner_and_the_standings(won):
    assert won.text("winnerHeading") == "Blue wins!"
    assert [won.text(f"standing{n}").split()[1] for n in (1, 2, 3)] == ["Blue", "Red", "Green"]


def test_the_last_click_or_key_of_a_game_does_not_dismiss_it(won):
    won.click("rematchButton")
    won.press("Space")
    won.press("Return")
    won.winner_dialog()
    won.repeat("Return")
    won.repeat("Space")
    assert (won.dialog.objectName(), won.game.state.winner) == ("winnerDialog", 1)


def test_a_rematch_moves_the_first_turn_on_and_keeps_colours_and_tally(won):
    won.winner_dialog()
    won.press("Return")
    assert [(p.name, p.colour) for p in won.game.record.players] == [
        ("Blue", 1),
        ("Green", 2),
        ("Red", 0),
    ]
    won.play("6 6 hold")
    won.winner_dialog()
    assert [won.text("tally1"), won.text("tally2")] == ["2 wins", "0 wins"]
    won.click("newGameButton")
    won.press("Return")
    won.play("6 6 hold")
    won.winner_dialog()
    assert [won.text(f"tally{n}") for n in (1, 2, 3)] == ["1 win", "0 wins", "0 wins"]


def test_keys_rest_after_the_win_and_work_in_the_next_game(won):
    won.winner_dialog()
    won.press("Escape")
    over = won.game.record
    for key in ("R", "H", "Space"):
        won.press(key)
    assert won.game.record == over
    won.menu("rematch")
    won.script.extend([3, 4])
    for key in ("R", "Space", "H"):
        won.press(key)
    assert won.game.state.scores == (7, 0, 0)
