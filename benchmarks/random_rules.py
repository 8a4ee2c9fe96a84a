"""The estimate against simulation, under random rules. All figures are percentage points.

Each case is one position between turns, with random scores. Its error is the largest gap, over
the seats, between the estimate and the share of the simulated games that the seat won.
"""

import random
from collections import defaultdict
from contextlib import suppress
from statistics import mean

import numpy as np

from benchmarks.playouts import win_shares
from pig_qt.game import FACES, PLAYERS, TARGETS, Rules, State, Variant
from pig_qt.game.usual_turn import highest_target, require_an_end, turns_needed
from pig_qt.game.variants import DOUBLES, FREE_ROLLS, LOSE_SCORE, POINTS, totals
from pig_qt.strategy import estimate

CASES = 200
GAMES = 2000
LONG = 100
"""A game counts as long if each player has at least this many turns."""


def random_dice(chance):
    while True:
        count = chance.choice([1, 2, 2])
        with suppress(ValueError):
            dice = Variant(
                dice=count,
                bust=chance.sample(FACES, chance.randint(0, 5)),
                bust_total=chance.choice([None, chance.choice(totals(count))]),
                bad_double=chance.choice([None, LOSE_SCORE, chance.choice(POINTS)]),
                doubles=chance.choice(DOUBLES),
                free_rolls=chance.choice([0, 0, chance.choice(FREE_ROLLS[1:])]),
                free_bust=chance.choice([None, chance.choice(POINTS)]),
            )
            require_an_end(dice, TARGETS)
            return dice


def random_position(seed):
    chance = random.Random(seed)
    dice, players = random_dice(chance), chance.choice(PLAYERS)
    target = chance.randint(TARGETS[0], highest_target(dice, TARGETS))
    ending = chance.choice([{}, {"finish_round": True}, {"last_turn": True}])
    # Scores that are spread over the whole game would decide most long games at the start.
    highest = chance.randrange(target)
    lowest = max(0, highest - round(target * chance.choice([0.05, 0.2, 1])))
    scores = [chance.randint(lowest, highest) for _ in range(players)]
    return State(Rules(players, target, dice, **ending), scores, chance.randrange(players))


def error(state, games, seed):
    odds = estimate(state.rules)
    shares = win_shares(state, odds, games, np.random.default_rng(seed))
    return 100 * np.abs(shares - odds.win_chances(state)).max()


def kinds(rules):
    """Return the rows of the table that these rules count in."""
    applies = {
        "All": True,
        "No last round": not rules.has_last_round,
        "Finish the round": rules.finish_round,
        "A last turn each": rules.last_turn,
        f"Over {LONG} turns each": turns_needed(rules.dice, rules.target, rules.players) > LONG,
        "Dice that take scores": rules.dice.wipe_share,
        "Dice that double the total": rules.dice.doubling,
        "Free rolls": rules.dice.free_rolls,
    }
    return [kind for kind, does in applies.items() if does]


def main():
    errors, cases = defaultdict(list), []
    for seed in range(CASES):
        state = random_position(seed)
        cases.append((off := error(state, GAMES, seed), seed, state))
        for kind in kinds(state.rules):
            errors[kind].append(off)
    print("| Rules | Cases | Mean error | Worst |\n|---|---|---|---|")
    for kind, each in errors.items():
        print(f"| {kind} | {len(each)} | {mean(each):.1f} | {max(each):.1f} |")
    for off, seed, state in sorted(cases, reverse=True)[:5]:
        print(f"{off:.1f} with seed {seed}: {state}")


if __name__ == "__main__":
    main()
