import time

import pytest
from PySide6.QtCore import QAbstractAnimation, QSignalBlocker, QTimer
from PySide6.QtTest import QTest

from pig_qt.models.pace import Pace
from pig_qt.models.settings import Theme
from pig_qt.table.turns import turn_log
from pig_qt.ui.theme import apply_theme
from tests.support.games import NAMES, game
from tests.support.pictures import pixels
from tests.support.seat import ring, settle, wait_until


@pytest.fixture
def table(seat):
    seat.set_up(target=20)
    return seat


def test_a_turn_shows_in_the_total_the_button_the_scoreboard_and_the_log(table):
    assert not table.find("holdButton").isEnabled()
    table.play("5 3 6")
    assert (table.text("turnTotal"), table.text("holdButton")) == ("14", "Hold +14")
    assert table.find("dice").faces == (6,)
    table.play("hold", "4")
    assert table.text("heading") == "Blue’s turn"
    assert [row[2] for row in table.cells("scoreboard")] == ["14", "0"]
    assert table.cells("turnLog") == [["Red: 5 3 6, +14"], ["Blue: 4, 4 so far"]]


def test_hold_says_when_it_wins(table):
    table.play("6 6 6 2")
    assert table.text("holdButton") == "Hold and win!"


def test_a_rolled_one_stays_in_view_under_the_losers_name_and_then_the_turn_passes(table):
    def shown():
        return table.text("heading"), table.find("dice").faces, table.text("turnTotal")

    table.play("5 4")
    table.begin_move("1")
    assert shown() == ("Red rolled a 1", (1,), "9")
    table.let_guard_pass()
    assert shown() == ("Blue’s turn", (), "0")
    assert table.text("remark") == "Red rolled 1 and lost 9 points."


def test_losing_a_whole_score_is_explained(seat):
    seat.set_up(variant="two-dice")
    seat.play("6+5 hold", "1+2", "2+2")
    seat.begin_move("1+1")
    assert seat.find("dice").faces == (1, 1)
    assert seat.text("remark") == "Red rolled 1+1 and lost their whole score of 11."
    assert (seat.text("turnTotalCaption"), seat.text("turnTotal")) == ("Whole score lost", "−11")


def test_big_pigs_bonus_is_explained(seat):
    seat.set_up(variant="big-pig")
    seat.play("1+1")
    assert seat.text("remark") == "1+1 is worth 25 points!"


def test_the_last_round_is_announced(seat, spoken):
    seat.set_up(names=NAMES[:3], target=10, finish=True)
    seat.play("6 6")
    assert seat.text("holdButton") == "Hold +12"
    seat.play("hold")
    assert seat.find("lastRound").isVisible()
    assert seat.text("lastRound") in spoken[-1]
    assert "Beat 12" in spoken[-1]


@pytest.mark.parametrize("face", ["1", "4"])
def test_a_repeated_face_visibly_happens(table, face):
    table.play(face)
    before = table.find("dice").grab().toImage()
    table.play(face)
    assert table.find("dice").grab().toImage() != before


@pytest.mark.parametrize("pace", Pace)
@pytest.mark.parametrize("ending", ["rollButton", "holdButton"])
def test_a_double_click_never_rolls_for_the_next_player(launch, pace, ending):
    seat = launch(pace=pace)
    seat.set_up()
    seat.script.extend([5, 1])
    seat.click("rollButton")
    began = time.monotonic()
    # On a busy machine, the pause could otherwise be over before the second click.
    with QSignalBlocker(seat.table.timeline._timer):
        seat.click(ending)
        seat.click("rollButton")
        seat.press("R")
    assert len(seat.game.record.moves) == 2
    wait_until(seat.find("rollButton").isEnabled)
    assert time.monotonic() - began >= 0.38
    assert seat.find("rollButton").hasFocus()


def test_a_key_held_down_rolls_once(table):
    table.script.extend([2] * 9)
    table.pause_typing()
    table.press("Return")
    for key in ("Return", "Space", "R"):
        table.repeat(key)
    assert len(table.game.record.moves) == 1
    assert not table.action("roll").autoRepeat()


def test_a_click_during_the_tumble_is_taken(launch):
    seat = launch(pace=Pace.SLOW)
    seat.set_up()
    seat.script.extend([5, 4])
    for button in ("rollButton", "rollButton", "holdButton"):
        seat.click(button)
    assert seat.game.state.scores == (9, 0)


def test_nothing_gives_a_roll_away_before_the_die_shows_it(launch, tmp_path, spoken):
    pictures = []
    for face in (1, 6):
        seat = launch(tmp_path / str(face), pace=Pace.SLOW)
        seat.set_up(target=10)
        seat.play("5")
        spoken.clear()
        seat.script.append(face)
        dice = seat.find("dice")
        seat.find("rollButton").click()
        seat.stop_the_clock()
        seat.table.timeline.advance(Pace.SLOW.tumble * 0.9)
        picture, tray = pixels(seat.window).copy(), dice.mapTo(seat.window, dice.rect().topLeft())
        picture[tray.y() : tray.y() + dice.height(), tray.x() : tray.x() + dice.width()] = 0
        pictures.append(picture)
        assert spoken == []
        seat.next_beat()
        assert dice.faces == (face,)
        seat.close()
    # A glyph's edge can differ by a shade, with what Qt has drawn before.
    assert abs(pictures[0] - pictures[1]).max() < 20


def test_a_whole_game_by_keys_and_what_a_screen_reader_hears(seat, spoken):
    seat.set_up(target=10)
    seat.script.extend([2, 3, 1, 4, 4])
    for key in "RHRRRRH":
        seat.press(key)
        seat.let_guard_pass()
    assert spoken == [
        "Red’s turn",
        "Red rolled 2. Turn total 2.",
        "Red held and scored 2 points. Score 2. Blue’s turn",
        "Blue rolled 3. Turn total 3.",
        "Blue rolled 1 and lost 3 points. Red’s turn",
        "Red rolled 4. Turn total 4.",
        "Red rolled 4. Turn total 8.",
        "Red held and scored 8 points. Score 10. Red wins!",
    ]


def test_focus_returns_to_roll_when_hold_is_disabled(table):
    table.play("5")
    table.press("Tab")
    assert table.find("holdButton").hasFocus()
    table.press("Space")
    table.let_guard_pass()
    assert table.find("rollButton").hasFocus()


def test_an_idle_window_runs_no_timer(launch):
    seat = launch(pace=Pace.FAST)
    seat.start(game("5 hold"))
    seat.press("Escape")
    seat.click("rollButton")
    wait_until(lambda: seat.table.timeline.settled)
    QTest.qWait(0)
    owners = (seat.window, seat.session)
    wait_until(lambda: not any(t.isActive() for o in owners for t in o.findChildren(QTimer)), 3)
    animations = (each for owner in owners for each in owner.findChildren(QAbstractAnimation))
    assert {each.state() for each in animations} <= {QAbstractAnimation.State.Stopped}


@pytest.mark.parametrize("change", ["another roll", "name", "picture", "theme", "size"])
def test_the_log_never_keeps_an_old_picture(launch, tmp_path, change):
    seat, fresh = launch(begin=False), launch(tmp_path / "other", begin=False)
    seat.set_up()
    seat.play("5 3 hold", "4 2")
    before = seat.find("turnLog").grab().toImage()
    if change == "another roll":
        seat.start(game("5 3 hold", "4 6"))
    elif change == "name":
        seat.give("Red", name="Annabel", unnamed=False)
    elif change == "picture":
        for each in (seat, fresh):
            each.give("Red", picture="owl")
    elif change == "theme":
        apply_theme(Theme.DARK)
    else:
        for each in (seat, fresh):
            each.window.resize(1300, 900)
    fresh.start(seat.game.record)
    after, expected = (each.find("turnLog").grab().toImage() for each in (seat, fresh))
    assert before != after == expected


def test_a_roll_repaints_only_its_own_row_of_the_log(launch, monkeypatch):
    seat = launch(begin=False, repaints=True)
    rows = []
    monkeypatch.setattr(turn_log._Rows, "paint", lambda *given: rows.append(given[-1].row()))
    seat.set_up()
    seat.play("5 3 hold", "1", "4")
    settle()
    rows.clear()
    seat.play("2")
    settle()
    assert rows == [2]


def test_equal_long_names_stay_tellable_apart(seat):
    seat.set_up(names=["Alexandra Konstantinopoulou-Papadakis"] * 2)
    seat.play("1")
    first = seat.text("remark")
    seat.play("1")
    assert "…" in first != seat.text("remark")


def test_the_button_that_space_presses_is_outlined_from_the_start(table):
    roll = table.find("rollButton")
    focused = roll.grab().toImage()
    roll.clearFocus()
    assert roll.grab().toImage() != focused


def test_the_log_stays_at_the_latest_turn_when_the_window_changes_size(seat):
    seat.start(game(*["1"] * 60))
    bar = seat.find("turnLog").verticalScrollBar()
    for size in ((1920, 1080), (600, 420)):
        seat.window.resize(*size)
        settle()
        assert bar.value() == bar.maximum() > 0


def test_a_rename_does_not_have_the_last_move_read_out_again(table, spoken):
    table.play("5")
    table.give("Blue", name="Bo", unnamed=False)
    assert spoken.count("Red rolled 5. Turn total 5.") == 1


def test_the_pig_is_ticklish_for_longer_than_the_click(table):
    table.click("pig")
    assert (table.find("pig").mood, table.game.record.moves) == ("cheer", ())
    ring(table.find("pig"))
    assert table.find("pig").mood == "calm"


def test_a_hold_that_gives_up_the_game_gets_no_cheer(seat):
    seat.start(game("6 6 hold", "6 6", target=10, finish_round=True))
    seat.begin_move("hold")
    assert (seat.find("pig").mood, seat.cells("scoreboard")[1][1]) == ("wince", "12")


@pytest.mark.parametrize(
    ("throw", "heading"), [("1+1", "Red rolled two 1s"), ("4+1", "Red rolled a 1")]
)
def test_the_heading_names_the_throw_that_lost(seat, throw, heading):
    seat.start(game("3+4", variant="two-dice"))
    seat.begin_move(throw)
    assert seat.text("heading") == heading
