"""Computes the exact chance of each number of points that a strategy can score in one turn."""

import numpy as np

from pig_qt.game import Rules, State
from pig_qt.game.usual_turn import gains, opening
from pig_qt.strategy.lab.strategies import Choice, RollTimes, Strategy, holding
from pig_qt.strategy.maths.turn import Floats
from pig_qt.strategy.sizes import reach


def turn_scores(strategy: Strategy, rules: Rules) -> dict[int, float]:
    """Return the exact chance of each number of points in a game's first turn, lowest first.

    A lost turn scores 0. `strategy` is any strategy that `duel` accepts. Anything else raises
    `ValueError`.
    """
    if isinstance(strategy, RollTimes):
        banks = after_rolls(strategy.rolls, rules.target, rules)
    else:
        banks = by_asking(holding(strategy, rules), State(rules))
    scores = {total: chance for total, chance in enumerate(banks.tolist()) if chance}
    return {0: 1 - float(banks.sum()), **scores}


def after_rolls(rolls: int, needed: int, rules: Rules) -> Floats:
    """Return the chance of scoring each total in a turn that holds after `rolls` rolls.

    The player holds earlier if the turn total reaches `needed`.
    """
    dice, banks = rules.dice, _opened(rules, needed)
    added, doubled = gains(dice)
    for _ in range(max(1, dice.free_rolls), min(rolls, needed + dice.free_rolls)):
        going = banks[:needed].copy()
        banks[:needed] = 0
        banks[: 2 * needed : 2] += doubled * going
        for points, chance in added.items():
            banks[points : points + needed] += chance * going
    return banks


def by_asking(holds: Choice, start: State) -> Floats:
    """Return the chance of scoring each number of points in one turn from the position `start`.

    The function `holds` decides when the player holds. It is called only for turn totals that can
    occur, and never for a total that reaches the target.
    """
    rules, scores, seat = start.rules, start.scores, start.current
    needed, (added, doubled) = rules.target - scores[seat], gains(rules.dice)
    reached = _opened(rules, needed).tolist()
    for total in range(needed):
        chance = reached[total]
        if chance and not holds(State(rules, scores, seat, total)):
            reached[total] = 0
            reached[2 * total] += chance * doubled
            for points, likelihood in added.items():
                reached[total + points] += chance * likelihood
    return np.array(reached)


def _opened(rules: Rules, needed: int) -> Floats:
    """Return the chance of each turn total at the moment when the player can first choose to hold.

    The array is long enough for every total that the rest of the turn can reach.
    """
    first = opening(rules.dice)
    chances = np.zeros(max(*first, 2 * needed + reach(rules.dice)) + 1)
    chances[[*first]] = [*first.values()]
    return chances
