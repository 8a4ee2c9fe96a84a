"""The Results part of the Classroom."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QApplication

from pig_qt.classroom.results.dot_plot import DotPlot
from pig_qt.classroom.results.score_chart import Figure, ScoreChart, View
from pig_qt.classroom.results.score_set import ScoreSet
from pig_qt.classroom.results.score_table import score_table
from pig_qt.classroom.results.summary import ScoreSummary, stems_and_leaves
from pig_qt.game import ClassGame, ClassRules
from pig_qt.game.class_moves import END, Totals
from pig_qt.storage import history
from pig_qt.ui import colours, drawing
from tests.support.lab import saved
from tests.support.pictures import near, pixels, read_number, round_spots

SCORES = st.lists(st.integers(0, 3000), min_size=2, max_size=60)
FIRST, SECOND = [4, 10, 15, 20, 26], [0, 0, 6, 6, 12]


def on_paper(scores, group=None, rounds=1):
    game = ClassGame(ClassRules(rounds), group=group)
    for _ in range(rounds):
        game = game.roll(1)
    return game.play(Totals(tuple(scores)))


def open_results(seat, *games):
    for game in games:
        history.save(seat.session.people.database, history.Entry(game))
    seat.menu("classroom")
    seat.find("classroomParts").setCurrentIndex(1)


def figures(seat):
    return [line.split(": ")[-1] for line in seat.text("resultsWords").splitlines()]


def choices(seat):
    beside = seat.find("compareWith")
    return [beside.item(row).text() for row in range(beside.count())]


@pytest.fixture
def chart_of(qtbot):
    def make(view, *sets):
        qtbot.addWidget(chart := ScoreChart([ScoreSet("", scores) for scores in sets], view))
        chart.resize(700, 400)
        return chart

    return make


@pytest.mark.parametrize(
    ("scores", "quartiles"),
    [
        ([64, 0, 12, 18, 18, 25, 31, 40, 44], (15, 25, 42)),
        ([1, 2, 3, 4, 5, 6, 7], (2, 4, 6)),
        ([1, 2, 3, 4, 5, 6, 7, 8], (2.5, 4.5, 6.5)),
        ([3, 9], (3, 6, 9)),
        ([5], (5, 5, 5)),
    ],
)
def test_the_quartiles_are_the_medians_of_the_two_halves(scores, quartiles):
    summary = ScoreSummary.of(scores)
    assert summary[1:4] == quartiles
    assert summary.interquartile_range == quartiles[2] - quartiles[0]


@given(SCORES, SCORES)
def test_stems_and_leaves_give_every_score_back(one, other):
    unit, stems = stems_and_leaves([one, other])
    for side, scores in enumerate((one, other)):
        assert [unit * n + leaf for n in stems for leaf in stems[n][side]] == sorted(scores)


def test_the_latest_game_is_shown_and_each_figure_waits_until_it_is_asked_for(seat):
    open_results(seat, on_paper(SECOND), on_paper(FIRST))
    assert figures(seat) == ["5 scores"]
    for name in ("showMedian", "showQuartiles", "showMean", "showRange"):
        seat.find(name).setChecked(True)
    assert figures(seat) == [
        "5 scores · median 15 · quartiles 7 and 23, interquartile range 16 · ▲ mean 15 · "
        "range 22, from 4 to 26"
    ]


def test_it_stands_beside_the_previous_game_or_another_classs_latest(seat, tmp_path):
    other = on_paper([9], group=77), on_paper([40, 50], group=77, rounds=2)
    open_results(seat, on_paper([1]), on_paper(SECOND), on_paper(FIRST), *other)
    assert choices(seat) == ["Nothing", "Previous game", seat.session.people.title(77)]
    seat.find("showMedian").setChecked(True)
    seat.find("compareWith").setCurrentRow(1)
    assert figures(seat) == ["5 scores · median 15", "5 scores · median 6"]
    assert seat.text("resultsTrouble") == ""
    rows = saved(seat, tmp_path / "both.csv")
    assert [int(score) for side, _, score in rows[1:] if side == "B"] == SECOND
    assert saved(seat, tmp_path / "both.pdf").startswith(b"%PDF")
    seat.find("compareWith").setCurrentRow(2)
    assert figures(seat)[1] == "2 scores · median 45"
    assert seat.text("resultsTrouble") == "These games had different numbers of rounds: 1 and 2."
    assert "from History" in seat.text("olderGames")
    seat.session.chosen_class.choose(77)
    assert figures(seat) == ["2 scores · median 45"]


def test_a_party_game_and_a_game_without_totals_are_no_results(seat):
    party = ClassGame(ClassRules(1, party=True), ("Ann", "Bo")).roll(1)
    open_results(seat, party, on_paper([]))
    assert seat.find("noResults").isVisible()
    assert not seat.find("copyScoresButton").isEnabled()


def test_a_finished_game_from_a_file_leads_to_its_own_results(seat):
    history.save(seat.session.people.database, history.Entry(on_paper(SECOND)))
    seat.session.loader.open_file(on_paper([7, 30]))
    seat.let_guard_pass()
    seat.click("classResultsButton")
    seat.click("copyScoresButton")
    assert QApplication.clipboard().text() == "Pupil\tScore\n1\t7\n2\t30\n"
    assert choices(seat) == ["Nothing", "Previous game"]


def test_copied_names_stay_text():
    names = ("=1+1", "Page, Tom", '"Bo"')
    game = ClassGame(ClassRules(1), names).roll(5).sit(0).roll(2).play(END)
    assert score_table([("7A", game), ("Oak", on_paper([3]))]).splitlines() == [
        "Pupil\tScore\tGame",
        "'=1+1\t5\t'7A",
        "Page, Tom\t7\t'7A",
        '"""Bo"""\t7\t\'7A',
        "1\t3\tOak",
    ]


def test_each_dot_stands_at_its_score(chart_of):
    chart = chart_of(View.DOTS, FIRST, SECOND)
    for colour, scores in ((1, FIRST), (0, SECOND)):
        painted = near(pixels(chart), colours.player_colour(colour, chart.palette()))
        spots = (QPointF(*spot.mean(axis=0)[::-1]) for spot in round_spots(painted))
        assert sorted(round(chart.plot().values(spot)[0]) for spot in spots) == scores


def test_a_box_spans_the_quartiles_and_the_median_stands_out_of_it(chart_of):
    chart = chart_of(View.BOXES, FIRST, [0, 0, 0, 7, 9])
    plot, ink = chart.plot(), near(pixels(chart), colours.ink(chart.palette()), 60)

    def lines_at(share):
        rows = (ink[round(plot.at(0, lane.y(share)).y())] for lane in chart.lanes(plot))
        return [{round(plot.values(QPointF(x, 0))[0]) for x in row.nonzero()[0]} for row in rows]

    assert lines_at(0.64) == [{7, 15, 23}, {0, 8}]
    assert lines_at(0.75) == [{15}, {0}]


def test_the_leaves_stand_back_to_back_with_a_ring_around_each_median(chart_of):
    chart = chart_of(View.STEMS, FIRST, SECOND)
    picture, palette = pixels(chart), chart.palette()
    first, second = (near(picture, colours.player_ink(n, palette), 30).nonzero() for n in (1, 0))
    assert first[1].max() < second[1].min()
    ink = near(picture, colours.ink(palette), 30)
    # The medians are the outer leaf of the second row, and the third leaf of the first row.
    left_rows, _ = ink[:, : first[1].min()].nonzero()
    assert first[0].min() < left_rows.min() < left_rows.max() < first[0].max()
    right_rows, _ = ink[:, second[1].min() :].nonzero()
    assert right_rows.mean() < left_rows.min()


def test_when_a_stack_is_too_tall_to_count_every_stack_has_its_number(chart_of):
    chart = chart_of(View.DOTS, [6] * 28 + [2] * 2, [6])
    chart.setFont(drawing.sized(chart.font(), 4))
    chart.resize(1400, 800)
    plot, picture = chart.plot(), pixels(chart)
    blue = near(picture, colours.player_colour(1, chart.palette()))
    for score, count in ((6, 28), (2, 2)):
        x, unit = round(plot.at(score, 0).x()), plot.unit
        y, wide, high = (round(n) for n in (blue[:, x].argmax() + unit * 0.46, unit / 3, unit / 4))
        written = picture[y - high : y + high, x - wide : x + wide, 0] > 140
        assert read_number(written, drawing.sized(chart.font(), bold=True), range(1, 30)) == count


def test_the_triangle_of_the_mean_stays_out_of_the_other_game_s_strip(chart_of):
    chart = chart_of(View.DOTS)
    chart.show_scores([ScoreSet("", FIRST), ScoreSet("", SECOND)], View.DOTS, [Figure.MEAN])
    chart.resize(700, 130)
    plot, ink = chart.plot(), near(pixels(chart), colours.ink(chart.palette()), 30)
    rows = ink[: round(plot.area.bottom()), round(plot.at(15, 0).x())].nonzero()[0]
    assert rows.max() < plot.area.center().y()


def test_two_lines_at_the_same_score_are_both_visible(qtbot):
    qtbot.addWidget(chart := DotPlot())
    chart.resize(700, 400)
    chart.show_scores([3, 40], [(23, "Median"), (23, "Hold at 20")])
    plot = chart.plot()
    below_key = pixels(chart)[round(plot.area.top()) :]
    median, hold = (
        near(below_key, colours.player_colour(colour, chart.palette()), 40).any(axis=0)
        for colour in (3, 0)
    )
    assert (median.any(), hold.any(), (median & hold).any()) == (True, True, False)
