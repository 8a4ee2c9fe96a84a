"""Finds the rank that each level would reach, and how simple rules do on the puzzles.

Each run has its own seed, and plays the four levels in turn, from both seats.
"""

import sys
from collections import Counter
from datetime import date, timedelta
from functools import cache, partial
from multiprocessing import Pool
from statistics import fmean

from benchmarks.harness import application, seated
from pig_qt.coach.analysis.grading import grade
from pig_qt.coach.analysis.situation import lead
from pig_qt.game import Kind, Rules
from pig_qt.models.game_model import fair_dice
from pig_qt.solo.puzzles.sets import daily_five
from pig_qt.solo.ranks.rank import Played, ranks
from pig_qt.storage import history
from pig_qt.strategy import Review, judge, solve
from pig_qt.strategy.levels import LEVELS
from tests.support.games import finished, game, play_out
from tests.support.seat import wait_until

RULES = {
    "always roll": lambda state: False,
    "ahead, hold": lambda state: lead(state) > 0,
    "ahead with the turn total, hold": lambda state: lead(state) + state.turn_total > 0,
    **{f"hold at {n}": lambda state, n=n: state.turn_total >= n for n in range(1, 41)},
}
odds_for = cache(lambda target: solve(Rules(target=target)))


def run(level, target, games, seed):
    """Play games at this level, and return the ranks. With one die, Steady holds at 20."""
    odds, dice, grades = odds_for(target), fair_dice(seed), []
    for number in range(games):
        seat, levels = number // 4 % 2, [level, LEVELS[number % 4]]
        record = play_out(game(target=target), dice, odds, levels[:: -1 if seat else 1])
        choices = [s for s in record.steps if s.seat == seat and s.before.turn_total]
        graded = grade(Review.of(record, odds, [judge(s, odds) for s in choices]), seat, odds)
        grades.append(Played(len(graded.choices), graded.errors, graded.height))
    return ranks(grades)


def day_after(days):
    return list(filter(None, daily_five(date(2027, 1, 1) + timedelta(days), odds_for(100))))


def main(runs=100):
    with Pool() as pool:
        for level in LEVELS:
            reached = pool.map(partial(run, level, 100, 20), range(runs))
            print(level, "after 20 games:", dict(Counter(str(each[-1].level) for each in reached)))
        for target in (50, 100, 200, 500):
            tries = runs // 5
            reached = pool.map(partial(run, Kind.STEADY, target, 100), range(tries))
            top = [max(rank.height for rank in each) for each in reached]
            below = f"below Sharp in {sum(height < 1.5 for height in top)} of {tries} runs"
            print(
                f"hold at 20, to {target}, 100 games: {below}, at most {max(top):.2f}", flush=True
            )
        asked = [each for day in pool.map(day_after, range(365)) for each in day]
    report("a year's five a day", asked)
    with application() as folder, seated(folder) as seat:
        report("40 further sets", list(further_sets(seat)))


def further_sets(seat):
    """Yield the puzzles for a player who holds at 20, and so has mistakes to practise."""
    for seed in range(12):
        history.save(seat.session.database, history.Entry(finished(seed)))
    seat.menu("drill")
    quiz = seat.page.quiz
    for _ in range(40):
        quiz.start_more()
        wait_until(lambda: len(quiz.questions) == quiz.length)
        yield from quiz.questions
        for _ in range(quiz.length):
            quiz.answer(hold=True)
            quiz.go_on()


def report(title, asked):
    right = {n: fmean(rule(q.record.state) == q.hold for q in asked) for n, rule in RULES.items()}
    named = (*list(RULES)[:3], "hold at 20", max(right, key=right.get))
    print(f"{title}:", "; ".join(f"{name} {right[name]:.0%}" for name in named), "(the best)")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
