"""Checks the luck thresholds against seeded games, and the grades that each level gets."""

from collections import Counter
from statistics import quantiles

from pig_qt.coach.analysis import luck
from pig_qt.coach.analysis.grading import grade
from pig_qt.game import HOLD, VARIANTS
from pig_qt.models.game_model import fair_dice
from pig_qt.strategy import review, solve
from pig_qt.strategy.levels import LEVELS
from tests.support.games import NAMES, finished, game, play_out

SETUPS = ({}, {}, {}, {"names": NAMES[:3], "target": 50}, {"finish_round": True}, {"target": 150})


def deviations(variant):
    for seed in range(4000):
        setup = SETUPS[seed % len(SETUPS)]
        levels = [LEVELS[(seed // 7 + seat) % 3] for seat in range(3)]
        record = finished(seed, levels, variant=variant, **setup)
        for seat in (0, 1):
            rolls = [s for s in record.steps if s.seat == seat and s.move is not HOLD]
            if len(rolls) >= luck.FEWEST:
                yield luck.deviations(rolls, record.rules)


def main():
    for variant in VARIANTS:
        cuts = quantiles(deviations(variant), n=100)
        print(variant, [round(cuts[percent - 1], 2) for percent in (2, 10, 25, 75, 90, 98)])
        print("  as worked out:", luck.cut_offs(VARIANTS[variant], 100))
    odds = solve(game().rules)
    for level in LEVELS:
        games = (play_out(game(), fair_dice(n), odds, [level, LEVELS[n % 4]]) for n in range(400))
        grades = Counter(grade(review(each, odds), 0, odds).level for each in games)
        print(level, {str(given): f"{grades[given] / 4:.0f}%" for given in (*LEVELS, None)})


if __name__ == "__main__":
    main()
