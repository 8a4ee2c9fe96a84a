"""The rank that each level reaches as a person, and how well rules of one line do on the puzzles.

Each run has its own seed, and meets the four levels in turn, from both seats.
"""

import sys
from collections import Counter
from datetime import date, timedelta
from functools import cache, partial
from multiprocessing import Pool

from pig_qt.game import Kind, Rules
from pig_qt.models.game_model import fair_dice
from pig_qt.strategy import Review, judge, solve
from pig_qt.strategy.levels import LEVELS
from pig_qt.strategy.teaching.grading import grade
from pig_qt.strategy.teaching.questions import of_the_day, rules_of_thumb
from pig_qt.strategy.teaching.rank import ranks
from tests.support.games import finish, game, play_out

RULES = ("always roll", "hold at 20", "ahead, hold", "ahead with the turn total, hold")
odds_for = cache(lambda target: solve(Rules(target=target)))


def run(level, target, games, seed):
    """Its ranks. In Pig with one die, Steady is "hold at 20"."""
    odds, dice, grades = odds_for(target), fair_dice(seed), []
    for number in range(games):
        seat, levels = number // 4 % 2, [level, LEVELS[number % 4]]
        record = play_out(game(target=target), dice, odds, levels[:: -1 if seat else 1])
        choices = [s for s in record.steps if s.seat == seat and s.before.turn_total]
        graded = grade(Review.of(record, odds, [judge(s, odds) for s in choices]), seat, odds)
        grades.append((len(graded.choices), graded.errors, graded.height))
    return ranks(grades)


def day_after(days):
    return finish(of_the_day(date(2027, 1, 1) + timedelta(days), odds_for(100)))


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
    for number, name in enumerate(RULES):
        right = [rules_of_thumb(each.record.state)[number] == each.hold for each in asked]
        best = max(sum(right[first : first + 5]) for first in range(0, len(right), 5))
        print(f"{name}: {sum(right) / len(right):.0%} of a year's positions, at most {best} a day")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
