"""The chart of a player's rank."""

import pytest

from pig_qt.solo.ranks.chart import RankChart
from pig_qt.solo.ranks.rank import LOWEST
from pig_qt.ui import colours
from tests.support.pictures import near, pixels


@pytest.fixture
def chart(qtbot):
    qtbot.addWidget(chart := RankChart())
    chart.show_values([LOWEST] * 5)
    return chart


def line_of(chart):
    return near(pixels(chart), colours.player_colour(1, chart.palette()), 30)


def test_the_lowest_rank_is_on_the_line_of_the_lowest_level(chart):
    chart.resize(400, 300)
    plot = chart.plot()
    spot = plot.at(3, 0).toPoint()
    assert plot.y.label(0) == "Beginner"
    assert line_of(chart)[spot.y() - 2 : spot.y() + 3, spot.x()].any()


def test_a_chart_that_is_too_short_for_its_labels_is_left_out(chart):
    chart.resize(400, chart.fontMetrics().height() * 6)
    assert not line_of(chart).any()
