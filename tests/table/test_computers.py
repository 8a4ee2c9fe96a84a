import sys

import pytest
from PySide6.QtTest import QTest

from pig_qt import child_process
from pig_qt.game import HOLD
from pig_qt.models.pace import Pace
from pig_qt.strategy.background import job
from pig_qt.table.seats import Driver
from tests.support.games import game
from tests.support.seat import ring, wait_until


@pytest.fixture
def slow(launch):
    return launch(pace=Pace.SLOW, begin=False)


@pytest.fixture
def workers(monkeypatch):
    """The solver's processes. Each reports some progress, and then takes a very long time."""
    started, start = [], child_process.start
    code = "import time; print(0.25, flush=True); time.sleep(600)"
    monkeypatch.setattr(job, "worker_command", lambda rules: [sys.executable, "-c", code])
    monkeypatch.setattr(
        child_process, "start", lambda command: started.append(start(command)) or started[-1]
    )
    return started


def let_time_pass(seat):
    for _ in range(3):
        ring(seat.table.computers)
        seat.let_guard_pass()
        QTest.qWait(0)


def test_steady_plays_its_turn_and_hands_back(seat):
    seat.set_up(kinds=("human", "steady"))
    seat.script.extend([1, 6, 6, 6, 2])
    seat.click("rollButton")
    wait_until(seat.find("rollButton").isEnabled)
    assert seat.game.record.moves[-1] is HOLD
    assert seat.game.state.scores == (0, 20)
    assert seat.find("rollButton").hasFocus()


def test_a_person_cannot_move_for_the_computer(slow):
    slow.start(game("1", "6", kinds=("human", "steady")))
    slow.menu("pause")
    for button, key in (("rollButton", "R"), ("holdButton", "H")):
        slow.click(button)
        slow.press(key)
    assert len(slow.game.record.moves) == 2


@pytest.mark.parametrize("in_the_air", [False, True])
def test_the_old_games_computer_never_moves_in_the_new_one(slow, in_the_air):
    slow.set_up(kinds=("steady", "human"))
    if in_the_air:
        ring(slow.table.computers)
    slow.set_up(kinds=("human", "steady"))
    let_time_pass(slow)
    assert slow.game.record.moves == slow.table.scene.record.moves == ()


def test_a_rematch_starts_afresh(seat):
    seat.script.extend([6, 6])
    seat.set_up(kinds=("steady", "human"), target=10)
    seat.winner_dialog()
    seat.click("rematchButton")
    let_time_pass(seat)
    assert (seat.game.record.moves, seat.game.record.mover.kind) == ((), "human")


@pytest.mark.parametrize("action", ["help", "newGame", "preferences", "history", "open"])
def test_the_computer_waits_behind_a_dialog(slow, action):
    slow.start(game("1", kinds=("human", "steady")))
    slow.menu(action)
    if action == "newGame":
        slow.answer("New Game")
    let_time_pass(slow)
    assert len(slow.game.record.moves) == 1
    slow.press("Escape")
    let_time_pass(slow)
    assert len(slow.game.record.moves) > 1


def test_a_game_of_computers_can_be_paused_and_watched_to_its_end(slow):
    slow.set_up(kinds=("beginner", "sharp", "perfect"), target=30)
    slow.click("pauseButton")
    let_time_pass(slow)
    assert (slow.game.record.moves, slow.text("pauseButton")) == ((), "Resume")
    slow.session.settings.choose_pace(Pace.INSTANT)
    slow.press("P")
    assert slow.winner_dialog()


@pytest.mark.parametrize("variant", ["pig", "two-dice", "big-pig"])
def test_perfect_follows_the_exact_odds_once_they_are_there(slow, variant, solve):
    slow.set_up(kinds=("perfect", "perfect"), target=60, variant=variant)
    slow.press("P")
    slow.wait_for_odds()
    assert slow.text("status") == "Paused. Press P to resume."
    slow.session.settings.choose_pace(Pace.INSTANT)
    slow.press("P")
    slow.winner_dialog()
    odds = solve(slow.game.state.rules)
    for state, move, _ in slow.game.record.steps:
        assert (move is HOLD) == (state.can_hold and odds.if_hold(state) >= odds.if_roll(state))


def test_nobody_waits_for_the_solver_and_its_status_says_so(seat, workers):
    seat.set_up(kinds=("perfect", "human"))
    wait_until(lambda: seat.game.state.current == 1 and "25%" in seat.table.provider.status)
    assert "estimate" in seat.table.provider.status
    assert workers[0].poll() is None


@pytest.mark.parametrize(
    "end", [lambda seat: seat.set_up(), lambda seat: seat.close()], ids=["new", "quit"]
)
def test_new_game_and_quit_end_the_solver(seat, workers, end):
    seat.set_up(kinds=("human", "perfect"))
    wait_until(lambda: "25%" in seat.table.provider.status)
    end(seat)
    wait_until(lambda: workers[0].returncode is not None, 10)
    assert len(workers) == 1


def test_if_solving_fails_the_game_goes_on_by_the_estimate(seat, workers):
    seat.set_up(kinds=("human", "perfect"))
    wait_until(lambda: "25%" in seat.table.provider.status)
    workers[0].kill()
    seat.wait_for_odds()
    assert "estimate" in seat.table.provider.status
    seat.play("1")
    wait_until(lambda: len(seat.game.record.turns) == 2 and seat.game.state.current == 0)


def test_a_game_without_perfect_solves_nothing(seat):
    seat.set_up(kinds=("human", "sharp"))
    seat.play("5")
    assert seat.table.provider.rules is None


def test_the_map_shares_the_solver_and_switching_help_off_ends_it(seat, workers):
    seat.set_up()
    seat.menu("winChances")
    seat.menu("strategyMap")
    wait_until(lambda: "25%" in seat.text("mapStatus"))
    seat.press("Escape")
    assert [worker.poll() for worker in workers] == [None]
    seat.menu("winChances")
    wait_until(lambda: workers[0].returncode is not None, 10)


def test_a_pause_ends_with_the_game(seat):
    seat.set_up(kinds=("human", "steady"), target=10)
    seat.press("P")
    assert "Paused" in seat.text("status")
    seat.play("6 6 hold")
    seat.winner_dialog().close()
    assert seat.text("status") == ""


def test_a_seat_that_has_another_driver_takes_nothing_from_this_keyboard(seat):
    seat.start(game("5"))
    seats = seat.table.seats
    seats.hand_over(frozenset({0}), Driver(seats, []))
    for key in "RHT":
        seat.press(key)
    assert (seat.game.record, seat.find("rollButton").isEnabled()) == (game("5"), False)
