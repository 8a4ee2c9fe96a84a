"""How far the estimate is from the exact answer. All figures are percentage points."""

from statistics import mean

from pig_qt.game import Player, Record, Rules, Variant
from pig_qt.models.game_model import fair_dice
from pig_qt.strategy import estimate
from pig_qt.strategy.maths.computed_odds import ComputedOdds
from pig_qt.strategy.maths.solver import solve_exactly
from tests.support.games import NAMES, play_out

FREE_ROLL = Variant(dice=2, doubles="twice", free_rolls=1, name="Two dice with a free roll")
FIVE_FREE = Variant(bust=(3, 4, 6), free_rolls=5, name="Bad 3, 4 and 6 with five free rolls")
# Given time and memory, the solver can handle larger games than `solve` allows.
GAMES = [
    Rules(2, 100),
    Rules(2, 500),
    Rules(3, 100),
    Rules(4, 50),
    Rules(2, 100, finish_round=True),
    Rules(2, 300, finish_round=True),
    Rules(3, 10, finish_round=True),
    Rules(3, 50, finish_round=True),
    Rules(3, 100, finish_round=True),
    Rules(4, 30, finish_round=True),
    Rules(2, 200, "two-dice"),
    Rules(3, 50, "two-dice"),
    Rules(3, 50, "two-dice", True),
    Rules(2, 300, "big-pig"),
    Rules(3, 100, "big-pig"),
    Rules(3, 50, "big-pig", True),
    Rules(3, 50, FREE_ROLL, True),
    Rules(2, 100, last_turn=True),
    Rules(4, 30, last_turn=True),
    Rules(3, 50, "two-dice", last_turn=True),
    Rules(3, 50, FREE_ROLL, last_turn=True),
    Rules(2, 100, FIVE_FREE, last_turn=True),
]


def positions(odds, count):
    """Collect positions from seeded games among Perfect, Sharp and Steady."""
    players, dice, found = odds.rules.players, fair_dice(1), []
    start = Record(odds.rules, tuple(map(Player, NAMES[:players])))
    levels = ["perfect", "sharp", "perfect", "steady"]
    while len(found) < count:
        levels = [*levels[1:], levels[0]]
        steps = play_out(start, dice, odds, levels).steps
        found += [step.before for step in steps]
    return found


def errors(exact, rough, states):
    off, given_away = [], []
    for state in states:
        pairs = zip(exact.win_chances(state), rough.win_chances(state), strict=True)
        off.append(mean(abs(a - b) for a, b in pairs))
        if not state.can_hold:
            continue
        roll, hold = exact.if_roll(state), exact.if_hold(state)
        chosen = hold if rough.if_hold(state) >= rough.if_roll(state) else roll
        given_away.append(max(roll, hold) - chosen)
    return 100 * mean(off), 100 * max(off), 100 * mean(given_away)


def main():
    print("| Game | Mean error | Worst | Given away a decision |\n|---|---|---|---|")
    for rules in GAMES:
        exact = ComputedOdds(solve_exactly(rules), exact=True)
        off, worst, lost = errors(exact, estimate(rules), positions(exact, 5000))
        ending = ", finish the round" * rules.finish_round + ", a last turn each" * rules.last_turn
        name = f"{rules.dice.name}, {rules.players} to {rules.target}{ending}"
        print(f"| {name} | {off:.2f} | {worst:.1f} | {lost:.4f} |", flush=True)


if __name__ == "__main__":
    main()
