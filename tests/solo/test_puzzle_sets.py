"""Which puzzles are dealt."""

from datetime import date, datetime, timedelta
from itertools import pairwise, takewhile

import pytest

from benchmarks.rank import RULES
from pig_qt.game import Rules
from pig_qt.solo.puzzles.past import PlayerPast
from pig_qt.solo.puzzles.questions import Source
from pig_qt.solo.puzzles.sets import daily_five, ten_more
from pig_qt.storage import answers, history, people
from pig_qt.storage.answers import Answer, Position
from pig_qt.storage.history import Entry
from tests.support.games import finished

DAY = date(2027, 1, 5)


@pytest.fixture
def odds(solve):
    return solve(Rules())


def dealt(search):
    return list(filter(None, search))


def states(puzzles):
    return [each.record.state for each in puzzles]


def store_games(database, habit):
    """Store games in which Ann plays like this character, and return her id."""
    for seed in range(8):
        history.save(database, Entry(finished(seed, (habit, "steady"), names=("Ann", "Bo"))))
    return next(each.id for each in people.read_all(database)[0] if each.name == "Ann")


def test_a_date_has_the_same_five_everywhere(odds):
    assert [(*s.scores, s.turn_total) for s in states(dealt(daily_five(DAY, odds)))] == [
        (18, 62, 14),
        (54, 48, 16),
        (53, 44, 20),
        (18, 41, 21),
        (19, 73, 17),
    ]


def test_the_five_get_harder_and_no_rule_of_thumb_does_well(odds):
    seen = []
    for days in range(4):
        five = dealt(daily_five(DAY + timedelta(days), odds))
        margins = [odds.if_hold(state) - odds.if_roll(state) for state in states(five)]
        assert all(abs(first) > abs(later) >= 0.003 for first, later in pairwise(margins))
        assert [each.hold for each in five] == [margin > 0 for margin in margins]
        seen += five
    assert len(set(states(seen))) == 20
    for rule in map(RULES.get, ("always roll", "hold at 20", "ahead, hold")):
        assert sum(rule(each.record.state) == each.hold for each in seen) <= 0.65 * 20


def test_the_first_puzzle_comes_long_before_the_rest_are_chosen(odds):
    steps = list(daily_five(DAY, odds))
    assert len(list(takewhile(lambda found: not found, steps))) < len(steps) / 4


def test_ten_fair_puzzles_come_even_with_no_history(database, odds):
    ten = dealt(ten_more(PlayerPast(database, 1, DAY), odds))
    assert len(set(states(ten))) == 10
    assert min(abs(odds.if_hold(state) - odds.if_roll(state)) for state in states(ten)) >= 0.003
    assert not any(state.turn_total < 10 or state.hold_wins for state in states(ten))


@pytest.mark.parametrize("habit", ["beginner", "steady"])
def test_own_mistakes_come_first_and_no_rule_of_thumb_does_well(database, odds, habit):
    past = PlayerPast(database, store_games(database, habit), DAY)
    ten = dealt(ten_more(past, odds))
    steps = [step for game in past.games(Rules()) for step in game.steps if step.seat == 0]
    assert [each.source for each in ten] == [Source.OWN_MISTAKE] * 4 + [Source.MADE_UP] * 6
    assert set(states(ten[:4])) <= {step.before for step in steps}
    for rule in RULES.values():
        assert sum(rule(each.record.state) == each.hold for each in ten) <= 7


def test_a_missed_puzzle_comes_back_on_a_later_day_until_it_is_solved(database, odds):
    ann = store_games(database, "beginner")

    def first_on(day):
        return next(filter(None, ten_more(PlayerPast(database, ann, day), odds)))

    def answer(day, right):
        began = datetime(day.year, day.month, day.day, 12).timestamp()
        answers.note(database, ann, Answer(Position.of(missed.record), began, right))

    missed, later = first_on(DAY), DAY + timedelta(1)
    answer(DAY, False)
    assert first_on(DAY).record.state != missed.record.state
    assert first_on(later).source is Source.MISSED
    assert first_on(later).record.state == missed.record.state
    answer(later, True)
    assert first_on(later + timedelta(1)).record.state != missed.record.state
