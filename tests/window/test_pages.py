"""Pages take the place of the table in the main window, and the game waits behind them."""

import pytest
from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtWidgets import QPushButton, QWidget

from pig_qt.models.pace import Pace
from pig_qt.window.main_window import SMALLEST, USUAL
from tests.support.games import ODD_NAMES, finished, game
from tests.support.seat import ring, settle, wait_until

PAGES = ["history", "statistics", "review", "strategyMap", "drill", "lab", "classroom"]
AGAINST_THE_COMPUTER = {"names": ("Ann", "Steady"), "kinds": ("human", "steady")}


def resize(seat, size):
    seat.window.resize(size)
    settle()


def cut_off(seat):
    """Return the names of the page's buttons that are not wholly inside the window."""
    window = seat.window
    return [
        button.objectName() or button.text()
        for button in seat.page.parent().findChildren(QPushButton)
        if button.isVisible()
        and not window.rect().contains(QRect(button.mapTo(window, QPoint()), button.size()))
    ]


@pytest.mark.parametrize("action", PAGES)
def test_back_and_escape_return_to_the_table(seat, action):
    seat.start(game("5", target=20))
    for leave in (lambda: seat.click("backButton"), lambda: seat.press("Escape")):
        seat.menu(action)
        assert seat.text("pageTitle") == seat.window.windowTitle() == seat.page.windowTitle()
        assert (seat.dialog, seat.find("rollButton").isVisible()) == (None, False)
        leave()
        assert seat.page is None
        assert seat.window.windowTitle().startswith("Pig, to 20")
    seat.pause_typing()
    seat.script.append(4)
    seat.press("Space")
    assert seat.game.state.turn_total == 9


def test_with_no_game_back_leads_to_the_home_screen(seat):
    seat.menu("history")
    seat.click("backButton")
    assert seat.find("home").isVisible()


def test_back_from_a_review_returns_to_history_even_if_escape_is_held_down(seat):
    seat.set_up(target=20)
    seat.play("5")
    seat.menu("history")
    assert seat.front.focusWidget() is seat.find("historyList")
    seat.press("R", Qt.KeyboardModifier.AltModifier)
    wait_until(lambda: seat.page.objectName() == "reviewPage")
    seat.press("Escape")
    seat.repeat("Escape")
    assert seat.page.objectName() == "historyPage"
    assert seat.page.isAncestorOf(seat.front.focusWidget())


def test_a_page_from_the_menu_replaces_the_one_that_is_open(seat):
    seat.menu("history")
    seat.menu("statistics")
    seat.press("Escape")
    assert seat.page is None


@pytest.mark.parametrize("action", ["history", "lab"])
def test_f11_works_on_a_page_and_escape_leaves_the_page_first(seat, action):
    seat.menu(action)
    seat.press("F11")
    assert seat.window.isFullScreen()
    assert seat.page.width() > 0.9 * seat.window.screen().size().width()
    seat.press("Escape")
    assert (seat.page, seat.window.isFullScreen()) == (None, True)


@pytest.mark.parametrize("action", PAGES)
def test_a_page_grows_with_the_window_and_shrinks_to_the_smallest(seat, action):
    seat.start(finished(names=ODD_NAMES, target=20, finish_round=True))
    seat.menu(action)
    lines = []
    for size in (USUAL, QSize(1920, 1080), SMALLEST):
        resize(seat, size)
        assert (seat.window.size(), cut_off(seat)) == (size, [])
        assert seat.page.width() > 0.9 * size.width()
        lines.append(seat.page.fontMetrics().height())
    assert lines[1] > 1.3 * lines[0]
    assert lines[2] == seat.window.fontMetrics().height()


def test_the_daily_five_fits_a_screen_of_1366_by_768(seat):
    beside_the_task_bar = QSize(1366, 690)
    resize(seat, beside_the_task_bar)
    seat.menu("drill")
    wait_until(lambda: seat.page.quiz.questions)
    for button in ["drillRoll", "drillNext"] * 5:
        wait_until(lambda: seat.page.quiz.question)
        seat.click(button)
        words = seat.find("drillWords")
        assert (seat.window.size(), cut_off(seat)) == (beside_the_task_bar, [])
        assert words.height() >= words.heightForWidth(words.width())
    assert seat.page.quiz.over


@pytest.mark.parametrize("real", [False, True])
def test_no_key_reaches_the_table_behind_a_page(seat, real):
    seat.start(game("5 4", marks=["real-dice"] * real))
    before = seat.game.record
    seat.menu("statistics")
    seat.pause_typing()
    for key in ("R", "H", "T", "3", "Space", "Return"):
        seat.page.setFocus()
        seat.press(key)
    seat.press("Z", Qt.KeyboardModifier.ControlModifier)
    assert (seat.game.record, seat.table.adviser.needs_odds) == (before, False)
    seat.press("Escape")
    seat.press("H")
    assert seat.game.state.scores == (9, 0)


def test_the_winner_dialog_waits_until_the_page_is_closed(seat):
    seat.start(game("6 6", target=10))
    seat.begin_move("hold")
    seat.menu("history")
    seat.let_guard_pass()
    assert (seat.game.record.over, seat.dialog) == (True, None)
    seat.press("Escape")
    assert seat.winner_dialog().findChild(QWidget, "rematchButton").isEnabled()


def test_a_computer_waits_until_the_page_is_closed(launch):
    seat = launch(begin=False, pace=Pace.SLOW)
    seat.start(game("1", **AGAINST_THE_COMPUTER))
    seat.menu("history")
    for moves in (1, 2):
        seat.let_guard_pass()
        ring(seat.table.computers)
        assert len(seat.game.record.moves) == moves
        seat.press("Escape")


def test_a_computer_plays_on_behind_a_page_when_a_phone_holds_a_seat(seat, party):
    seat.start(game(**AGAINST_THE_COMPUTER))
    party.invite()
    ann = party.guest("Ann")
    seat.menu("history")
    seat.script.extend([1, 1])
    ann.move("roll")
    wait_until(lambda: seat.let_guard_pass() or len(seat.game.record.moves) == 2)
    assert seat.page.objectName() == "historyPage"
