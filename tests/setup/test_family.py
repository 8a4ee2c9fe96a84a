"""Eight seats, their order, earlier names and head starts."""

import math
from itertools import combinations

import pytest
from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from pig_qt.game import Rules, State
from pig_qt.storage import history
from pig_qt.ui import colours
from pig_qt.window.main_window import SMALLEST
from tests.support.games import EIGHT, finished, game
from tests.support.pictures import near, pixels
from tests.support.seat import settle, wait_until


def test_eight_play_a_game_in_the_smallest_window(launch):
    seat = launch()
    seat.window.resize(SMALLEST)
    seat.find("playerCount").setValue(8)
    seat.find("target").setValue(10)
    seat.find("playerName8").setText("Hal")
    seat.press("Return")
    assert [row[0] for row in seat.cells("scoreboard")] == [*EIGHT[:7], "Hal"]
    board = seat.find("scoreboard")
    assert board.rowHeight(7) >= board.fontMetrics().height()
    assert board.visualRect(board.model().index(7, 0)).bottom() < board.height()
    assert seat.find("dice").isVisible()
    seat.play(*["1"] * 7, "6 6 hold")
    assert seat.winner_dialog().height() < seat.window.height()
    assert (seat.text("standing1"), seat.text("standing8")) == ("Hal", "Pink")


@pytest.mark.parametrize("ground", ["#efefef", "#313439"])
def test_the_eight_colours_all_differ(app, ground):
    palette = QPalette(QColor(ground))
    for one, other in combinations(range(8), 2):
        first, second = (colours.player_colour(n, palette).getRgb() for n in (one, other))
        assert math.dist(first, second) > 45, (one, other)


def test_a_player_moves_to_another_seat_with_name_kind_colour_and_head_start(launch):
    seat = launch()
    seat.set_up(names=("Ann", "", "Cy"), kinds=("human", "human", "sharp"), head_starts=(5, 0, 0))
    seat.menu("newGame")
    for button in ("moveUp3", "moveUp2", "moveUp3"):
        seat.click(button)
    seat.answer("Start Game")
    seated = [(p.name, p.kind, p.colour, p.head_start) for p in seat.game.record.players]
    assert seated == [("Cy", "sharp", 2, 0), ("Blue", "human", 1, 0), ("Ann", "human", 0, 5)]


@pytest.fixture
def known(launch, database):
    for names in (("Anna", "Blue"), ("Andy", "Bo")):
        history.save(database, history.Entry(game("5", names=names), left=True))
    return launch()


def test_a_name_field_offers_the_familys_earlier_names(known):
    known.press("Down")
    names = known.find("playerName1").completer().completionModel()
    offered = [names.index(row, 0).data() for row in range(names.rowCount())]
    assert sorted(offered) == ["Andy", "Anna", "Blue", "Bo"]
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Return):
        QTest.keyClick(QApplication.activePopupWidget(), key)
    assert known.text("playerName1") == offered[0]


def test_enter_starts_with_the_name_as_typed_while_others_are_on_offer(known):
    QTest.keyClicks(known.find("playerName1"), "Ann")
    QTest.keyClick(QApplication.activePopupWidget(), Qt.Key.Key_Return)
    settle()
    assert (known.dialog, known.game.record.players[0].name) == (None, "Ann")


def test_a_head_start_stays_below_the_target(launch):
    seat = launch()
    assert not seat.find("headStart1").isVisible()
    seat.more_options()
    seat.click("headStarts")
    seat.find("headStart2").setValue(20)
    seat.find("target").setValue(15)
    seat.press("Return")
    assert [row[2] for row in seat.cells("scoreboard")] == ["0", "14"]
    assert not seat.game.record.marks


def test_a_head_start_is_paler_on_the_bar_and_the_review_opens_with_it(seat, solve):
    seat.start(game("6 6 6 6 6 hold", head_starts=(30, 0)))
    board = seat.find("scoreboard")
    bar = board.itemDelegate().track(QRectF(board.visualRect(board.model().index(0, 1))))
    red = colours.player_colour(0, board.palette())
    solid = near(pixels(board.viewport())[round(bar.center().y())][None, round(bar.left()) :], red)[
        0
    ].nonzero()[0]
    assert [solid.min() / bar.width(), solid.max() / bar.width()] == pytest.approx(
        [0.3, 0.6], abs=0.02
    )
    seat.menu("review")
    wait_until(lambda: seat.page.review and seat.page.review.exact)
    assert seat.page.review.opening == solve(Rules()).win_chances(State(Rules(), (30, 0)))


def test_with_many_players_the_reviews_chart_shows_one_and_fades_the_rest(seat):
    seat.start(finished(names=EIGHT, target=30))
    seat.menu("review")
    wait_until(lambda: seat.page.review)
    chart = seat.find("winChart")
    for chosen in (1, 5):
        seat.find("verdicts").choose(chosen)
        picture = pixels(chart)
        strong = [
            near(picture, colours.player_colour(n, chart.palette()), 6).sum() > 40
            for n in (1, 2, 5)
        ]
        assert strong == [chosen == 1, False, chosen == 5]


def test_typing_a_target_leaves_the_head_starts_and_moving_a_seat_its_typed_name(launch):
    seat = launch()
    seat.more_options()
    seat.find("headStarts").setChecked(True)
    seat.find("headStart2").setValue(40)
    QTest.keyClicks(seat.find("playerName2"), "Robo")
    seat.click("moveUp2")
    seat.choose("playerKind1", "sharp")
    seat.find("target").setFocus()
    seat.find("target").selectAll()
    QTest.keyClicks(seat.find("target"), "150")
    seat.press("Return")
    assert (seat.game.record.players[0].name, seat.game.state.scores) == ("Robo", (40, 0))
    assert seat.game.state.rules.target == 150


def test_on_a_low_screen_more_options_unfold_into_view(launch, monkeypatch):
    seat = launch()
    monkeypatch.setattr(seat.dialog.screen(), "availableSize", lambda: QSize(640, 480))
    seat.find("playerCount").setValue(8)
    settle()
    seat.find("moreOptions").click()
    settle()
    assert not seat.find("headStarts").visibleRegion().isEmpty()
