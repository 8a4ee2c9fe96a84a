"""Measures the estimate's error and speed for five to eight players, too many to solve.

Seeded games follow the estimate's choices. At the start of each round, each seat's chance is sorted
into one of ten bands. Each band's mean is then compared with how often its seats won.
"""

import math
import time
from collections import defaultdict
from statistics import mean

from pig_qt.game import Player, Record, Rules
from pig_qt.models.game_model import fair_dice
from pig_qt.strategy import estimate, judge
from tests.support.games import EIGHT, play_out

GAMES = {
    Rules(5, 50): 2000,
    Rules(8, 50): 2000,
    Rules(6, 100): 1000,
    Rules(8, 50, finish_round=True): 600,
    Rules(6, 50, last_turn=True): 600,
}
LARGEST = [
    Rules(8, 500, finish_round=True),
    Rules(8, 500, "big-pig", finish_round=True),
    Rules(8, 500, last_turn=True),
]


def start(rules):
    return Record(rules, tuple(Player(name, "perfect") for name in EIGHT[: rules.players]))


def error(rules, games):
    """Return the mean error, and the error that this few games would show by chance alone."""
    odds, dice, bands = estimate(rules), fair_dice(1), defaultdict(list)
    for _ in range(games):
        record = play_out(start(rules), dice, odds)
        for turn in record.turns[:: rules.players]:
            for seat, chance in enumerate(odds.win_chances(turn.steps[0].before)):
                bands[min(9, int(chance * 10))].append((chance, seat == record.state.winner))
    count, gap, noise = sum(map(len, bands.values())), 0, 0
    for band in bands.values():
        said, came = map(mean, zip(*band, strict=True))
        gap += abs(said - came) * len(band) / count
        noise += math.sqrt(2 / math.pi * said * (1 - said) * len(band)) / count
    return 100 * gap, 100 * noise


def longest_step(rules):
    """Return the longest time that the window would wait for a move's chances, in milliseconds."""
    odds, times = estimate(rules), []
    for step in play_out(start(rules), fair_dice(1), levels=["sharp"] * 8).steps:
        began = time.perf_counter()
        judge(step, odds)
        times.append(time.perf_counter() - began)
    return 1000 * max(times)


def main():
    for rules in (*GAMES, *LARGEST):
        print(f"{rules}: longest step {longest_step(rules):.0f} ms", flush=True)
    for rules, games in GAMES.items():
        gap, noise = error(rules, games)
        print(f"{rules}, {games} games: off by {gap:.2f}, of which noise {noise:.2f}", flush=True)


if __name__ == "__main__":
    main()
