"""The Strategies part of the Classroom, as a teacher sees it."""

import json
import re
from dataclasses import replace
from itertools import combinations

import pytest
from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPushButton

from pig_qt.classroom.strategies.entries import LeagueEntries
from pig_qt.game.people import FAMILY, Group, LeagueRow
from pig_qt.storage import read_league
from pig_qt.ui import colours
from tests.support.classroom import begin, throw
from tests.support.games import CLASS
from tests.support.lab import saved
from tests.support.pictures import near, pixels
from tests.support.released import add_row, old_history, released_folder
from tests.support.seat import settle, wait_until
from tests.support.strategies import compare, open_strategies, paste

GROUP = 77
ENTRIES = "Name;Hold at;Rolls;Catch up;Race from\nTwenty;20\n=Five;;5\nPace;21;;8;71\nAgain;20\n"


def open_class(seat, names, league=()):
    seat.session.people.enrol(names, Group(GROUP, "7A", league))
    seat.session.chosen_class.choose(GROUP)
    open_strategies(seat)


def type_keys(seat, *keys):
    seat.find("leagueEntries").setFocus()
    for key in keys:
        QTest.keyClick(seat.front.focusWidget(), getattr(Qt.Key, f"Key_{key}") if key[1:] else key)
        settle()


def listed(seat):
    return [tuple(row[:2]) for row in seat.cells("leagueEntries")[:-1]]


def ranking(seat):
    return [[cell.replace("\xa0", " ") for cell in row] for row in seat.cells("leagueRanking")]


def stored(seat):
    return [row.cells[:2] for row in seat.session.people.group(GROUP).league]


def test_the_teacher_types_one_number_beside_each_name(seat):
    open_class(seat, ["Cy", "Al", "Bo"])
    type_keys(seat, *"20", "Return", "Return", *"25", "Return", *"Owls", "Return", "9", "Return")
    assert listed(seat) == [("Al", "20"), ("Bo", ""), ("Cy", "25"), ("Owls", "9")]
    assert seat.text("leagueCount") == "Numbers entered: 3. Pupils without a number: 1."
    assert stored(seat) == [("Al", "20"), ("Cy", "25"), ("Owls", "9")]
    seat.press("Escape")
    open_strategies(seat)
    assert listed(seat) == [("Al", "20"), ("Bo", ""), ("Cy", "25"), ("Owls", "9")]


def test_a_forms_answers_go_beside_the_pupils_and_replace_earlier_numbers(seat):
    open_class(seat, ["Ada Kim", "Bo Li", "Cy Day"])
    paste(seat, "10\n11\n12")
    paste(seat, "Name,Hold at\nThe Owls,30\nCy Day,25\nada,22")
    assert listed(seat) == [
        ("Ada Kim", "22"),
        ("Bo Li", "11"),
        ("Cy Day", "25"),
        ("The Owls", "30"),
    ]
    seat.click("undoLeague")
    assert listed(seat) == [("Ada Kim", "10"), ("Bo Li", "11"), ("Cy Day", "12")]
    seat.click("clearLeague")
    seat.answer("Remove")
    assert (listed(seat), stored(seat)) == ([("Ada Kim", ""), ("Bo Li", ""), ("Cy Day", "")], [])


def test_a_pupil_has_one_entry_and_it_has_the_name_from_the_class_list(seat):
    open_class(seat, ["Anna Kim", "Anna Li", "Hugo Becker", "Jörg Weiß"])
    paste(seat, "Name,Hold at\nHugo,30\nJoerg Weiss,8\nAnna,9\nanna li,16")
    assert "no matching pupil: Joerg Weiss, Anna." in seat.text("leagueTrouble")
    assert seat.find("leagueEntries").currentIndex().row() == 4
    people = seat.session.people
    for old, new in (("Hugo Becker", "Hugh Baker"), ("Anna Kim", "Bea Kim")):
        people.edit(replace(people.named(old, GROUP), name=new))
    assert listed(seat) == [
        *(("Anna Li", "16"), ("Bea Kim", ""), ("Hugh Baker", "30"), ("Jörg Weiß", "")),
        *(("Joerg Weiss", "8"), ("Anna", "9")),
    ]
    assert [bool(row.person) for row in people.group(GROUP).league] == [True, True, False, False]


def test_correcting_a_name_gives_the_number_to_that_pupil(seat):
    open_class(seat, ["Al", "Bo"])
    paste(seat, "Name,Hold at\nBob,8")
    type_keys(seat, "Left", *"bo", "Return")
    assert (listed(seat)[:2], stored(seat)) == ([("Al", ""), ("Bo", "8")], [("Bo", "8")])
    assert seat.find("leagueEntries").currentIndex().row() == 1


def test_correcting_one_name_keeps_the_warning_about_the_others_and_leaves_no_gap(seat):
    open_class(seat, ["Ana Ruiz", "Ben Cole"])
    paste(seat, "Name,Hold at\nAna,20\nBen Cloe,15\nZed,9")
    assert "no matching pupil: Ben Cloe, Zed." in seat.text("leagueTrouble")
    type_keys(seat, "Left", *"ben", "Return")
    assert listed(seat) == [("Ana Ruiz", "20"), ("Ben Cole", "15"), ("Zed", "9")]
    assert "no matching pupil: Zed." in seat.text("leagueTrouble")
    seat.click("undoLeague")
    assert "no matching pupil: Ben Cloe, Zed." in seat.text("leagueTrouble")


def test_a_stored_league_with_two_entries_for_one_pupil_opens_whole(seat):
    rows = [("Zoe K.", "9"), ("zoë kim", "12")]
    open_class(seat, ["Zoë Kim"], tuple(LeagueRow((*row, "", "", "")) for row in rows))
    assert listed(seat) == [("Zoë Kim", "12"), ("Zoe K.", "9")]


def test_without_a_class_a_first_name_does_not_become_a_family_members_name(seat):
    seat.give("Sam Jones")
    open_strategies(seat)
    paste(seat, "Name,Hold at\nSam,9")
    assert listed(seat) == [("Sam", "9")]


def test_bad_numbers_are_marked_and_not_counted_and_the_table_stays_still(seat):
    open_class(seat, ["Al", "Bo", "Cy", "Di", "Ed"])
    table = seat.find("leagueEntries")
    place = table.mapTo(seat.window, QPointF()), table.size()
    type_keys(seat, "0", "Return", "9", "Return", *"abc", "Return", *"12,5", "Return")
    assert seat.text("leagueCount") == "Numbers entered: 1. Pupils without a number: 4."
    assert seat.text("leagueTrouble").endswith("a whole number from 1 to 9999, not “0”.")
    tinted = near(pixels(table.viewport()), colours.tint(colours.CROWN, 0.35, table.palette()), 8)
    cells = (table.visualRect(table.model().index(row, 1)).center() for row in range(4))
    assert [tinted[cell.y(), cell.x()] for cell in cells] == [True, False, True, True]
    seat.click("runLeague")
    assert (table.mapTo(seat.window, QPointF()), table.size()) == place


@pytest.mark.parametrize(
    ("more", "heading", "offered"),
    [(False, "Hold at", False), (True, "Hold at", True), (False, "Rolls", True)],
)
def test_an_import_offers_the_other_columns_only_if_they_are_in_use(seat, more, heading, offered):
    open_strategies(seat)
    seat.find("moreStrategies").setChecked(more)
    paste(seat, f"Name,{heading}\nAl,4", confirm=False)
    assert seat.find("holdColumn").isVisible()
    assert seat.find("rollsColumn").isVisible() == offered


def test_the_list_follows_the_class_and_its_pupils(seat):
    open_class(seat, ["Sam", "Sam"])
    type_keys(seat, "Return", "7", "Return")
    people = seat.session.people
    people.enrol(["Al"], people.group(GROUP))
    assert listed(seat) == [("Al", ""), ("Sam", ""), ("Sam 2", "7")]
    seat.find("leagueTarget").setValue(10)
    compare(seat)
    seat.session.chosen_class.choose(FAMILY)
    assert (listed(seat), seat.find("leagueEntries").isVisible()) == ([], True)


@pytest.mark.parametrize(("own", "kept"), [("10", "10"), ("", "18")])
def test_merged_pupils_have_one_number(seat, own, kept):
    open_class(seat, ["Hal", "Hall"])
    type_keys(seat, *own, "Return", *"18", "Return")
    people = seat.session.people
    hal, hall = sorted(people.members(GROUP), key=lambda pupil: pupil.name)
    people.merge(hall, hal)
    assert listed(seat) == stored(seat) == [("Hal", kept)]


def test_compare_puts_the_cursor_on_a_mistyped_number(seat):
    open_class(seat, ["Al", "Bo", "Cy"])
    type_keys(seat, "9", "Return", *"2o", "Return", "7", "Return")
    seat.click("runLeague")
    type_keys(seat, *"20", "Return")
    assert listed(seat) == [("Al", "9"), ("Bo", "20"), ("Cy", "7")]


def test_the_buttons_keep_their_order_after_printing(seat):
    open_class(seat, ["Al"])
    type_keys(seat, "9", "Return")
    worksheet = seat.find("strategiesPart").findChild(QPushButton, "worksheetButton")
    worksheet.click()
    wait_until(lambda: seat.dialog)
    seat.dialog.reject()
    settle()
    buttons = (worksheet, seat.find("runLeague"))
    first, second = (button.mapTo(seat.window, QPointF()).x() for button in buttons)
    assert first < second


def test_the_other_columns_appear_on_request_or_when_an_entry_uses_them(seat):
    def columns():
        return sum(not seat.find("leagueEntries").isColumnHidden(n) for n in range(5))

    open_strategies(seat)
    assert columns() == 2
    seat.find("moreStrategies").click()
    assert columns() == 5
    seat.press("Escape")
    open_class(seat, ["Al"], (LeagueRow(("Pace", "21", "", "8", "71")),))
    assert (columns(), seat.find("moreStrategies").isEnabled()) == (5, False)
    type_keys(seat, "5", "Return")
    assert seat.session.people.group(GROUP).league[1].cells == ("Pace", "21", "", "8", "71")


def test_the_ranking_is_revealed_from_last_to_first(seat):
    open_strategies(seat)
    paste(seat, "Name,Hold at\nAnn,25\nBo,100\nCy,20\nDi,21\nEd,25")
    compare(seat)
    assert [row[:2] for row in ranking(seat)] == [["?", "Places still to reveal: 4"]]
    seat.press("Return")
    assert ranking(seat)[1][:3] == ["4.  Hold at 100", "Bo", "1.04"]
    for _ in range(4):
        seat.press("Return")
    assert "can add up to more than 100%" in seat.text("leagueWords")
    first = ranking(seat)[0]
    assert (first[:3], first[3][0]) == (["1.  Hold at 25", "Ann · Ed", "8.00"], "≈")
    seat.choose("rankBy", "mean")
    assert [row[0] for row in ranking(seat)[:2]] == ["1.  Hold at 20", "1.  Hold at 21"]
    seat.choose("rankBy", "top")
    assert "how often you had the highest score" in seat.text("leagueWords")


def test_a_class_of_28_can_be_read_from_the_back_and_seen_on_the_curve(seat):
    open_class(seat, CLASS)
    numbers = [20] * 14 + [21, 19, 40] + [10] * 5 + [25] * 6
    paste(seat, "\n".join(map(str, numbers)))
    seat.find("leagueTarget").setValue(30)
    seat.window.resize(1024, 768)
    compare(seat)
    seat.click("revealRanking")
    assert sum(len(row[1].split("·")) for row in ranking(seat)) == 28
    assert seat.find("leagueRanking").fontMetrics().height() > 768 / 25
    seat.find("showCurve").click()
    settle()
    chart = seat.find("meanCurve")
    plot, picture = chart.plot(), pixels(chart)
    boxes = chart.pictures(plot)
    assert sorted(round(plot.values(box.center())[0]) for _, box in boxes) == sorted(numbers)
    for (_, one), (_, other) in combinations(boxes, 2):
        assert QLineF(one.center(), other.center()).length() > one.width() - 0.1
    for number in (10, 25, 40):
        stack = [box for _, box in boxes if round(plot.values(box.center())[0]) == number]
        assert max(box.bottom() for box in stack) == pytest.approx(plot.area.bottom())
    assert min(box.top() for _, box in boxes) > plot.at(20, 8.14).y()
    for player, box in boxes:
        rim = (box.center() + QPointF(box.width() * 0.45, 0)).toPoint()
        around = picture[rim.y() - 1 : rim.y() + 2, rim.x() - 1 : rim.x() + 2]
        assert near(around, QColor(colours.ON_LIGHT[player.colour]), 40).any()
    spot = plot.at(35, 7.02).toPoint()
    column = picture[spot.y() - 4 : spot.y() + 5, spot.x(), None]
    assert near(column, colours.player_colour(1, chart.palette()), 40).any()


def test_the_figures_are_for_the_rules_that_the_class_played(seat):
    begin(seat, ("Ann", "Bo"), rounds=2, bust=6)
    throw(seat, 6, 6)
    open_strategies(seat)
    paste(seat, "1")
    seat.find("leagueTarget").setValue(10)
    compare(seat)
    seat.click("revealRanking")
    # One roll brings (1 + 2 + 3 + 4 + 5) / 6 a round, and a lone entry has nobody to play.
    assert ranking(seat)[0][2::2] == ["2.50", "—"]


def test_long_work_shows_its_progress_and_can_be_stopped(seat):
    open_strategies(seat)
    paste(seat, "".join(f"Team {n},{n}\n" for n in range(1, 61)))
    seat.click("runLeague")
    wait_until(lambda: seat.find("leagueProgress").value() > 0)
    seat.click("stopLeague")
    shown = [seat.find(name).isVisible() for name in ("leagueProgress", "saveLeague", "runLeague")]
    assert shown == [False, False, True]


def test_a_saved_result_can_be_read_again(seat, tmp_path):
    (tmp_path / "league.csv").write_text(ENTRIES)
    open_strategies(seat)
    for _ in range(2):
        seat.click("openLeague")
        seat.pick_file(tmp_path / "league.csv")
        wait_until(lambda: not seat.dialog.busy)
        seat.click("addListButton")
    compare(seat)
    rows = saved(seat, tmp_path / "result.csv", "saveLeague")
    assert rows[0][3:] == [
        *("wins", "mean_points", "top_simulated"),
        *("Pace", "Twenty", "Again", "'=Five"),
    ]
    assert [float(rows[2][n]) for n in (4, 8)] == pytest.approx([8.1418, 0.5], abs=1e-4)
    assert read_league(tmp_path / "result.csv") == [
        ("Pace", 21, None, 8, 71),
        ("Twenty", 20, None, None, None),
        ("Again", 20, None, None, None),
        ("=Five", None, 5, None, None),
    ]
    assert len(re.findall(rb"/MediaBox", saved(seat, tmp_path / "a.pdf", "saveLeague"))) == 1


def test_a_mistake_names_its_row_and_nothing_typed_is_lost(seat):
    open_class(seat, ["Ann", "Bo"])
    seat.click("runLeague")
    assert seat.text("leagueTrouble") == "Type a number beside at least one name first."
    type_keys(seat, "Return", *"ten", "Return")
    seat.click("runLeague")
    assert seat.text("leagueTrouble").startswith("Row 2: “Hold at” must be a whole number")
    paste(seat, "A,1\n" * 200)
    assert "at most 200" in seat.message()
    seat.press("Escape")
    seat.press("Escape")
    assert listed(seat) == [("Ann", ""), ("Bo", "ten")]


@pytest.mark.parametrize("league", [(), (LeagueRow(("Ann", "", "x", "", "")),)])
def test_the_entries_are_a_sound_model_whatever_was_stored(seat, qtmodeltester, league):
    seat.session.people.enrol(["Bo"], Group(GROUP, "7A", league))
    entries = LeagueEntries(seat.session.people, seat.window)
    entries.open(GROUP)
    qtmodeltester.check(entries, force_py=False)
    assert entries.length() == len(league) + 2


@pytest.mark.parametrize("version", [3, 4])
def test_the_entries_of_an_earlier_release_are_shown_whole(launch, tmp_path, version):
    entries = [["Pace", "21", "", "8", "71"], ["Four", "", "4", "", ""]]
    if version == 3:
        released_folder(3, tmp_path / "data", league=entries)
    else:
        with old_history(released_folder(4, tmp_path / "data")) as db:
            add_row(db, "groups", id=GROUP, name="7A", league=json.dumps(entries))
    seat = launch(begin=False)
    seat.session.chosen_class.choose(FAMILY if version == 3 else GROUP)
    open_strategies(seat)
    assert seat.cells("leagueEntries")[:-1] == entries
    assert not seat.find("leagueEntries").isColumnHidden(4)
