import threading

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QImage
from PySide6.QtTest import QTest

from pig_qt.models.settings import Theme
from pig_qt.ui.theme import apply_theme, speaking
from tests.support.games import NAMES, game
from tests.support.pictures import near, pixels
from tests.support.seat import settle, wait_until


def wait(seat):
    wait_until(lambda: seat.text("mapWords") and "Working out" not in seat.text("mapStatus"))


@pytest.fixture
def mapped(seat):
    seat.menu("strategyMap")
    wait(seat)
    return seat


def test_it_shows_the_odd_case_truthfully(mapped):
    mapped.find("mapScore").setValue(41)
    mapped.find("mapOther1Slider").setValue(49)
    assert "roll at 0 to 21, hold at 22 to 26, roll at 27" in mapped.text("mapWords")
    chart = mapped.find("strategyMap")
    picture, plot = chart.grab().toImage(), chart.plot()
    rolls = [
        picture.pixelColor(plot.at(41, n).toPoint()).lightness() > 200 for n in (20, 23, 25, 27)
    ]
    assert rolls == [True, False, False, True]


def test_a_typed_position_gets_both_chances(mapped):
    for name, value in (("mapScore", 54), ("mapOther1", 60), ("mapTotal", 41)):
        mapped.find(name).setValue(value)
    assert (
        mapped.text("mapAnswer")
        == "Roll. Your chance to win is 84.5% if you roll, and 80.6% if you hold."
    )
    mapped.find("mapTotal").setValue(46)
    assert mapped.text("mapAnswer").startswith("Hold to win the game.")


def test_a_click_on_the_map_chooses_a_position(mapped):
    chart = mapped.find("strategyMap")
    QTest.mouseClick(chart, Qt.MouseButton.LeftButton, pos=chart.plot().at(30, 12).toPoint())
    assert (mapped.find("mapScore").value(), mapped.find("mapTotal").value()) == (30, 12)


def test_it_opens_at_the_current_position_even_in_a_last_round(seat):
    seat.start(
        game(
            "6+6 6+6 hold", "2+3", names=NAMES[:3], target=20, variant="two-dice", finish_round=True
        )
    )
    seat.menu("strategyMap")
    wait(seat)
    names = ("mapScore", "mapTotal", "mapOther1", "mapOther2", "mapSeat")
    assert [seat.find(name).value() for name in names] == [0, 5, 0, 24, 2]
    assert seat.text("mapAnswer").startswith("Roll. ")
    seat.find("mapFinish").setChecked(False)
    assert seat.find("mapOther2").value() == 19


def test_holding_down_in_the_target_box_piles_up_no_threads(mapped):
    most = 0
    for _ in range(40):
        mapped.find("mapTarget").stepDown()
        most = max(most, sum(thread.name == "odds" for thread in threading.enumerate()))
    assert most <= 2
    wait(mapped)
    assert "≈" not in mapped.text("mapAnswer")


def test_in_dark_its_three_parts_are_clear_colours(mapped):
    apply_theme(Theme.DARK)
    settle()
    chart = mapped.find("strategyMap")
    picture, plot = chart.grab().toImage(), chart.plot()
    roll, hold, win = (picture.pixelColor(plot.at(30, n).toPoint()) for n in (10, 45, 90))
    assert roll.lightness() + 40 < hold.lightness() < win.lightness() - 40
    assert min(hold.hslSaturation(), win.hslSaturation()) > 150


def test_it_saves_as_a_picture_on_white(mapped, tmp_path):
    apply_theme(Theme.DARK)
    mapped.click("saveButton")
    mapped.pick_file(tmp_path / "map")
    picture = pixels(QImage(tmp_path / "map.png"))
    hold, win = (np.argwhere(near(picture, QColor(shade))) for shade in ("#3f7bd0", "#f7d474"))
    assert picture[0, 0].tolist() == [255] * 3
    # Winning is up and to the right of holding.
    assert np.sign(win.mean(axis=0) - hold.mean(axis=0)).tolist() == [-1, 1]


def test_the_ring_does_not_reach_the_numbers_beside_the_map(mapped):
    mapped.find("mapTotal").setValue(20)
    chart = mapped.find("strategyMap")
    plot = chart.plot()
    spot = plot.at(0, 20).toPoint()
    ring_begins = spot.x() - round(plot.unit * 0.6) - 2
    gap = pixels(chart)[spot.y() - 8 : spot.y() + 8, ring_begins - 2 : ring_begins]
    assert (gap == gap[0, 0]).all()


def test_a_long_answer_is_whole_in_a_small_window_and_does_not_move_the_map(launch):
    with speaking("de"):
        seat = launch()
        seat.press("Escape")
        seat.window.resize(640, 480)
        seat.start(game())
        seat.menu("strategyMap")
        wait_until(lambda: not seat.text("mapStatus") and seat.find("saveButton").isEnabled())
        answer, chart = seat.find("mapAnswer"), seat.find("strategyMap")
        places, widths = set(), []
        for total in (0, 10, 21):
            seat.find("mapTotal").setValue(total)
            settle()
            needed = answer.fontMetrics().boundingRect(
                answer.rect(), Qt.TextFlag.TextWordWrap, answer.text()
            )
            assert answer.wordWrap()
            assert needed.height() <= answer.height()
            places.add(chart.y())
            widths.append(answer.fontMetrics().horizontalAdvance(answer.text()))
        assert min(widths) < answer.width() < max(widths)
        assert max(places) - min(places) <= 2
        seat.close()
