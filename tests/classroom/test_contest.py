"""The results of a class's strategies, without a window."""

import random

import pytest

from pig_qt.classroom.strategies.contest import Entry, Measure, compare, entries_of
from pig_qt.game import ClassRules, Player, Rules
from pig_qt.game.people import LeagueRow, Person
from pig_qt.strategy import HoldAt, KeepPace, RollTimes, duel
from pig_qt.strategy.lab.work import finish


def contest_of(*strategies, target=100):
    entries = [Entry(Player(f"Pupil {n}"), each) for n, each in enumerate(strategies)]
    return finish(compare(entries, ClassRules(), target))


def test_league_wins_agree_with_games_that_are_played_out():
    numbers, die, wins = [10, 10, 25, 50], random.Random(3), dict.fromkeys((10, 25, 50), 0)
    for own in wins:
        others = list(numbers)
        others.remove(own)
        for game in range(6000):
            holds, scores, seat = (own, others[game % 3]), [0, 0], game % 2
            while max(scores) < 60:
                total = 0
                while total < min(holds[seat], 60 - scores[seat]):
                    if (face := die.randint(1, 6)) == 1:
                        total = 0
                        break
                    total += face
                scores[seat], seat = scores[seat] + total, 1 - seat
            wins[own] += (scores[0] >= 60) / 6000
    contest = contest_of(*map(HoldAt, numbers), target=60)
    assert {each.number: each.wins for each in contest.standings} == pytest.approx(wins, abs=0.02)


def test_an_equal_strategy_is_an_opponent_like_any_other():
    ten, two = contest_of(HoldAt(10), HoldAt(10), HoldAt(2), target=20).standings
    rules = Rules(2, 20)
    beats = (duel(HoldAt(10), HoldAt(2), rules) + 1 - duel(HoldAt(2), HoldAt(10), rules)) / 2
    assert (ten.wins, two.wins) == pytest.approx(((0.5 + beats) / 2, 1 - beats))


def test_a_lone_entry_has_no_league_result_and_no_entries_leave_the_curve():
    (alone,) = contest_of(HoldAt(20), target=20).standings
    assert (alone.wins, alone.top) == (None, 1)
    assert (contest_of().standings, contest_of().peaks) == ((), [20, 21])


def test_who_comes_top_depends_on_the_rest_of_the_class():
    among_careful = contest_of(*map(HoldAt, (40, 10, 15, 20)), target=10).standings[0]
    among_bold = contest_of(*map(HoldAt, (40, 38, 42, 45)), target=10).standings[0]
    assert among_careful.mean == among_bold.mean
    assert abs(among_careful.top - among_bold.top) > 0.03


def test_equal_results_share_a_place_and_catching_up_counts_only_in_the_league():
    contest = contest_of(HoldAt(5), HoldAt(20), HoldAt(21), KeepPace(20, 4), target=40)
    assert [place for place, _ in contest.ranking(Measure.MEAN)] == [1, 1, 1, 4]
    _, plain, _, paced = contest.standings
    assert (plain.top == paced.top, plain.wins == paced.wins) == (True, False)


def test_the_curve_reaches_every_entry_except_one_that_would_squash_it():
    contest = contest_of(HoldAt(65), HoldAt(9999), RollTimes(9999), target=10)
    assert max(contest.curve) == 70


def test_rows_without_a_number_are_left_out_and_namesakes_keep_their_numbers():
    members = {1: Person(1, "Sam", "cat", 2), 2: Person(2, "Sam 2", "owl", 3)}
    cells = [("Sam", "25", 2), ("Away", "", 0), ("Sam", "20", 1), ("Owls", "9", 0)]
    rows = tuple(LeagueRow((name, number, "", "", ""), person) for name, number, person in cells)
    found = [(p.name, p.picture or "", each.total) for p, each in entries_of(rows, members)]
    assert found == [("Sam 2", "owl", 25), ("Sam", "cat", 20), ("Owls", "", 9)]
