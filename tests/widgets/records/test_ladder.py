import pytest
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from pig_qt.storage import history
from pig_qt.storage.history import Entry
from pig_qt.widgets.common import colours
from tests.support.games import finished, game
from tests.support.pictures import near, pixels
from tests.support.seat import wait_until


def against(level, *turns, **setup):
    return game(*turns, names=("Ann", level.title()), kinds=("human", level), target=10, **setup)


def win(seat, record):
    seat.start(record)
    seat.play("6 6 hold")
    seat.winner_dialog()
    return seat.text("closingWords")


def test_a_first_win_over_a_level_is_marked_and_the_next_is_offered(seat):
    assert win(seat, against("beginner")) == "Ann’s first win over Beginner with no help!"
    assert seat.text("nextLevelButton") == "&Play Steady"
    seat.click("nextLevelButton")
    assert seat.game.record == against("steady")


@pytest.mark.parametrize(
    ("key", "opens"),
    [
        (None, "reviewDialog"),
        ("Ctrl+L", "reviewDialog"),
        ("Ctrl+S", "QFileDialog"),
        ("Ctrl+I", "statisticsDialog"),
        ("Ctrl+Shift+H", "historyDialog"),
    ],
)
def test_the_offer_comes_back_after_the_review_or_the_records(seat, key, opens):
    win(seat, against("beginner"))
    if key:
        QTest.keySequence(seat.front, QKeySequence(key))
    else:
        seat.click("reviewButton")
    assert seat.dialog.objectName() == opens
    seat.press("Escape")
    seat.winner_dialog()
    seat.click("nextLevelButton")
    assert seat.game.record == against("steady")


@pytest.mark.parametrize("key", ["Escape", "Ctrl+R", "Alt+P", "Ctrl+Q"])
def test_the_offer_stays_away_once_it_is_answered(seat, key):
    win(seat, against("beginner"))
    QTest.keySequence(seat.front, QKeySequence(key))
    wait_until(lambda: seat.dialog is None)
    seat.let_guard_pass()
    assert seat.dialog is None


def test_a_game_that_is_stored_already_counts(seat, database):
    history.save(database, Entry(against("sharp", "6 6 hold")))
    assert "first win" not in win(seat, against("sharp"))
    seat.press("Escape")
    assert win(seat, against("steady")).startswith("Ann’s first win over Steady")
    assert seat.text("nextLevelButton") == "&Play Perfect"


def test_perfect_is_the_top(seat):
    assert win(seat, against("perfect")).endswith("That is the top of the ladder.")
    assert seat.dialog.findChild(QWidget, "nextLevelButton") is None


@pytest.mark.parametrize(
    "setup", [{"marks": ["helped"]}, {"marks": ["practice"]}, {"head_starts": (1, 0)}]
)
def test_a_win_with_help_is_no_step_and_does_not_use_the_first_up(seat, setup):
    assert "first win" not in win(seat, against("sharp", **setup))
    seat.press("Escape")
    assert "first win over Sharp" in win(seat, against("sharp"))


def test_the_chart_has_each_games_grade_against_the_levels(seat, database):
    for seed, level in enumerate(["beginner"] * 6 + ["sharp"] * 6):
        setup = {"names": ("Ann", "Steady"), "kinds": ("human", "steady"), "target": 150}
        history.save(database, Entry(finished(seed, (level, "steady"), **setup)))
    seat.menu("statistics")
    wait_until(lambda: "Reviewing" not in seat.text("progressStatus"))
    assert seat.text("ladder") == "Has beaten Steady. Next to beat: Sharp."
    assert seat.text("progressHeading") == "Played like"
    chart = seat.find("progressChart")
    plot, heights = chart.plot(), chart.values
    assert [plot.y.label(tick) for tick in plot.y.ticks(1)] == [
        *("Beginner", "Steady", "Sharp", "Perfect")
    ]
    assert max(heights[:3]) < 1.5 < min(heights[-3:])
    dots = near(pixels(chart), colours.ink(chart.palette(), 0.55))
    for number in (2, len(heights)):
        spot = plot.at(number, heights[number - 1]).toPoint()
        assert dots[spot.y() - 3 : spot.y() + 4, spot.x() - 3 : spot.x() + 4].any()
