"""Shows how the review's two bars spread over seeded games, and the grades that each level gets."""

import random
from collections import Counter
from statistics import quantiles

from pig_qt.coach.analysis.grading import grade
from pig_qt.coach.analysis.luck import luck_of
from pig_qt.coach.analysis.report import report
from pig_qt.game import HOLD
from pig_qt.models.game_model import fair_dice
from pig_qt.strategy import holds, review, solve
from pig_qt.strategy.levels import LEVELS
from tests.support.games import game, play_out


def casual_game(seed):
    """Play Steady with a player who picks a total from 14 to 26 to hold at in each turn."""
    record, dice, chance = game(), fair_dice(seed), random.Random(seed)
    while not record.over:
        state = record.state
        if not state.turn_total:
            enough = chance.randint(14, 26)
        holding = state.hold_wins or state.turn_total >= enough
        if state.current:
            holding = holds("steady", state)
        record = record.play(HOLD if holding else (dice(),))
    return record


def spread(shares):
    known = [share for share in shares if share is not None]
    cuts = [round(each, 2) for each in (min(known), *quantiles(known), max(known))]
    return f"least, quartiles and most {cuts}; not judged {len(shares) - len(known)}"


def main():
    odds = solve(game().rules)
    games = [casual_game(seed) for seed in range(30)]
    reports = [report(review(each, odds), 0, odds) for each in games]
    lucks = [luck_of(review(each, odds), 0) for each in games]
    print("luck:", spread([each.share for each in lucks]))
    print("  levels:", sorted(Counter(each.level for each in lucks).items()))
    print("choices:", spread([each.skill for each in reports]))
    print("  with a tip:", sum(each.habit is not None for each in reports))
    print("  with a key moment:", sum(each.moment is not None for each in reports))
    for level in LEVELS:
        games = (play_out(game(), fair_dice(n), odds, [level, LEVELS[n % 4]]) for n in range(400))
        grades = Counter(grade(review(each, odds), 0, odds).level for each in games)
        print(level, {str(given): f"{grades[given] / 4:.0f}%" for given in (*LEVELS, None)})


if __name__ == "__main__":
    main()
