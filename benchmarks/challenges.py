"""Plays every challenge with perfect play and with holding at 20, and counts the stars.

It fails unless perfect play earns three stars in every game that can be judged, and holding at 20
earns them in at most one attempt in five after the first chapter.
"""

import sys
import time
from statistics import median

from pig_qt.solo.challenges.catalogue import CHALLENGES
from pig_qt.solo.challenges.scoring import NoStars, outcome_of
from pig_qt.strategy import solve
from tests.support.challenges import Remembering, attempts, hold_at_20, perfect

ATTEMPTS = 500
MOST_TOO_SHORT = 0.1


def measure(challenge):
    """Print the challenge's figures, and return whether they are good enough."""
    start = time.process_time()
    odds = Remembering(solve(challenge.rules))
    seconds = time.process_time() - start
    games = attempts(challenge, odds, perfect, ATTEMPTS)
    best = [outcome_of(game, odds) for game in games]
    habit = [outcome_of(game, odds) for game in attempts(challenge, odds, hold_at_20, ATTEMPTS)]
    short = sum(each.no_stars is NoStars.TOO_SHORT for each in best)
    full, habit_full = (sum(each.award.stars == 3 for each in run) for run in (best, habit))
    print(
        f"{challenge.key:18} solved in {seconds:.2f} s, "
        f"{median(len(game.moves) for game in games):3.0f} moves; "
        f"three stars: perfect {full / ATTEMPTS:6.1%} (too short {short / ATTEMPTS:4.1%}), "
        f"holding at 20 {habit_full / ATTEMPTS:5.1%}",
        flush=True,
    )
    teaches = challenge.host is CHALLENGES[0].host or habit_full <= ATTEMPTS / 5
    is_fair = full + short == ATTEMPTS and short <= MOST_TOO_SHORT * ATTEMPTS
    return odds.exact and teaches and is_fair


def main():
    if failed := [challenge.key for challenge in CHALLENGES if not measure(challenge)]:
        sys.exit(f"not good enough: {', '.join(failed)}")


if __name__ == "__main__":
    main()
