"""A click or a key does what it was meant for, and no more."""

import pytest

from pig_qt.game import HOLD
from pig_qt.models.pace import Pace
from pig_qt.ui import colours
from pig_qt.ui.buttons import BigButton
from pig_qt.window.main_window import SMALLEST
from tests.support.games import game
from tests.support.pictures import near, pixels


def outlined(seat):
    def has_ring(button):
        edge = pixels(button)[1:2, 10:-10]
        rings = (colours.CROWN, button.palette().accent().color())
        return any(near(edge, ring).all() for ring in rings)

    return [
        b.objectName() for b in seat.front.findChildren(BigButton) if b.isVisible() and has_ring(b)
    ]


@pytest.mark.parametrize("pace", [Pace.NORMAL, Pace.INSTANT])
@pytest.mark.parametrize("target", ["rollButton", "dice"])
def test_a_double_click_is_one_throw(launch, pace, target):
    seat = launch(pace=pace)
    seat.set_up()
    seat.script.extend([5, 4])
    seat.double_click(target)
    assert seat.game.record.moves == ((5,),)


@pytest.mark.parametrize(("variant", "throw"), [("pig", (4,)), ("big-pig", (4, 4))])
def test_a_double_click_on_a_face_is_one_throw(seat, variant, throw):
    seat.set_up(real=True, variant=variant)
    seat.double_click("faceButton4")
    assert seat.game.record.moves == (throw,)


def test_a_click_on_the_die_rolls_only_where_roll_would(seat):
    seat.start(game(marks=["real-dice"]))
    seat.click("dice")
    assert seat.game.record.moves == ()


def test_space_wins_at_hold_and_win(seat):
    seat.set_up(target=10)
    seat.script.extend([6, 6])
    for _ in range(2):
        assert outlined(seat) == ["rollButton"]
        seat.press("Space")
    assert outlined(seat) == ["holdButton"]
    seat.press("Space")
    assert seat.game.state.winner == 0


def test_a_roll_asked_for_in_the_tumble_does_not_throw_away_a_win(launch):
    seat = launch(pace=Pace.SLOW)
    seat.set_up(target=10)
    seat.play("6")
    seat.begin_move("6")
    seat.press("Space")
    assert (len(seat.game.record.moves), seat.text("holdButton")) == (2, "Hold and win!")
    seat.press("R")
    assert len(seat.game.record.moves) == 3


@pytest.mark.parametrize(("turn", "button"), [("5 5 5 5 5", "holdButton"), ("5", "rollButton")])
def test_after_a_hint_space_presses_the_one_button_that_is_outlined(seat, turn, button):
    seat.start(game(turn))
    seat.menu("hint")
    seat.wait_for_odds()
    assert outlined(seat) == [button]
    seat.press("Space")
    assert (seat.game.record.moves[-1] is HOLD) is (button == "holdButton")
    seat.let_guard_pass()
    assert outlined(seat) == ["rollButton"]


@pytest.mark.parametrize("first", ["key", "click", "tab"])
def test_enter_never_enters_a_face_that_nobody_chose(seat, first):
    seat.set_up(real=True)
    if first == "tab":
        seat.pause_typing()
        seat.find("faceButton6").setFocus()
        seat.press("Return")
        assert outlined(seat) == ["faceButton6"]
    elif first == "click":
        seat.click("faceButton6")
    else:
        seat.press("6")
    for key in ("5", "Return", "Space"):
        seat.press(key)
    assert seat.game.record.moves == ((6,), (5,))


def test_a_hint_to_roll_takes_the_outline_from_hold(seat):
    seat.start(game("2"))
    seat.press("Tab")
    seat.menu("hint")
    seat.wait_for_odds()
    assert outlined(seat) == ["rollButton"]


def test_with_real_dice_too_space_wins_at_hold_and_win(seat):
    seat.set_up(real=True, target=10)
    seat.find("faceButton6").setFocus()
    for _ in range(3):
        seat.press("Space")
    assert seat.game.state.scores == (12, 0)


def test_the_buttons_do_not_give_away_a_one_that_ends_the_game(launch):
    seat = launch(pace=Pace.SLOW, begin=False)
    seat.start(game("6 6 hold", "5", target=10, finish_round=True))
    seat.begin_move("1")
    assert (outlined(seat), seat.find("pauseButton").isVisible()) == (["rollButton"], False)


def test_no_throw_is_asked_for_while_it_would_be_ignored(seat):
    seat.start(game("5", kinds=("human", "sharp"), marks=["real-dice"]))
    seat.press("1")
    assert seat.text("prompt") == ""
    seat.let_guard_pass()
    assert "Roll for the computer" in seat.text("prompt")


def test_hold_and_win_fits_beside_the_faces_in_the_smallest_window(seat):
    seat.window.resize(SMALLEST)
    seat.start(game("6 6", target=10, marks=["real-dice"]))
    hold = seat.find("holdButton")
    picture = 0 if hold.icon().isNull() else hold.iconSize().width()
    assert hold.fontMetrics().horizontalAdvance(hold.text()) + picture < hold.width()


def test_a_picture_gives_way_to_the_words_and_comes_back(seat):
    seat.start(game("6 6", target=10))
    hold = seat.find("holdButton")
    words, wide = hold.fontMetrics().horizontalAdvance(hold.text()), hold.size()
    crown = hold.icon()
    hold.resize(words + 10, hold.height())
    assert hold.icon().isNull()
    hold.resize(wide)
    assert not crown.isNull()
    assert hold.icon().cacheKey() == crown.cacheKey()
