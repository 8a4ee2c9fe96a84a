import pytest

from pig_qt.game import Mark
from pig_qt.models.pace import Pace
from tests.support.games import NAMES, game


def hint(seat, record):
    seat.start(record)
    seat.menu("hint")
    seat.wait_for_odds()
    marked = [name for name in ("rollButton", "holdButton") if seat.find(name).recommended]
    return (*marked, seat.text("hintReason"))


def test_all_help_is_out_of_sight_until_asked_for(seat):
    seat.set_up()
    seat.play("2 hold")
    assert not any(seat.find(name).isVisible() for name in ("hintReason", "coachNote"))
    assert (seat.cells("scoreboard")[0][3], seat.game.record.marks) == ("", set())


def test_a_hint_marks_the_better_button_with_both_chances_and_a_reason(seat):
    assert hint(seat, game("5 5 5 5 5")) == (
        "holdButton",
        "Hold now. Your turn total is 25, and it’s best to hold at 21 or more. "
        "The usual advice is much the same: hold at 20.",
    )
    assert (seat.text("hintRoll"), seat.text("hintHold")) == (
        "Roll: 65.1% to win",
        "Hold: 65.8% to win",
    )
    assert seat.game.record.marks == {Mark.HELPED}
    seat.play("hold")
    assert not seat.find("hintReason").isVisible()
    assert not seat.find("holdButton").recommended


@pytest.mark.parametrize(
    ("record", "button", "words"),
    [
        (game("5"), "rollButton", "Roll until your turn total reaches 21."),
        (game("6 5 5 5"), "holdButton", "almost equally good"),
        (
            game(head_starts=(0, 50)),
            "rollButton",
            "29. The usual advice is to hold at 20, but you",
        ),
        (game(head_starts=(50, 0)), "rollButton", "to hold at 20, but you are ahead"),
        (
            game(head_starts=(60, 90)),
            "rollButton",
            "40, then hold to win. The usual advice is to hold at 20",
        ),
        (
            game(head_starts=(41, 49)),
            "rollButton",
            "22. If a roll takes it above 26",
        ),
        (game("6 6", target=10), "holdButton", "win the game"),
        (
            game("6 6 hold", "6 6", target=10, finish_round=True),
            "rollButton",
            "must beat Red’s score of 12",
        ),
        (game("6 6", target=10, finish_round=True), "rollButton", "past the target"),
        (game(head_starts=(55, 20), variant="two-dice"), "rollButton", "your score of 55"),
    ],
)
def test_the_reason_is_in_the_positions_own_terms(seat, record, button, words):
    marked, reason = hint(seat, record)
    assert marked == button
    assert words in reason


def test_live_win_chances_never_call_an_undecided_game(seat):
    seat.set_up(target=10)
    seat.menu("winChances")
    seat.wait_for_odds()
    assert [row[3] for row in seat.cells("scoreboard")] == ["71%", "29%"]
    seat.play("6 6")
    assert [row[3] for row in seat.cells("scoreboard")] == [">99%", "<1%"]
    seat.play("hold")
    seat.winner_dialog().close()
    assert [row[3] for row in seat.cells("scoreboard")] == ["100%", "0%"]
    assert seat.game.record.marks == {Mark.HELPED}


def test_an_estimate_is_marked(seat):
    seat.menu("winChances")
    hint(seat, game("5", names=NAMES, finish_round=True))
    assert all(row[3].startswith("≈") for row in seat.cells("scoreboard"))
    assert "≈" in seat.text("hintRoll")


def test_win_chances_wait_for_the_die(launch):
    seat = launch(pace=Pace.SLOW)
    seat.set_up()
    seat.menu("winChances")
    seat.wait_for_odds()
    seat.begin_move("1")
    assert seat.cells("scoreboard")[0][3] == "53%"


@pytest.mark.parametrize("face", ["1", "6"])
def test_the_coach_judges_the_choice_and_never_the_roll(seat, face):
    seat.set_up()
    seat.give("Red", help="coach")
    seat.wait_for_odds()
    seat.play("5 5 5 5 5")
    assert not seat.find("coachNote").isVisible()
    seat.play(face)
    if face == "1":
        assert not seat.find("coachNote").isVisible()
        seat.play("1")
    assert seat.text("coachNote") == (
        "That was a small mistake, Red. With a turn total of 25, "
        "holding gave a 65.8% chance to win, and rolling gave only 65.1%."
    )
    assert seat.dialog is None
    assert seat.find("rollButton").isEnabled()


@pytest.mark.parametrize("action", ["review", "strategyMap"])
def test_studying_the_game_in_progress_counts_as_help(seat, action):
    seat.set_up(target=10)
    seat.play("5")
    seat.menu(action)
    assert seat.game.record.marks == {Mark.HELPED}


@pytest.mark.parametrize(
    ("switch", "turns", "seen"),
    [("winChances", (), False), ("coach", ("5",), False), ("winChances", ("5",), True)],
)
def test_help_left_on_from_another_game_marks_this_one_once_it_tells_anything(
    seat, switch, turns, seen
):
    seat.give("Red", help="coach") if switch == "coach" else seat.menu(switch)
    seat.start(game(*turns))
    seat.wait_for_odds()
    assert (Mark.HELPED in seat.game.record.marks) is seen
    seat.play("4")
    assert seat.game.record.helped == {0}


def test_with_real_dice_a_hint_to_roll_marks_the_faces(seat):
    hint(seat, game("5", marks=["real-dice"]))
    assert seat.find("faceButton1").recommended


def test_a_hint_shows_at_once_with_no_question_and_no_small_print(seat):
    _, reason = hint(seat, game("5", kinds=("human", "steady")))
    assert reason.startswith("Roll until")
    assert (seat.dialog, seat.text("status"), seat.game.record.helped) == (None, "", {0})


def test_win_chances_can_be_switched_at_an_empty_table(seat):
    seat.set_up(("Ann", "Bo"))
    seat.game.start(None)
    assert seat.action("winChances").isEnabled()


def test_a_hint_to_hold_gives_no_reason_to_roll(seat):
    assert hint(seat, game("6 6 6 6 6 2", head_starts=(0, 50))) == (
        "holdButton",
        "Hold now. Your turn total is 32, and it’s best to hold at 29 or more.",
    )
