"""Each level's chance against Perfect in classic Pig, worked out exactly and not by sampling."""

from collections import defaultdict
from itertools import product

import numpy as np

from pig_qt.game import Kind, Rules, State
from pig_qt.strategy import holds, solve

RULES = Rules()
SCORES = range(RULES.target)


def endings(holds_at):
    """[own, other, gain]: the chance that a turn ends with this gain. A lost turn gains 0."""
    table = np.zeros((RULES.target, RULES.target, RULES.target + 7))
    for own, other in product(SCORES, SCORES):
        reached = defaultdict(float, {0: 1.0})
        while reached:
            chance = reached.pop(total := min(reached))
            if total and holds_at(own, other, total):
                table[own, other, total] += chance
                continue
            table[own, other, 0] += chance / 6
            for face in range(2, 7):
                reached[total + face] += chance / 6
    return table


def duel(first, second):
    """The chance of the player with the endings `first`, when starting and when not."""
    size = 2 * RULES.target + 7
    to_move, to_wait = np.zeros((size, size)), np.zeros((size, size))
    to_wait[RULES.target :] = 1
    for a, b in product(reversed(SCORES), repeat=2):
        ours, theirs = first[a, b], second[b, a]
        banked = ours[1:] @ to_wait[a + 1 : a + len(ours), b]
        passed = theirs[1:] @ to_move[a, b + 1 : b + len(theirs)]
        to_move[a, b] = (banked + ours[0] * passed) / (1 - ours[0] * theirs[0])
        to_wait[a, b] = passed + theirs[0] * to_move[a, b]
    return to_move[0, 0], to_wait[0, 0]


def main():
    odds = solve(RULES)
    maps = [odds.best_play(State(RULES, (0, other)), RULES.target + 7) for other in SCORES]
    perfect = endings(lambda own, other, total: maps[other][own][total])
    for kind in (Kind.BEGINNER, Kind.STEADY, Kind.SHARP):
        level = endings(lambda i, j, k, kind=kind: holds(kind, State(RULES, (i, j), 0, k)))
        first, second = duel(level, perfect)
        print(f"{kind}: {first:.6f} going first, {second:.6f} second")
    print("perfect: {:.6f} going first, {:.6f} second".format(*duel(perfect, perfect)))


if __name__ == "__main__":
    main()
