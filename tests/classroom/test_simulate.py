"""The Simulate part of the Classroom."""

import random

import numpy as np
import pytest
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from pig_qt.game import ClassRules
from pig_qt.ui import colours
from pig_qt.ui.plot import Axis, Plot
from tests.support.classroom import begin, simulate, throw
from tests.support.lab import saved
from tests.support.pictures import near, pixels
from tests.support.seat import settle


@pytest.fixture(autouse=True)
def _seeded_simulation():
    state = random.getstate()
    random.seed(3)
    yield
    random.setstate(state)


def test_the_exact_answer_stays_hidden_until_it_is_revealed(seat, tmp_path):
    seat.menu("lab")
    simulate(seat, 5000)
    chart = seat.find("histogram")
    assert "8.1418" not in seat.text("simulationWords")
    bars, hidden = pixels(chart), chart.plot()
    assert not near(bars, colours.CROWN).any()
    assert saved(seat, tmp_path / "hidden.csv", "saveSimulation")[1][3] == ""
    seat.find("revealExact").setChecked(True)
    assert "mean is 8.1418 points, and 62.45% of turns" in seat.text("simulationWords")
    rows = saved(seat, tmp_path / "shown.csv", "saveSimulation")[1:]
    assert sum(int(row[1]) for row in rows) == 5000
    picture, plot = pixels(chart), chart.plot()
    for score, _, share, exact in (map(float, row) for row in rows):
        column = bars[round(hidden.area.top()) :, round(hidden.at(score, 0).x()), None]
        top = near(column, colours.player_colour(1, chart.palette())).nonzero()[0].min()
        assert top + hidden.area.top() == pytest.approx(hidden.at(score, share).y(), abs=2)
        spot = plot.at(score, exact).toPoint()
        assert near(picture, colours.CROWN)[spot.y(), spot.x()]
    seat.find("simulationNumber").setValue(21)
    assert "Exact" not in seat.text("simulationWords")


def test_runs_stay_side_by_side_until_the_dice_change(seat):
    seat.menu("lab")
    seat.choose("simulationKind", "rolls")
    simulate(seat, 10)
    simulate(seat, 300)
    assert [row[:2] for row in seat.cells("simulationRuns")] == [
        ["1.  Roll 5 times", "10"],
        ["2.  Roll 5 times", "300"],
    ]
    seat.choose("simulationDice", "big-pig")
    assert seat.cells("simulationRuns") == []


def test_a_long_run_can_be_stopped(seat):
    seat.menu("lab")
    seat.find("simulationCount").setValue(1_000_000)
    seat.click("runSimulation")
    assert (seat.text("runSimulation"), seat.find("saveSimulation").isEnabled()) == ("&Stop", False)
    seat.click("runSimulation")
    assert (seat.text("runSimulation"), seat.find("saveSimulation").isEnabled()) == ("&Run", True)
    assert seat.cells("simulationRuns")[0][1].endswith(" (stopped)")
    simulate(seat, 10)
    assert seat.cells("simulationRuns")[1][1] == "10"


def test_all_six_runs_are_visible_in_a_small_or_a_low_window(seat):
    seat.menu("lab")
    for _ in range(6):
        simulate(seat, 10)
    table = seat.find("simulationRuns")
    for size in ((640, 480), (910, 460), (1366, 700)):
        seat.window.resize(*size)
        settle()
        assert table.isVisible()
        assert (
            table.viewport().rect().contains(table.visualRect(table.model().index(5, 3)).center())
        )
        assert table.columnWidth(0) >= table.sizeHintForColumn(0)


def test_the_exact_line_is_drawn_only_across_runs_of_its_own_strategy(seat):
    seat.menu("lab")
    simulate(seat, 100)
    seat.find("simulationNumber").setValue(10)
    simulate(seat, 100)
    seat.find("revealExact").setChecked(True)
    chart = seat.find("settling")
    runs = (colours.player_colour(colour, chart.palette()) for colour in (1, 0))
    assert [near(pixels(chart), colour, 20).any() for colour in runs] == [False, True]


def test_it_starts_with_the_dice_that_the_class_played(seat, tmp_path):
    begin(seat, ("Ann", "Bo"), rounds=1, bust=6)
    throw(seat, 6)
    seat.menu("lab")
    assert seat.find("simulationDice").dice == ClassRules(1, 1, 6).scoring
    simulate(seat, 10)
    assert saved(seat, tmp_path / "a.pdf", "saveSimulation").startswith(b"%PDF")


def test_the_line_of_the_mean_settles_on_the_exact_one(seat):
    seat.menu("lab")
    simulate(seat, 100_000)
    chart = seat.find("settling")
    plot, line = chart.plot(), near(pixels(chart), colours.player_colour(1, chart.palette()), 40)
    means = [
        plot.values(QPointF(x, y))
        for y, x in np.argwhere(line).tolist()
        if plot.area.contains(QPointF(x, y))
    ]
    assert max(digits for digits, _ in means) == pytest.approx(5, abs=0.05)
    assert max(abs(mean - 8.1418) for digits, mean in means if digits > 4.5) < 0.4
    assert max(abs(mean - 8.1418) for digits, mean in means if digits < 1) > 1


def test_whole_games_tell_how_long_one_takes_and_what_going_first_is_worth(seat):
    seat.menu("lab")
    seat.choose("simulationSubject", "game")
    simulate(seat, 20_000)
    *_, mean, first_wins = seat.cells("simulationRuns")[0]
    assert float(mean) == pytest.approx(12.64, abs=0.2)
    assert float(first_wins[:-1]) == pytest.approx(53.5, abs=1.2)
    assert seat.text("simulationWords").startswith("Simulated result:")
    assert "12.6368" not in seat.text("simulationWords")
    seat.find("revealExact").setChecked(True)
    assert seat.text("simulationWords").splitlines()[1] == (
        "Exact answer: A player needs 12.6368 turns on average, "
        "and whoever goes first wins 53.47% of games."
    )


def test_a_game_that_would_hardly_end_is_not_played_out(seat):
    seat.menu("lab")
    seat.choose("simulationSubject", "game")
    seat.choose("simulationDice", "two-dice")
    seat.find("simulationTarget").setValue(500)
    assert not seat.find("runSimulation").isEnabled()
    assert "too long to simulate" in seat.text("simulationWords")


def test_the_label_of_a_million_turns_is_not_cut_off(qapp):
    picture, font = QImage(700, 300, QImage.Format.Format_RGB32), qapp.font()
    picture.fill(Qt.GlobalColor.magenta)
    blank = picture.copy(600, 0, 100, 300)
    axes = Axis("", 0, 6, lambda n: str(10 ** round(n))), Axis("", 0, 10)
    with QPainter(picture) as painter:
        Plot(QRectF(0, 0, 600, 300), *axes, font, qapp.palette()).draw_axes(painter)
    assert picture.copy(600, 0, 100, 300) == blank
