"""From the bell to the plot and the export."""

from datetime import date

import pytest
from PySide6.QtCore import QPointF
from PySide6.QtTest import QTest

from pig_qt.classroom.play.wording import ClassWording
from pig_qt.classroom.results.class_sheet import class_sheet
from pig_qt.game import ClassGame, ClassRules
from pig_qt.game.class_moves import END, FINISH, Join
from pig_qt.models.wording.language import list_names
from pig_qt.storage import history
from pig_qt.ui import colours
from tests.support.classroom import begin, reveal, sit, throw
from tests.support.disk import stored
from tests.support.lab import saved
from tests.support.pictures import near, pixels, round_spots

ABC = ("Ann", "Bo", "Cy")


def dots(seat):
    """Each one's score and height."""
    chart = seat.find("dotPlot")
    spots = round_spots(near(pixels(chart), colours.player_colour(1, chart.palette())))
    places = (chart.plot().values(QPointF(*spot.mean(axis=0)[::-1] + 0.5)) for spot in spots)
    return sorted((round(score), round(height)) for score, height in places)


def has_line(seat, colour):
    chart = seat.find("dotPlot")
    return near(pixels(chart), colours.player_colour(colour, chart.palette())).any()


def enter(seat, text):
    seat.find("paperTotals").setFocus()
    seat.find("paperTotals").selectAll()
    QTest.keyClicks(seat.find("paperTotals"), text)
    seat.press("Return")


def test_the_bell_finishes_the_game_with_a_result(seat, database):
    begin(seat, ABC)
    assert not seat.find("finishButton").isEnabled()
    throw(seat, 5)
    sit(seat, 0)
    throw(seat, 1, 6)
    seat.click("finishButton")
    seat.answer("Finish")
    seat.let_guard_pass()
    assert seat.text("heading") == "Ann wins!"
    assert (stored(database)[0].over, stored(database)[0].scores) == (True, (11, 6, 6))


@pytest.mark.parametrize("over", [False, True])
def test_one_pupils_earlier_round_is_corrected_and_no_other(seat, database, over):
    begin(seat, ABC, rounds=2 if over else 3)
    throw(seat, 5, 4)
    sit(seat, 0)
    throw(seat, 1, 3)
    sit(seat, 0, 1, 2)
    throw(seat, 1)
    seat.click("correctButton")
    seat.find("correctPupil").setCurrentIndex(1)
    seat.find("correctRound").setValue(1)
    assert seat.find("correctSat").currentText() == "Too late: no points"
    seat.choose("correctSat", 1)
    seat.answer("Correct")
    assert [game.scores for game in stored(database)] == [(12, 8, 3)]
    seat.click("classUndo")
    assert seat.game.record.scores == (12, 3, 3)
    assert [game.scores for game in stored(database)] == [(12, 3, 3)]


def test_the_result_comes_in_steps_so_that_the_class_can_guess(seat, spoken):
    begin(seat, ABC, rounds=1)
    throw(seat, 6)
    sit(seat, 0)
    throw(seat, 6, 6, 5)
    sit(seat, 1)
    throw(seat, 4, 1)
    assert (dots(seat), seat.find("classStandings").isVisible()) == ([], False)
    assert (seat.text("guess"), seat.text("hindsight")) == ("How are the scores spread?", "")
    seat.press("Space")
    assert (dots(seat), has_line(seat, 3)) == ([(0, 1), (6, 1), (23, 1)], False)
    seat.press("Space")
    assert seat.text("hindsight") == "The median score is 6, and the mean is 9.7."
    assert (has_line(seat, 3), has_line(seat, 0)) == (True, False)
    seat.press("Space")
    assert spoken[-1] == (
        "On these rolls, “hold at 20” would have scored 23. "
        "What was the best possible score on these rolls?"
    )
    assert (has_line(seat, 0), has_line(seat, 2)) == (True, False)
    for _ in range(2):
        seat.press("Space")
    assert seat.text("hindsight").endswith("The best possible score was 27.")
    assert has_line(seat, 2)


def test_totals_from_paper_give_a_plot_with_each_dot_at_its_score(seat, database):
    begin(seat, (), rounds=1)
    throw(seat, *[6] * 20, 1)
    enter(seat, "66 65 126")
    assert seat.text("totalsTrouble").startswith("Nobody could score 65, 126 with these rolls.")
    assert stored(database)[0].results == ()
    enter(seat, "65 3o")
    assert seat.text("totalsTrouble") == "“3o” is not a number."
    enter(seat, "65, 65 0;17")
    seat.click("keepTotals")
    seat.find("paperTotals").setFocus()
    QTest.keyClicks(seat.find("paperTotals"), "120")
    seat.press("Return")
    seat.click("revealButton")
    assert dots(seat) == [(0, 1), (17, 1), (65, 1), (65, 2), (120, 1)]
    assert stored(database)[0].results == (65, 65, 0, 17, 120)


def test_the_rolls_are_in_view_when_the_class_is_asked_about_them(seat):
    begin(seat, ABC, rounds=1)
    throw(seat, 5)
    sit(seat, 0, 1, 2)
    throw(seat, 6, 6, 4)
    rows = seat.find("classStandings").model()
    seat.click("revealButton")
    seat.click("revealButton")
    assert seat.text("guess") == "What would “hold at 20” have scored?"
    assert (
        rows.cell(0, 0) == "Round 1: 5 + 6 + 6 + 4 (the last player sat down when the total was 5)"
    )
    reveal(seat)
    assert "“hold at 20” would have scored 21." in seat.text("hindsight")
    assert (rows.cell(0, 0), rows.cell(0, 1)) == ("1.  Ann", "5")


def test_a_game_of_an_earlier_release_gets_no_invented_rolls(seat):
    game = ClassGame(ClassRules(2), ABC).roll(1).roll(5).play(END)
    seat.session.loader.open_file(game)
    seat.let_guard_pass()
    reveal(seat)
    assert (
        "Pig cannot tell what “hold at 20” would have scored, because the class stopped rolling "
        "before the total reached 20 "
        "in round 2."
    ) in seat.text("hindsight")
    assert (has_line(seat, 0), has_line(seat, 2)) == (False, True)


def test_shared_winners_with_a_comma_in_their_name_stay_apart(seat, database):
    game = ClassGame(ClassRules(1), ("Page, Tom", "Ann")).roll(5).play(END)
    assert ClassWording().result(game) == "“Page, Tom” and Ann share the win!"
    history.save(database, history.Entry(game))
    seat.menu("history")
    assert seat.cells("historyList")[0][2] == "“Page, Tom”, Ann"
    assert list_names(game.names[:1]) == "Page, Tom"


def test_the_export_has_a_row_for_each_pupil_and_round(seat, tmp_path):
    begin(seat, ("=1+1", "Bo"), rounds=2)
    throw(seat, 5)
    sit(seat, 1)
    throw(seat, 4)
    sit(seat, 0)
    throw(seat, 1, 1)
    headings, *rows = saved(seat, tmp_path / "class.csv", "saveResultButton")
    assert ",".join(headings) == (
        "place,name,score,round,sat_after,points,reached,date,class,throws,throw_1,throw_2,throw_3"
    )
    both = [str(date.today()), seat.session.people.title(seat.game.record.group)]
    assert rows == [
        ["1", "'=1+1", "9", "1", "2", "9", "9", *both, "3", "5", "4", "1"],
        ["1", "'=1+1", "9", "2", "", "0", "0", *both, "1", "1", "", ""],
        ["2", "Bo", "5", "1", "1", "5", "9", *both, "3", "5", "4", "1"],
        ["2", "Bo", "5", "2", "", "0", "0", *both, "1", "1", "", ""],
    ]
    assert saved(seat, tmp_path / "class.pdf", "saveResultButton").startswith(b"%PDF")


def test_a_class_game_is_mended_in_its_own_place_on_another_day(seat, database, monkeypatch):
    begin(seat, (), rounds=1)
    throw(seat, 5, 1)
    seat.menu("home")
    today, played = date.today(), seat.session.autosave.fetch(1).played
    monkeypatch.setattr("time.time", lambda: played + 100_000)
    seat.menu("history")
    seat.click("openButton")
    enter(seat, "5 0")
    assert [(game.totals, game.marks) for game in stored(database)] == [((5, 0), set())]
    assert date.fromtimestamp(seat.session.autosave.fetch(1).played) == today


def test_a_finish_that_is_undone_leaves_one_game(seat, database):
    begin(seat, ABC, rounds=2)
    throw(seat, 1)
    seat.click("finishButton")
    seat.answer("Finish")
    seat.let_guard_pass()
    seat.click("classUndo")
    throw(seat, 1)
    assert [(len(game.past), game.marks) for game in stored(database)] == [(2, set())]


def test_a_pupil_who_came_too_late_for_any_round_is_in_the_export():
    game = ClassGame(names=("Ann",)).roll(1).play(Join("Cy")).play(FINISH)
    assert class_sheet(game, None, "", {})[2][:6] == [1, "Cy", 0, 1, "", ""]
