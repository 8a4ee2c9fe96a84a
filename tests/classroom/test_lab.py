import re

import numpy as np
import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest

from pig_qt.classroom.lab.league_entries import LeagueEntries
from pig_qt.game.people import FAMILY, Group, LeagueRow
from pig_qt.storage import read_league
from pig_qt.ui import colours
from tests.support.classroom import begin, throw
from tests.support.games import CLASS
from tests.support.lab import CURVE, LEAGUE, SITTING, open_lab, paste, run, saved
from tests.support.pictures import near, pixels
from tests.support.seat import settle, wait_until

ENTRIES = "Name;Hold at;Rolls;Catch up;Race from\nTwenty;20\n=Five;;5\nPace;21;;8;71\nAgain;20\n"


def test_the_lab_takes_up_the_game_that_the_class_has_just_played(seat, tmp_path):
    begin(seat, ("Ann", "Bo", "Cy"), rounds=2, bust=6)
    throw(seat, 6, 6)
    seat.menu("lab")
    assert seat.find("labPages").currentIndex() == SITTING
    assert [seat.find(f"sitting{each}").value() for each in ("Rounds", "Pupils")] == [2, 3]
    run(seat, "runSitting")
    # One throw brings (1 + 2 + 3 + 4 + 5) / 6 a round.
    rows = {way: rest for way, *rest in seat.cells("sittingRows")}
    mean, spread, top = rows["Roll 1 time"]
    assert (mean, spread, top[0]) == ("5.0", "2.4", "≈")
    assert saved(seat, tmp_path / "a.csv")[0][-1] == "top_simulated"


def test_the_two_curves_peak_in_different_places(seat, tmp_path):
    open_lab(seat, CURVE)
    run(seat, "runCurve")
    assert seat.text("curveWords").splitlines() == [
        "The most points a turn: 8.142, at 20 and 21.",
        "The best chance against “Hold at 20”, going first or second: 51.17%, at 25.",
    ]
    for name, peak in (("meanCurve", (20, 8.14)), ("chanceCurve", (25, 0.5117))):
        chart = seat.find(name)
        plot, gold = chart.plot(), np.argwhere(near(pixels(chart), colours.CROWN))
        star = gold[gold[:, 0] > plot.area.top()].mean(axis=0)
        assert plot.values(QPointF(*star[::-1])) == pytest.approx(peak, rel=0.03)
    assert len(saved(seat, tmp_path / "curve.csv")) == 101


@pytest.mark.parametrize("variant", ["two-dice", "big-pig"])
def test_nobody_beats_perfect_in_the_other_games(seat, tmp_path, variant):
    open_lab(seat, CURVE)
    seat.choose("labVariant", variant)
    seat.find("labTarget").setValue(30)
    seat.choose("curveKind", "rolls")
    seat.choose("curveOpponent", "perfect")
    run(seat, "runCurve")
    assert 0.4 < max(float(row[2]) for row in saved(seat, tmp_path / "a.csv")[1:]) <= 0.5


def test_long_work_can_be_stopped_and_a_change_drops_its_answer(seat):
    open_lab(seat, CURVE)
    seat.click("runCurve")
    wait_until(lambda: seat.find("labProgress").value() > 0)
    seat.click("stopButton")
    assert not seat.find("labProgress").isVisible()
    assert not seat.find("saveButton").isEnabled()
    seat.find("labTarget").setValue(20)
    run(seat, "runCurve")
    seat.find("opponentNumber").setValue(7)
    assert not seat.find("saveButton").isEnabled()
    assert "Guess" in seat.text("curveWords")


def test_a_league_ranks_a_file_and_equal_strategies_tie(seat, tmp_path):
    (tmp_path / "league.csv").write_text(ENTRIES)
    open_lab(seat, LEAGUE)
    for _ in range(2):
        seat.click("openLeague")
        seat.pick_file(tmp_path / "league.csv")
        wait_until(lambda: not seat.dialog.busy)
        seat.click("addListButton")
    run(seat, "runLeague")
    ranking = seat.cells("leagueRanking")
    assert [row[3] for row in ranking] == ["Pace", "Twenty, Again", "=Five", "The yardstick"]
    assert [row[0][:2] for row in ranking[:3]] == ["1.", "2.", "4."]
    assert ranking[1][::2] == ["2.  Hold at 20", "46.01%"]
    rows = saved(seat, tmp_path / "result.csv")
    assert (rows[0][-1], rows[-1][1], float(rows[3][7])) == ("'=Five", "'=Five", 0.5)
    assert read_league(tmp_path / "result.csv") == [
        ("Pace", 21, None, 8, 71),
        ("Twenty", 20, None, None, None),
        ("Again", 20, None, None, None),
        ("=Five", None, 5, None, None),
    ]


def test_a_league_of_28_can_be_read_from_the_back_of_a_room(seat):
    open_lab(seat, LEAGUE)
    seat.find("labTarget").setValue(30)
    paste(seat, "".join(f"{name},{10 + n % 4 * 5}\n" for n, name in enumerate(CLASS)))
    seat.window.resize(1024, 768)
    run(seat, "runLeague")
    assert len(seat.cells("leagueRanking")) == 5
    assert seat.find("leagueRanking").fontMetrics().height() > 768 / 25


def test_entries_are_typed_or_pasted_and_are_remembered(seat):
    open_lab(seat, LEAGUE)
    table = seat.find("leagueEntries")
    table.setFocus()
    for text in ("Ann", "25"):
        for letter in text:
            QTest.keyClicks(seat.front.focusWidget(), letter)
        seat.press("Tab")
    table.setCurrentIndex(table.model().index(0, 0))
    paste(seat, "<b>A&B</b>\t\t4\r\nCy\t20.0\r\n")
    seat.press("Escape")
    open_lab(seat, LEAGUE)
    assert [row[:3] for row in seat.cells("leagueEntries")] == [
        ["Ann", "25", ""],
        ["<b>A&B</b>", "", "4"],
        ["Cy", "20", ""],
        ["", "", ""],
    ]
    run(seat, "runLeague")
    assert seat.cells("leagueRanking")[2][3] == "<b>A&B</b>"


def test_a_mistake_names_its_row_and_nothing_typed_is_lost(seat):
    open_lab(seat, LEAGUE)
    paste(seat, "Ann,20\nBo,25")
    table = seat.find("leagueEntries")
    table.setCurrentIndex(table.model().index(1, 1))
    paste(seat, "twenty")
    typed = seat.cells("leagueEntries")
    seat.click("runLeague")
    assert seat.text("leagueTrouble").startswith("Row 2: “Hold at” must be a whole number")
    paste(seat, "A,1\n" * 199)
    assert "up to 200" in seat.message()
    seat.press("Escape")
    seat.press("Escape")
    assert seat.cells("leagueEntries") == typed


@pytest.mark.parametrize(("place", "size"), [("en_US", b"612"), ("de_DE", b"595")])
def test_only_a_long_league_needs_several_pages_of_the_locales_paper(
    seat, live_in, tmp_path, place, size
):
    live_in(place)
    open_lab(seat, LEAGUE)
    seat.find("labTarget").setValue(12)
    paste(seat, "".join(f"Pupil {n},{1 + n % 12}\n" for n in range(200)))
    for page, button in enumerate(("runTurns", "runGames", "runSitting", "runCurve", "runLeague")):
        seat.find("labPages").setCurrentIndex(page)
        run(seat, button)
        pdf = saved(seat, tmp_path / f"{page}.pdf")
        widths = re.findall(rb"/MediaBox \[0 0 (\d+)", pdf)
        assert (set(widths), len(widths) > 1) == ({size}, button == "runLeague")
    assert ("," in saved(seat, tmp_path / "a.csv")[1][3]) == (place == "de_DE")


@pytest.mark.parametrize("league", [(), (LeagueRow(("Ann", "", "x", "", "")),)])
def test_the_entries_are_a_sound_model_whatever_was_remembered(seat, qtmodeltester, league):
    seat.session.people.keep(groups=[Group(FAMILY, league=league)])
    entries = LeagueEntries(seat.session.people, seat.window)
    entries.open(FAMILY)
    qtmodeltester.check(entries, force_py=False)
    assert entries.length() == len(league) + 1


def test_enter_goes_on_to_the_next_entry(seat):
    open_lab(seat, LEAGUE)
    table = seat.find("leagueEntries")
    table.setFocus()
    for key in (*"Al", "Tab", *"20", "Return", *"Bo", "Tab", *"25", "Return"):
        QTest.keyClick(seat.front.focusWidget(), getattr(Qt.Key, f"Key_{key}") if key[1:] else key)
        settle()
    assert [entry[:2] for entry in table.model().entries()] == [("Al", 20), ("Bo", 25)]
