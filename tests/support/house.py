"""House rules for tests, and a plain solver to hold Pig's against."""

from collections import Counter
from contextlib import suppress
from functools import cache

import numpy as np
from hypothesis import strategies as st

from pig_qt.game import FACES, Effect, State, Variant
from pig_qt.game.variants import DOUBLES, LOSE_SCORE


def _made(parts):
    with suppress(ValueError):
        return Variant(**parts)


any_dice = (
    st.fixed_dictionaries(
        {
            "dice": st.sampled_from([1, 2, 2]),
            "bust": st.sets(st.sampled_from(FACES), max_size=5),
            "bust_total": st.none() | st.integers(2, 12),
            "bad_double": st.none() | st.just(LOSE_SCORE) | st.integers(1, 100),
            "doubles": st.sampled_from(DOUBLES),
            "free_rolls": st.just(0) | st.integers(1, 5),
            "free_bust": st.none() | st.integers(1, 100),
        }
    )
    .map(_made)
    .filter(bool)
)


def plain_solution(rules, most):
    """Each position's chances by seat after Roll, from repeating the equations.

    A turn must hold once it has `most` points.
    """

    @cache
    def outcomes(total, free):
        throws = {rules.dice.outcome(throw, total, free): throw for throw in rules.dice.throws}
        counts = Counter(rules.dice.outcome(throw, total, free) for throw in rules.dice.throws)
        return [(throws[each], count / len(rules.dice.throws)) for each, count in counts.items()]

    def number(state):
        if state not in numbers:
            numbers[state] = len(states)
            states.append(state)
        return numbers[state]

    numbers, states, rolls, holds = {}, [], [], []
    number(State(rules))
    for at, state in enumerate(states):
        holds.append(number(state.hold()) if state.can_hold else -1)
        if state.winner is None and not state.hold_wins and state.turn_total < most:
            ways = outcomes(state.turn_total, state.free_rolls > 0)
            rolls += [(at, number(state.roll(*throw)), chance) for throw, chance in ways]
    source, goal, chance = map(np.array, zip(*rolls, strict=True))
    size, holds = len(states), np.array(holds)
    mover, may_roll = np.array([s.current for s in states]), np.bincount(source, minlength=size) > 0
    over = np.array([s.winner is not None for s in states])
    values, every = np.eye(rules.players)[mover].T, np.arange(size)
    for _ in range(20_000):
        rolled = np.array([np.bincount(source, chance * v[goal], size) for v in values])
        held = values[:, holds]
        holding = (holds >= 0) & (~may_roll | (held[mover, every] > rolled[mover, every]))
        before, values = values, np.where(over, values, np.where(holding, held, rolled))
        if np.abs(values - before).max() < 1e-11:
            break
    return {state: rolled[:, n] for n, state in enumerate(states) if may_roll[n]}


def losing(dice):
    return [throw for throw, each in dice.throws.items() if each.effect is not Effect.SCORE]
