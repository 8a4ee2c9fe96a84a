"""What one turn scores, exactly."""

from functools import cache

import numpy as np

from pig_qt.game import Rules, State
from pig_qt.strategy.lab.strategies import Choice, RollTimes, Strategy, holding
from pig_qt.strategy.maths.turn import Floats, TurnSolver


def turn_scores(strategy: Strategy, rules: Rules) -> dict[int, float]:
    """The exact chance of each score that the opening turn can bank, lowest first.

    A lost turn banks 0. `strategy` is as for `duel`. Raises `ValueError` if it is none.
    """
    if isinstance(strategy, RollTimes):
        banks = after_rolls(strategy.rolls, rules.target, rules)
    else:
        banks = by_asking(holding(strategy, rules), State(rules))
    scores = {total: chance for total, chance in enumerate(banks.tolist()) if chance}
    return {0: 1 - float(banks.sum()), **scores}


def after_rolls(rolls: int, needed: int, rules: Rules) -> Floats:
    """[total]: the chance to bank it after so many rolls, or sooner on reaching `needed`."""
    gains, going = _gains(rules), np.ones(1)
    banks = np.zeros(needed + len(gains))
    for _ in range(min(rolls, needed)):
        reached = np.convolve(going, gains)
        banks[needed : len(reached)] += reached[needed:]
        going = reached[:needed]
    banks[: len(going)] = going
    return banks


def by_asking(holds: Choice, start: State) -> Floats:
    """[total]: the chance to bank it. Only totals short of the target that can come are asked."""
    rules, scores, seat = start.rules, start.scores, start.current
    gains = [(gain, chance) for gain, chance in enumerate(_gains(rules).tolist()) if chance]
    needed = rules.target - scores[seat]
    reached = [1.0, *[0.0] * (needed + gains[-1][0])]
    for total in range(needed):
        chance = reached[total]
        if chance and not (total and holds(State(rules, scores, seat, total))):
            reached[total] = 0
            for gain, likelihood in gains:
                reached[total + gain] += chance * likelihood
    return np.array(reached)


@cache
def _gains(rules: Rules) -> Floats:
    return TurnSolver(rules.dice).gains
