"""Today's five."""

from datetime import date, timedelta
from itertools import pairwise

import pytest
from PySide6.QtWidgets import QApplication

from pig_qt.game import Rules
from pig_qt.solo.puzzles import quiz
from pig_qt.solo.puzzles.questions import of_the_day
from pig_qt.strategy.lab.work import finish
from tests.support.seat import wait_until

DAY = date(2027, 1, 5)


@pytest.fixture
def on(monkeypatch):
    def set_date(day):
        monkeypatch.setattr(quiz, "date", type("date", (), {"today": lambda: day}))

    set_date(DAY)
    return set_date


def open_daily(seat):
    seat.menu("daily")
    wait_until(lambda: seat.page.drill.questions)
    return seat.page.drill


def answer(seat, *right):
    for each in right:
        seat.click("drillHold" if seat.page.drill.question.hold == each else "drillRoll")
        seat.click("drillNext")


def positions(asked):
    return [(*each.record.state.scores, each.record.state.turn_total) for each in asked]


def test_a_date_has_the_same_five_everywhere(seat, on):
    assert positions(open_daily(seat).questions) == [
        (63, 72, 24),
        (35, 29, 12),
        (19, 29, 16),
        (69, 0, 16),
        (0, 0, 24),
    ]


def test_they_get_harder_and_no_rule_of_one_line_gets_more_than_three(solve):
    odds, seen = solve(Rules()), set()
    for days in range(14):
        states = [q.record.state for q in finish(of_the_day(DAY + timedelta(days), odds))]
        margins = [odds.if_hold(state) - odds.if_roll(state) for state in states]
        assert all(abs(first) > abs(later) >= 0.003 for first, later in pairwise(margins))
        for holds in (
            lambda state: False,
            lambda state: state.turn_total >= 20,
            lambda state: state.scores[state.current] > state.scores[1 - state.current],
        ):
            assert sum(holds(s) == (m > 0) for s, m in zip(states, margins, strict=True)) <= 3
        seen.update(states)
    assert len(seen) > 65


def test_the_day_ends_in_a_line_to_send_and_cannot_be_played_twice(seat, on):
    open_daily(seat)
    answer(seat, True, False)
    seat.press("Escape")
    assert open_daily(seat).number == 2
    answer(seat, True, True, False)
    seat.press("Escape")
    open_daily(seat)
    assert (seat.text("drillHeading"), seat.find("drillRoll").isVisible()) == (
        "3 of 5 right",
        False,
    )
    seat.click("drillNext")
    assert QApplication.clipboard().text() == "Pig 2027-01-05 ✅❌✅✅❌"


def test_days_are_counted_and_a_missed_one_costs_nothing(seat, on):
    for days in (0, 9):
        on(DAY + timedelta(days))
        open_daily(seat)
        answer(seat, *[True] * 5)
        words = seat.text("drillWords")
        seat.press("Escape")
    assert words == "2 days played. There are five new ones tomorrow."
