"""The grade, the tip and the key moment. benchmarks/luck.py checks them over many more games."""

from statistics import median

from pig_qt.coach.analysis.grading import grade
from pig_qt.coach.analysis.luck import luck_of
from pig_qt.coach.analysis.report import report
from pig_qt.coach.analysis.situation import Situation
from pig_qt.game import HOLD
from pig_qt.models.game_model import fair_dice
from pig_qt.strategy import review
from tests.support.games import finished, game, play_out


def report_on(record, solve):
    odds = solve(record.rules)
    return report(review(record, odds), 0, odds)


def test_a_better_level_fills_more_of_the_choices_bar(solve):
    odds, typical = solve(game().rules), []
    for level in ("beginner", "steady", "perfect"):
        games = (play_out(game(), fair_dice(seed), odds, [level, "steady"]) for seed in range(7))
        typical.append(median(report_on(each, solve).skill or 0 for each in games))
    assert 0 < typical[0] < typical[1] < typical[2] == 1


def test_an_obvious_choice_counts_only_if_it_is_made_wrongly(solve):
    odds = solve(game().rules)
    record = game("2 3 4 hold", "2 2 1")
    assert [grade(review(record, odds), seat, odds).choices for seat in (0, 1)] == [(4,), ()]


def test_the_tip_is_about_the_kind_of_the_biggest_mistake(solve):
    record = game(*("5 4 hold", "1") * 3, head_starts=(0, 50))
    assert report_on(record, solve).habit == (True, Situation.BEHIND, 3)
    greedy = report_on(game("6 6 6 hold", "1", "6 6 6 6 6 6 6 6 1"), solve)
    assert not greedy.habit.too_early


def test_a_small_mistake_gets_a_tip_but_is_no_key_moment(solve):
    small = report_on(game("6 6 3 hold"), solve)
    assert (small.habit.too_early, small.moment) == (True, None)
    assert report_on(game("6 6 6 6 6 6 6 6 1"), solve).moment == 9


def test_luck_differs_from_game_to_game(solve):
    odds = solve(game().rules)
    levels = [luck_of(review(finished(seed), odds), 0).level for seed in range(30)]
    assert set(levels) == {-2, -1, 0, 1, 2}
    assert max(map(levels.count, levels)) < 15


def test_the_tip_agrees_with_the_key_moment_even_if_other_mistakes_add_up_to_more(solve):
    record = finished(10, ("beginner", "steady"))
    told, moves = report_on(record, solve), review(record, solve(record.rules)).moves
    mistakes = [move for move in moves if move.step.seat == 0 and move.grade]
    held, rolled = (
        sum(move.lost for move in mistakes if (move.step.move is HOLD) == hold)
        for hold in (True, False)
    )
    assert rolled > held
    assert (moves[told.moment - 1].step.move, told.habit.too_early) == (HOLD, True)
