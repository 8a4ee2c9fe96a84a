import csv
import subprocess
import sys
from contextlib import closing

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest

from pig_qt.game import ClassRules
from pig_qt.models.class_setup import ClassSetup
from pig_qt.models.pace import Pace
from pig_qt.storage import class_games, listing, statistics
from pig_qt.widgets.common import colours
from pig_qt.widgets.table import felt
from tests.support.classroom import begin, sit, standing, throw
from tests.support.desktop import ROOT
from tests.support.disk import locked
from tests.support.games import CLASS, ODD_NAMES
from tests.support.pictures import near, pixels, read_number, round_spots
from tests.support.seat import settle

ABC = ("Ann", "Bo", "Cy")


def stored(database):
    return [class_games.load(database, each).game for each in class_games.stored(database)]


def test_a_whole_game_ends_with_the_winners_and_what_these_dice_could_have_given(seat):
    begin(seat, ABC, rounds=2)
    throw(seat, 6, 6)
    sit(seat, 0)
    assert (seat.text("roundTotal"), seat.text("classStanding")) == ("12", "2 standing")
    throw(seat, 6, 5, 1)
    assert seat.text("classRound") == "Round 2 of 2"
    assert seat.text("classRemark") == "A 1! Points lost: 23, by 2 pupils. All stand up!"
    throw(seat, 4)
    seat.click("classEnd")
    seat.dialog.timeline.finish()
    assert seat.text("classResult") == "Ann wins!"
    assert seat.cells("classStandings") == [["1.  Ann", "16"], ["2.  Bo", "4"], ["2.  Cy", "4"]]
    assert seat.text("hindsight").splitlines() == [
        "The median score is 4.0, and the mean is 8.0.",
        "On these very dice, “hold at 20” would have scored 23. "
        "That leaves out 1 round in which all sat below 20.",
        "The best possible sitting would have scored at least 27. "
        "Everybody sat early in round 2, so the next dice were never thrown.",
    ]


def test_a_click_or_the_keyboard_seats_a_pupil_and_takes_it_back(seat, spoken):
    begin(seat, ABC)
    sit(seat, 0)
    assert standing(seat) == [0, 1, 2]
    throw(seat, 5)
    sit(seat, 2)
    assert (standing(seat), spoken[-1]) == ([0, 1], "Sitting down: Cy.")
    seat.script.append(3)
    seat.press("Space")
    for key in ("Tab", "Home", "Space"):
        seat.press(key)
    assert seat.dialog.play.game.scores == (8, 0, 5)
    seat.press("Return")
    sit(seat, 2)
    assert (standing(seat), seat.dialog.play.game.scores) == ([0, 1, 2], (0, 0, 0))


def test_a_stray_click_and_its_mending_leave_a_banked_score_as_it_was(seat):
    begin(seat, ABC)
    throw(seat, 5)
    sit(seat, 0)
    throw(seat, 6)
    sit(seat, 0)
    assert seat.text("classRemark") == "Ann stands again."
    sit(seat, 0)
    assert seat.dialog.play.game.scores == (5, 0, 0)


def test_undo_mends_a_slip_and_a_pupil_can_come_late(seat):
    begin(seat, ABC, rounds=1)
    throw(seat, 5, 1)
    seat.press("Z", Qt.KeyboardModifier.ControlModifier)
    assert seat.text("roundTotal") == "5"
    seat.click("addPupil")
    QTest.keyClicks(seat.find("newName"), "ann")
    seat.press("Return")
    assert seat.cells("pupils") == [["Ann"], ["Bo"], ["Cy"], ["ann 2"]]


def test_a_hidden_total_is_nowhere_to_be_seen_or_heard(seat, spoken):
    begin(seat, ABC)
    seat.find("hideTotal").setChecked(True)
    throw(seat, 6, 5)
    sit(seat, 0)
    told = seat.find("pupils").model().index(0, 0).data(Qt.ItemDataRole.AccessibleTextRole)
    assert (seat.text("roundTotal"), seat.text("classRemark")) == ("?", "6 + 5")
    assert (told, spoken[-2]) == ("Ann, sitting, score 0", "Rolled 5.")


def test_with_no_names_and_real_dice_it_counts_the_rounds_and_adds_up(seat):
    begin(seat, (), dice=2, real=True)
    for key in "3456":
        seat.press(key)
    assert (seat.text("roundTotal"), seat.text("classRound")) == ("18", "S · Round 1 of 5")
    seat.click("classEnd")
    seat.dialog.timeline.finish()
    for key in "2211":
        seat.press(key)
    seat.dialog.timeline.finish()
    assert seat.cells("classStandings") == [
        ["Round 1: 3 + 4 + 5 + 6", "18"],
        ["Round 2: 2 + 2, and then 1+1", "4"],
    ]
    assert seat.text("classRemark").startswith("Two 1s!")


def test_a_move_is_stored_before_it_is_shown_and_a_click_after_a_bust_is_ignored(launch, database):
    seat = launch(begin=False, pace=Pace.NORMAL)
    begin(seat, ABC)
    throw(seat, 4)
    seat.script.append(1)
    seat.find("classRoll").click()
    assert (stored(database)[0].round, seat.text("roundTotal")) == (2, "4")
    assert seat.text("classRound") == "Round 1 of 5"
    sit(seat, 0)
    seat.press("R")
    assert stored(database)[0].moves == ((4,), (1,))


def test_it_resumes_after_a_crash_but_not_after_it_was_closed(launch, tmp_path):
    first = launch(begin=False)
    begin(first, ABC)
    throw(first, 5)
    sit(first, 1)
    first.session.database.back_up(tmp_path / "history.sqlite")
    (tmp_path / "settings.ini").write_bytes((first.folder / "settings.ini").read_bytes())
    first.close()
    again = launch(tmp_path)
    assert (again.text("roundTotal"), standing(again)) == ("5", [0, 2])
    again.close()
    later = launch(tmp_path)
    assert later.dialog.objectName() == "setupDialog"
    later.press("Escape")
    later.menu("classGame")
    later.click("goOnButton")
    assert standing(later) == [0, 2]


def test_moves_wait_while_the_history_is_locked(seat, database):
    begin(seat, ABC)
    with locked(database):
        throw(seat, 5, 4)
        assert seat.text("classStatus") == "Not saved yet."
    seat.session.autosave.write_queue.flush()
    assert stored(database)[0].round_total == 9


def test_past_games_open_and_delete_and_stay_out_of_the_statistics(seat, database):
    begin(seat, ODD_NAMES, rounds=1)
    throw(seat, 5)
    sit(seat, 1)
    throw(seat, 1)
    seat.press("Escape")
    assert listing.find(database) == []
    assert not any(map(any, statistics.face_counts(database).values()))
    for button in ("startButton", "deleteButton"):
        seat.menu("classGame")
        assert seat.find("classNames").toPlainText().splitlines() == list(ODD_NAMES)
        seat.find("classPages").setCurrentIndex(1)
        assert seat.cells("pastClassGames")[0][:3] == ["<b>A&B</b> wins!", "Class Game", "8"]
        seat.click(button)
        if button == "startButton":
            assert seat.text("classResult") == "<b>A&B</b> wins!"
            seat.press("Escape")
    seat.answer("Delete")
    assert (stored(database), seat.cells("pastClassGames")) == ([], [])


def test_a_damaged_game_is_listed_as_such_and_says_why_it_does_not_open(seat, database):
    begin(seat, ABC)
    seat.press("Escape")
    with database.writing() as db:
        db.execute("UPDATE class_games SET moves = 'sit 9'")
    seat.menu("classGame")
    seat.find("classPages").setCurrentIndex(1)
    assert seat.cells("pastClassGames")[0][0] == "(damaged or deleted)"
    seat.click("startButton")
    assert "damaged" in seat.message()


@pytest.mark.parametrize(
    "pasted",
    [
        "Ann Lee\r\n\r\n  Bo  \r\n",
        "Ann Lee, Bo",
        "Ann Lee, ,\nBo",
        "First name\tLast name\nAnn\tLee\nBo",
        "Name\nAnn\tLee\nBo\t\n",
        '1. Ann Lee\n2) "Bo"',
        "• Ann Lee,\n- Bo",
    ],
)
def test_names_are_read_from_a_list_or_a_spreadsheet(pasted):
    assert ClassSetup(pasted=pasted).names == ["Ann Lee", "Bo"]


def test_a_game_on_paper_keeps_the_list_for_another_day(seat):
    seat.menu("classGame")
    seat.find("classNames").setPlainText("Ann\nBo")
    seat.find("classOnPaper").setChecked(True)
    seat.click("startButton")
    assert seat.dialog.play.game.names == ()
    assert ClassSetup.parse(seat.session.settings.class_setup).names == ["Ann", "Bo"]


def test_too_many_names_are_refused_and_kept(seat):
    seat.menu("classGame")
    seat.find("classNames").setPlainText("A\n" * 61)
    assert seat.text("classCount") == "That is 61 names. The most is 60."
    assert not seat.find("startButton").isEnabled()
    seat.click("skunkPreset")
    seat.press("Escape")
    remembered = ClassSetup.parse(seat.session.settings.class_setup)
    assert (remembered.rules, len(remembered.names)) == (ClassRules(5, 2), 61)


def test_sixty_tiles_fit_a_projector_and_show_who_stands(seat):
    begin(seat, (CLASS * 3)[:60])
    seat.dialog.resize(1024, 768)
    throw(seat, 5)
    sit(seat, 59)
    view = seat.find("pupils")
    tiles = [view.visualRect(view.model().index(row, 0)) for row in range(60)]
    assert all(view.viewport().rect().contains(tile) and tile.height() > 30 for tile in tiles)
    blue = near(pixels(view), felt.on_ivory(1))
    filled = [blue[t.top() : t.bottom(), t.left() : t.right()].mean() > 0.4 for t in tiles]
    assert filled == [True] * 59 + [False]
    total = seat.find("roundTotal")
    assert read_number(pixels(total).min(axis=2) > 250, total.font(), range(10)) == 5


def test_the_bust_face_is_the_black_one(seat):
    begin(seat, ABC, bust=6)
    seat.script.append(6)
    seat.click("classRoll")
    assert len(round_spots(near(pixels(seat.find("dice")), felt.BUST, 30))) == 6


def test_the_dot_plot_has_a_dot_for_each_pupil_and_the_result_saves(seat, tmp_path):
    begin(seat, ("=1+1", "Bo", "Cy"), rounds=1)
    throw(seat, 5)
    sit(seat, 1, 2)
    throw(seat, 4)
    sit(seat, 0)
    settle()
    chart = seat.find("dotPlot")
    dots = round_spots(near(pixels(chart), colours.player_colour(1, chart.palette())))
    places = (chart.plot().values(QPointF(*dot.mean(axis=0)[::-1])) for dot in dots)
    assert sorted(tuple(map(round, place)) for place in places) == [(5, 1), (5, 2), (9, 1)]
    for name in ("class.csv", "class.pdf"):
        seat.click("saveButton")
        seat.pick_file(tmp_path / name)
    with closing((tmp_path / "class.csv").open(encoding="utf-8-sig")) as file:
        assert list(csv.reader(file))[1:3] == [["1", "'=1+1", "9"], ["2", "Bo", "5"]]
    assert (tmp_path / "class.pdf").read_bytes().startswith(b"%PDF")
    seat.click("classAgain")
    assert (seat.text("classRound"), standing(seat)) == ("Round 1 of 1", [0, 1, 2])


def test_a_plain_game_loads_nothing_of_the_classroom(tmp_path):
    code = """
import sys, pathlib
from PySide6.QtWidgets import QApplication
from tests.support.seat import Seat
app = QApplication(["pig-qt", "-platform", "offscreen"])
seat = Seat(pathlib.Path(sys.argv[1]))
seat.window.begin()
seat.set_up(target=10)
seat.play("6 6 hold")
seat.winner_dialog()
print(*(name for name in sys.modules if name.startswith("pig_qt")))
seat.close()
"""
    loaded = subprocess.check_output([sys.executable, "-c", code, tmp_path], cwd=ROOT, text=True)
    theirs = [
        name for name in loaded.split() if "class" in name or "lab." in name or "league" in name
    ]
    assert theirs == ["pig_qt.widgets.window.class_flow"]


def test_where_no_round_went_far_enough_hold_at_twenty_gets_no_score_and_no_line(seat):
    begin(seat, ["Ann", "Bo"], rounds=1)
    throw(seat, 5)
    sit(seat, 0, 1)
    assert "No round went far enough to try “hold at 20”.\n" in seat.text("hindsight")
    plot = seat.find("dotPlot")
    held, best = (near(pixels(plot), colours.player_colour(n, plot.palette())) for n in (0, 2))
    assert (held.any(), best.any()) == (False, True)


def test_h_seats_everybody_and_a_tie_names_its_winners(seat):
    begin(seat, ABC, rounds=1)
    throw(seat, 5)
    seat.press("H")
    seat.dialog.timeline.finish()
    assert seat.text("classResult") == "Ann, Bo and Cy share the win!"


def test_over_a_full_screen_window_it_fills_the_screen_too(seat):
    seat.menu("fullScreen")
    begin(seat, ABC)
    assert seat.dialog.isFullScreen()


def test_the_dot_plots_stacks_are_equally_wide(seat):
    begin(seat, ("Ann", "Bo", "Cy", "Di"), rounds=1)
    for pupil, faces in enumerate([(6, 6, 3), (2,), (2,), (6,) * 10 + (5,)]):
        throw(seat, *faces)
        sit(seat, pupil)
    chart = seat.find("dotPlot")
    dots = round_spots(near(pixels(chart), colours.player_colour(1, chart.palette())), least=2)
    places = [chart.plot().values(QPointF(*dot.mean(axis=0)[::-1])) for dot in dots]
    # 15, 17 and 19 belong to three stacks, so none is two dots high.
    assert {round(height) for _, height in places} == {1}


def test_pupils_with_one_first_name_differ_when_their_names_are_cut(seat):
    begin(seat, ["Christopher-Maximilian Ash", "Christopher-Maximilian Orr", *CLASS])
    seat.dialog.resize(600, 440)
    settle()
    view = seat.find("pupils")
    one, other = (
        pixels(view.viewport().grab(view.visualRect(view.model().index(row, 0))).toImage())
        for row in (0, 1)
    )
    assert (one != other).any(axis=2).sum() > 20
