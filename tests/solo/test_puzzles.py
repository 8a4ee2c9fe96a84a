"""The Puzzles page, and its card on the home screen."""

import shutil
import sqlite3
from contextlib import closing
from datetime import datetime
from functools import cache
from pathlib import Path

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from pig_qt.game import Rules
from pig_qt.models.odds_provider import OddsProvider
from pig_qt.solo.puzzles import sets, today
from pig_qt.storage import answers, history
from pig_qt.storage.database import Database
from pig_qt.storage.history import Entry
from pig_qt.ui import colours
from tests.support.disk import locked, stored
from tests.support.games import finished, game
from tests.support.pictures import near, patches, pixels
from tests.support.seat import ring, wait_until

EVENING, NEXT_MORNING = datetime(2027, 1, 5, 23, 59), datetime(2027, 1, 6)


@pytest.fixture(scope="module")
def five_of(solve):
    deal = sets.daily_five
    return cache(lambda day: list(filter(None, deal(day, solve(Rules())))))


@pytest.fixture(autouse=True)
def one_evening(monkeypatch, five_of):
    """Fix the date, and deal its five only once for all these tests."""
    monkeypatch.setattr(today, "now", lambda: EVENING)
    monkeypatch.setattr(sets, "daily_five", lambda day, odds: iter(five_of(day)))


def open_puzzles(seat):
    seat.menu("drill")
    wait_until(lambda: seat.page.quiz.questions)
    return seat.page.quiz


def answer(seat, *right):
    quiz = seat.page.quiz
    for each in right:
        wait_until(lambda: quiz.question)
        seat.press("H" if quiz.question.hold == each else "R")
        seat.press("Space")


def marks_in(widget, places):
    """Return which of so many equal places across the widget have a cross, and which a tick."""
    found = (
        patches(near(pixels(widget), colours.player_colour(each, widget.palette())))
        for each in (0, 2)
    )
    return [{int(p[:, 1].mean() / widget.width() * places) for p in each} for each in found]


def test_an_answer_says_at_once_which_was_better_by_how_much_and_why(seat, spoken, solve):
    question = open_puzzles(seat).question
    state, odds = question.record.state, solve(Rules())
    assert f"Your turn total is {state.turn_total}." in spoken[-1]
    seat.click("drillRoll" if question.hold else "drillHold")
    better = "hold" if question.hold else "roll"
    assert seat.text("drillHeading") == f"Not quite. {better.capitalize()}ing is better."
    rule, chances = seat.text("drillWords").splitlines()
    assert f"{100 * odds.if_hold(state):.1f}%" in chances
    assert rule.startswith(better.title())
    assert rule in spoken[-1]


def test_a_young_player_sees_no_percentages(seat):
    seat.give("Kit", young=True)
    open_puzzles(seat)
    seat.press("R")
    assert seat.text("drillWords").startswith(("Roll", "Hold"))
    assert "%" not in seat.text("drillWords")


def test_a_second_key_or_a_double_click_gives_no_answer(seat):
    quiz = open_puzzles(seat)
    for key in ("Space", "Return", "R", "H", "R"):
        seat.press(key)
    assert (quiz.results, quiz.number) == ([not quiz.question.hold], 0)
    spot = seat.find("drillNext").mapTo(seat.window, QPoint(40, 10))
    QTest.mouseDClick(seat.window.windowHandle(), Qt.MouseButton.LeftButton, pos=spot)
    seat.press("Space")
    assert (quiz.number, len(quiz.results)) == (1, 1)


def test_the_five_are_answered_once_and_end_in_a_line_to_send(seat):
    open_puzzles(seat)
    answer(seat, True, False)
    seat.press("Escape")
    assert open_puzzles(seat).number == 2
    answer(seat, True, True, False)
    seat.press("Escape")
    open_puzzles(seat)
    assert seat.text("drillHeading") == "3 of 5 right"
    assert not seat.find("drillRoll").isVisible()
    assert marks_in(seat.find("drillTicks"), 5) == [{1, 4}, {0, 2, 3}]
    seat.click("drillCopy")
    assert QApplication.clipboard().text() == "Pig 2027-01-05 ✅❌✅✅❌"


def test_more_puzzles_start_with_own_mistakes_and_change_no_game(seat, database):
    history.save(database, Entry(finished(1, ("beginner", "steady"), names=("Ann", "Bo"))))
    seat.start(game("5", names=("Ann", "Steady"), kinds=("human", "steady")))
    before, quiz = stored(database), open_puzzles(seat)
    answer(seat, *[True] * 5)
    seat.press("Space")
    wait_until(lambda: len(quiz.questions) == 10)
    assert seat.text("drillWords").endswith("This puzzle is from one of your own games.")
    answer(seat, *[not each.hold for each in quiz.questions])
    assert seat.text("drillWords").startswith(
        "In every wrong answer, you rolled when holding was better."
    )
    assert (stored(database), seat.game.record.helped) == (before, set())


def test_it_shows_who_in_the_family_has_played_today(seat):
    for name in ("Ann", "Bo", "Cy"):
        seat.give(name, colour=1)
    open_puzzles(seat)
    for name, results in (("Bo", [True] * 5), ("Ann", [False, True])):
        seat.choose("drillPlayer", str(seat.person(name).id))
        answer(seat, *results)
    row = seat.find("playedToday")
    assert row.accessibleName() == "Bo: 5 of 5 right, Ann: 1 of 2 right"
    crosses, ticks = marks_in(row, row.width() / (3.6 * row.height()))
    assert (crosses, ticks) == ({1}, {0, 1})


def test_the_home_card_changes_at_midnight(seat, monkeypatch):
    seat.give("Ann")
    open_puzzles(seat)
    answer(seat, *[True] * 5)
    seat.press("Escape")
    card = seat.find("puzzlesButton")
    assert card.accessibleDescription() == "Ann has done today’s puzzles"
    assert marks_in(card, 1)[1] == {0}
    monkeypatch.setattr(today, "now", lambda: NEXT_MORNING)
    ring(card.findChild(today.Midnight))
    assert card.accessibleDescription() == "Five new puzzles for today"
    assert marks_in(card, 1)[1] == set()


def test_the_home_screen_solves_the_puzzles_game_after_it_has_appeared(launch):
    seat = launch()
    seat.press("Escape")
    provider = seat.find("puzzlesButton").findChild(OddsProvider)
    ring(provider.parent())
    wait_until(lambda: provider.odds and not provider.solving)
    seat.click("puzzlesButton")
    assert seat.page.quiz.provider.odds is provider.odds


def test_answers_wait_while_the_history_is_locked(seat, database):
    seat.give("Ann")
    open_puzzles(seat)
    with locked(database):
        answer(seat, True, True)
    seat.session.autosave.write_queue.flush()
    assert len(answers.given_by(database, seat.person("Ann").id)) == 2


def test_somebody_who_is_called_blue_plays_somebody_else(seat):
    seat.start(game(names=("Blue", "Steady"), kinds=("human", "steady")))
    record = open_puzzles(seat).question.record
    assert record.mover.name == "Blue"
    assert {player.name: player.colour for player in record.players} == {"Blue": 0, "Green": 2}


def test_the_answers_of_a_release_still_open(tmp_path):
    path = shutil.copy(Path(__file__).parents[1] / "fixtures/format-4/history.sqlite", tmp_path)
    with closing(sqlite3.connect(path)) as old, old:
        (person,) = old.execute("SELECT min(id) FROM people").fetchone()
        old.execute(
            "INSERT INTO answers VALUES (NULL, ?, 300, 0, 'pig', 100, '', '0 0', '6 6', ?, ?)",
            (person, "behind", "2027-01-05"),
        )
    with closing(Database(Path(path))) as database:
        (given,) = answers.given_by(database, person)
        assert given.position.record().state.turn_total == 12
        assert answers.of_the_day(database, EVENING.date()) == {person: [False]}


def test_the_way_to_the_next_puzzle_has_a_picture(seat):
    open_puzzles(seat)
    seat.click("drillRoll")
    assert near(pixels(seat.find("drillNext")), QColor("#f0b429")).sum() > 200


def test_the_map_shows_the_puzzle_and_goes_back_to_it(seat):
    seat.set_up()
    seat.play("5")
    quiz = open_puzzles(seat)
    for _ in range(2):
        seat.menu("strategyMap")
    assert seat.find("mapTotal").value() == quiz.question.record.state.turn_total
    seat.press("Escape")
    assert (seat.page.quiz, seat.game.record.helped) == (quiz, set())


def test_a_small_window_shows_the_turn_total_and_the_summary_shows_no_position(seat):
    seat.window.resize(620, 435)
    open_puzzles(seat)
    answer(seat, True)
    assert seat.find("turnTotal").isVisible()
    answer(seat, True, True, True, True)
    shown = [seat.find(name).isVisible() for name in ("stage", "closingPicture", "playedToday")]
    assert shown == [False, True, True]
