import statistics

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QPointF

from pig_qt.classroom.results.compare_charts import BOXES, Comparison
from pig_qt.classroom.results.summary import ScoreSummary, stems_and_leaves
from pig_qt.ui import colours
from tests.support.classroom import add_class, begin, sit, throw
from tests.support.games import CLASS
from tests.support.lab import saved
from tests.support.pictures import near, pixels, read_number, round_spots

SCORES = st.lists(st.integers(0, 3000), min_size=2, max_size=60)
FIRST, SECOND = [4, 10, 15, 20, 26], [0, 0, 6, 6, 12]


@pytest.fixture
def compared(seat):
    """Two games of one class, with those scores."""
    begin(seat, list("ABCDE"), rounds=1)
    for pupil, face in enumerate((4, 6, 5, 5, 6)):
        throw(seat, face)
        sit(seat, pupil)
    seat.click("tableRematch")
    throw(seat, 6)
    sit(seat, 0, 1)
    throw(seat, 6)
    sit(seat, 2)
    throw(seat, 1)
    seat.menu("compare")
    return seat


def painted(chart, colour):
    return near(pixels(chart), colours.player_colour(colour, chart.palette()))


@given(SCORES)
def test_the_figures_are_pythons_and_numpys(scores):
    *five, mean = ScoreSummary.of(scores)
    assert five[1:4] == statistics.quantiles(scores, method="inclusive")
    assert five == pytest.approx(np.percentile(scores, [0, 25, 50, 75, 100]))
    assert (five[2], mean) == (statistics.median(scores), pytest.approx(statistics.mean(scores)))


@given(SCORES, SCORES)
def test_stems_and_leaves_give_every_score_back(one, other):
    unit, stems = stems_and_leaves([one, other])
    for side, scores in enumerate((one, other)):
        assert [unit * n + leaf for n in stems for leaf in stems[n][side]] == sorted(scores)


def test_each_figure_is_hidden_until_it_is_asked_for(compared):
    assert compared.text("compareWords").splitlines() == ["A: 5 scores", "B: 5 scores"]
    compared.find("showMedian").setChecked(True)
    assert compared.text("compareWords").splitlines()[1] == "B: 5 scores · median 6"
    for name in ("showQuartiles", "showMean", "showRange"):
        compared.find(name).setChecked(True)
    first, _, rule = compared.text("compareWords").splitlines()
    assert first == (
        "A: 5 scores · median 15 · quartiles 10 and 20 · ▲ mean 15 · range 22, from 4 to 26"
    )
    assert "QUARTILE" in rule


def test_dots_and_boxes_stand_on_one_scale(compared):
    chart = compared.find("compareChart")
    plot = chart.plot()
    for colour, scores in ((1, FIRST), (0, SECOND)):
        spots = (QPointF(*s.mean(axis=0)[::-1]) for s in round_spots(painted(chart, colour)))
        assert sorted(round(plot.values(spot)[0]) for spot in spots) == scores
    compared.choose("compareView", "boxes")
    ink, plot = near(pixels(chart), colours.ink(chart.palette()), 60), chart.plot()
    for lane, box in ((1, {10, 15, 20}), (0, {0, 6})):
        row = ink[round(plot.at(0, lane + 0.15).y()), round(plot.area.left()) :]
        assert {
            round(plot.values(QPointF(x + plot.area.left(), 0))[0]) for x in row.nonzero()[0]
        } == box


def test_a_median_that_equals_a_quartile_stands_out_of_the_box(compared):
    chart = compared.find("compareChart")
    chart.compare(Comparison(([2, 9, 9, 9, 15, 15, 20], [0, 0, 0, 7, 9]), BOXES))
    plot, ink = chart.plot(), near(pixels(chart), colours.ink(chart.palette()), 60)
    for lane, median in ((1, 9), (0, 0)):
        left = round(plot.area.left())
        (found,) = ink[round(plot.at(0, lane + 0.27).y()), left:].nonzero()
        assert {round(plot.values(QPointF(x + left, 0))[0]) for x in found} == {median}


def test_the_leaves_stand_back_to_back(compared):
    compared.choose("compareView", "stems")
    chart = compared.find("compareChart")
    picture, middle = pixels(chart), chart.width() / 2
    first, second = (
        near(picture, colours.player_ink(n, chart.palette()), 30).nonzero() for n in (1, 0)
    )
    assert first[1].max() < middle < second[1].min()
    # Only the first game has a score in the twenties.
    assert first[0].max() > second[0].max() + chart.fontMetrics().height()


def test_a_class_is_all_its_like_games_and_the_comparison_saves(compared, tmp_path):
    assert "All games" in compared.find("compareB").itemText(2)
    compared.find("compareB").setCurrentIndex(2)
    rows = saved(compared, tmp_path / "both.csv")
    assert [int(score) for side, _, score in rows[1:] if side == "B"] == sorted(FIRST + SECOND)
    assert saved(compared, tmp_path / "both.pdf").startswith(b"%PDF")


def test_it_says_when_there_is_nothing_to_compare_or_the_games_are_unlike(seat):
    seat.menu("compare")
    assert seat.text("compareTrouble") == "Finish a class game first."
    for rounds in (1, 2):
        seat.press("Escape")
        begin(seat, ["Ann"], rounds=rounds)
        throw(seat, *[1] * rounds)
        seat.menu("compare")
    assert seat.text("compareTrouble").startswith("These games differ")


def test_two_classes_with_one_name_are_not_pooled(seat):
    for _ in range(2):
        seat.menu("classGame")
        add_class(seat, ["Ann"], "5b")
        seat.find("classRounds").setValue(1)
        seat.click("startButton")
        throw(seat, 1)
    seat.menu("compare")
    assert seat.find("compareA").count() == 2


def test_a_stack_too_tall_to_count_has_its_number(seat):
    begin(seat, CLASS, rounds=1)
    throw(seat, 6, "hold")
    seat.window.resize(900, 620)
    seat.menu("compare")
    chart = seat.find("compareChart")
    plot = chart.plot()
    above = slice(round(plot.area.top()), round(plot.at(0, 1.36).y() - plot.unit / 4))
    written = pixels(chart)[above, round(plot.area.left()) + 2 : round(plot.area.right()) - 2]
    assert read_number(written[:, :, 0] < 150, chart.font(), range(20, 30)) == 28
