import time

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from benchmarks.rank import RULES
from pig_qt.game import Rules
from pig_qt.solo.puzzles.questions import PuzzleTheme
from pig_qt.storage import answers, history
from pig_qt.storage.history import Entry
from pig_qt.ui import colours
from tests.support.disk import locked, stored
from tests.support.games import finished, game
from tests.support.pictures import near, patches, pixels
from tests.support.seat import wait_until


def open_drill(seat):
    seat.menu("drill")
    wait_until(lambda: seat.page.drill.questions)
    return seat.page.drill


def answer_all(seat, wrong=()):
    """By keyboard. It gives the positions that were asked."""
    drill, asked = seat.page.drill, []
    wait_until(lambda: drill.questions)
    for number in range(10):
        asked.append(drill.question.record.state)
        seat.press("H" if drill.question.hold != (number in wrong) else "R")
        seat.press("Space")
    return asked


@pytest.fixture
def timid(seat, database):
    for seed in range(3):
        history.save(database, Entry(finished(seed, ("beginner", "steady"), names=("Ann", "Bo"))))
    return seat


def test_ten_fair_questions_come_even_with_no_history(seat, solve):
    odds, questions = solve(Rules()), open_drill(seat).questions
    states = [question.record.state for question in questions]
    margins = [odds.if_hold(state) - odds.if_roll(state) for state in states]
    assert len(set(states)) == 10
    assert [question.hold for question in questions] == [margin > 0 for margin in margins]
    assert 4 <= sum(margin > 0 for margin in margins) <= 6
    assert min(map(abs, margins)) >= 0.003
    assert not any(state.turn_total < 10 or state.hold_wins for state in states)


def test_an_answer_says_at_once_which_was_better_by_how_much_and_why(seat, spoken, solve):
    question = open_drill(seat).question
    state, odds = question.record.state, solve(Rules())
    assert f"Your turn total is {state.turn_total}." in spoken[-1]
    seat.click("drillRoll" if question.hold else "drillHold")
    better = "hold" if question.hold else "roll"
    assert seat.text("drillHeading") == f"Not this time: {better}."
    rule, chances = seat.text("drillWords").splitlines()
    assert chances.startswith(f"{better.title()}ing is better: ")
    assert f"{100 * odds.if_hold(state):.1f}%" in chances
    assert rule.startswith(better.title())
    assert rule in spoken[-1]


def test_a_second_key_changes_no_answer_and_space_answers_nothing(seat):
    drill = open_drill(seat)
    for key in ("Space", "Return", "R", "H", "R"):
        seat.press(key)
    assert (drill.results, drill.number) == ([not drill.question.hold], 0)


def test_positions_come_from_the_players_own_slips_and_no_game_changes(timid, database):
    before = stored(database)
    timid.start(game("5", names=("Ann", "Bo")))
    open_drill(timid)
    timid.choose("drillPlayer", str(timid.person("Ann").id))
    faced = {step.before for record in before for step in record.steps if step.seat == 0}
    assert len(faced.intersection(answer_all(timid))) >= 4
    assert timid.text("drillHeading") == "All 10 right!"
    assert (stored(database), timid.game.record.marks) == (before, set())


def test_a_missed_position_comes_back_on_a_later_day_until_it_is_right(seat, monkeypatch):
    open_drill(seat)
    missed = answer_all(seat, wrong=[2])[2]
    assert seat.text("drillHeading") == "9 of 10 right"
    seat.click("drillNext")
    assert missed not in answer_all(seat)
    assert "That is your best so far. Before this, you got: 9." in seat.text("drillWords")
    now = time.time
    for days, comes in ((1, True), (2, False)):
        monkeypatch.setattr("time.time", lambda days=days: now() + days * 90_000)
        seat.click("drillNext")
        assert (missed in answer_all(seat)) == comes


def test_results_follow_a_renamed_player(timid, database):
    open_drill(timid)
    timid.choose("drillPlayer", str(timid.person("Ann").id))
    answer_all(timid, wrong=[0, 1])
    timid.press("Escape")
    timid.give("Ann", name="Annie")
    assert open_drill(timid).earlier == [8]
    assert timid.find("drillPlayer").currentText() == "Annie"


def test_answers_wait_while_the_history_is_locked(timid, database):
    open_drill(timid)
    with locked(database):
        answer_all(timid)
    timid.session.autosave.write_queue.flush()
    assert len(answers.given_by(database, int(timid.find("drillPlayer").currentData()))) == 10


def test_the_ticks_show_each_answer_in_its_place(seat):
    open_drill(seat)
    answer_all(seat, wrong=[0, 9])
    marks = seat.find("drillTicks")
    red, green = (
        {
            int(patch[:, 1].mean() / marks.width() * 10)
            for patch in patches(near(pixels(marks), colours.player_colour(each, marks.palette())))
        }
        for each in (0, 2)
    )
    assert (red, green) == ({0, 9}, set(range(1, 9)))


def test_it_opens_for_somebody_at_the_table(timid):
    open_drill(timid)
    answer_all(timid)
    timid.press("Escape")
    timid.start(game(names=("Cy", "Steady"), kinds=("human", "steady")))
    open_drill(timid)
    assert timid.find("drillPlayer").currentText() == "Cy"


def test_a_double_click_on_next_leaves_space_on_no_answer(seat):
    drill = open_drill(seat)
    seat.press("R")
    spot = seat.find("drillNext").mapTo(seat.window, QPoint(40, 10))
    QTest.mouseDClick(seat.window.windowHandle(), Qt.MouseButton.LeftButton, pos=spot)
    seat.press("Space")
    assert (drill.number, len(drill.results)) == (1, 1)


def test_the_end_names_what_the_misses_share(seat):
    drill = open_drill(seat)
    answer_all(seat, wrong=[n for n, question in enumerate(drill.questions) if question.hold])
    assert seat.text("drillWords").startswith("Each miss was rolling too long.")


def test_somebody_who_is_called_blue_plays_somebody_else(seat):
    seat.start(game(names=("Blue", "Steady"), kinds=("human", "steady")))
    record = open_drill(seat).question.record
    assert record.mover.name == "Blue"
    assert {player.name: player.colour for player in record.players} == {"Blue": 0, "Green": 2}


@pytest.mark.parametrize("theme", PuzzleTheme)
def test_a_theme_is_drilled_alone_and_is_starred_once_mastered(seat, theme):
    drill = open_drill(seat)
    seat.choose("drillTheme", theme)
    wait_until(lambda: drill.questions)
    assert {question.theme for question in drill.questions} == {theme}
    assert drill.provider.rules.last_turn is (theme is PuzzleTheme.LAST_TURN)
    seat.find("drillRoll").parent().setFocus()
    name = seat.find("drillTheme").currentText()
    answer_all(seat, wrong=[3])
    assert seat.text("drillWords").endswith(f"Mastered: {name}.")
    assert seat.find("drillTheme").currentText() == f"★ {name}"


@pytest.mark.parametrize("habit", ["beginner", "steady", "sharp"])
def test_no_rule_of_one_line_gets_over_65_percent_of_the_mixed_drill(seat, database, habit):
    for seed in range(6):
        history.save(database, Entry(finished(seed, (habit, "steady"), names=("Ann", "Bo"))))
    drill, asked = open_drill(seat), []
    for _ in range(3):
        wait_until(lambda: drill.questions)
        asked += drill.questions
        answer_all(seat)
        seat.click("drillNext")
    for rule in RULES.values():
        assert sum(rule(each.record.state) == each.hold for each in asked) <= 0.65 * 30
