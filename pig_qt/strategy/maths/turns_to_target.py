"""Computes the chance that a player who plays alone reaches a target within n turns, for all n."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from pig_qt.game import Variant
from pig_qt.strategy.maths.by_total import turn_solver
from pig_qt.strategy.maths.turn import Floats, TurnSolver

_PLANNED = 128
"""The player's strategy is tailored to the number of turns left, for up to this many turns.

Any turns beyond that number all use the same strategy.
"""
_NEGLIGIBLE = 1e-4
"""No more rounds are computed once the chance of still being below the target falls to this.

The chance is that of a player who starts with 0 points.
"""
_STRIDE_CHANCE = 0.1
"""Limits the gap between the sampled rounds of a long game.

The gap is widened only if a player's chance of finishing within it would stay below this.
"""
_STRIDE_SHARE = 0.1
"""The gap between sampled rounds stays below this fraction of the number of rounds so far."""
_BATCH = 128
"""The number of starting scores that are computed together.

Small batches save work, because each batch can skip the rows below its lowest score.
"""
_MOST_IMPROVEMENTS = 20


class Rounds(NamedTuple):
    """The chance that a player has not yet reached the target, for each round of a game.

    For a long game, only a sample of the later rounds is included.
    """

    short: Floats
    """The chance that the player is still below the target, indexed by [offset, score, round].

    The score is the one that the player starts from. In round n, offset 0 gives the chance after n
    - 1 turns, offset 1 after n turns, and offset 2 after n + 1 turns.
    """
    weights: Floats
    """The number of real rounds that each sampled round represents."""


def turns_to_target(dice: Variant, target: int) -> Rounds:
    turns = turn_solver(dice)
    short: list[Floats] = [np.ones(target), np.ones(target)]
    while len(short) < _PLANNED and short[-1][0] > _NEGLIGIBLE:
        short.append(1 - _one_turn_earlier(turns, 1 - short[-1]).clip(0, 1))
    # A short game gets one more turn, in which everybody who is left finishes.
    step = _quickest_turn(turns, target) if short[-1][0] > _NEGLIGIBLE else None
    short.append(np.zeros(target) if step is None else step @ short[-1])
    rounds = dict(enumerate(zip(short, short[1:], short[2:], strict=False)))
    if step is not None:
        rounds.update(_later_rounds(step, len(rounds), short[-2]))
    weights = np.gradient([-1, *rounds])[1:]
    return Rounds(np.array([*rounds.values()]).transpose(1, 2, 0).copy(), weights)


def _later_rounds(
    step: Floats, number: int, short: Floats
) -> Iterator[tuple[int, tuple[Floats, Floats, Floats]]]:
    """Yield a sample of a long game's rounds, starting at round `number`.

    Each item is a pair: the round's number, and three arrays. The arrays give the chance of still
    being below the target before that round, after it, and after the next round.

    `short` is that chance before round `number`, and `step` is the transition matrix of one turn.
    The gaps between the samples grow as the chances change more slowly.
    """
    stride, leap = 1, step
    while short[0] > _NEGLIGIBLE:
        after = step @ short
        yield number, (short, after, step @ after)
        may_double = 2 * stride * (short - after).max() < _STRIDE_CHANCE
        if may_double and 2 * stride < _STRIDE_SHARE * number:
            stride, leap = 2 * stride, _without_tiny_chances(leap @ leap)
        number, short = number + stride, leap @ short


def _quickest_turn(turns: TurnSolver, target: int) -> Floats:
    """Return a matrix whose entry [a, b] is the chance that one turn takes a score from a to b.

    The player uses the strategy that reaches the target in the fewest turns on average. Only scores
    below the target are included, so the chance of reaching the target from a score is 1 minus the
    sum of that score's row.
    """
    needed: Floats = np.arange(target, 0.0, -1)
    for _ in range(_MOST_IMPROVEMENTS):
        step = _best_turn(turns, -needed)
        # The discount keeps the equations solvable for a strategy that almost never finishes.
        equations = np.eye(target) - (1 - 1e-10) * step
        before, needed = needed, np.linalg.solve(equations, np.ones(target))
        if np.allclose(before, needed, rtol=1e-3):
            break
    return step


def _best_turn(turns: TurnSolver, worth: Floats) -> Floats:
    """Return a matrix whose entry [a, b] is the chance that one turn takes a score from a to b.

    `worth[b]` is the value of ending the turn with the score b, and reaching the target has the
    value 0. The player plays for the highest expected value.
    """
    target, scores = len(worth), np.arange(len(worth))
    hold = np.append(worth, np.zeros(turns.reach))
    holds = np.broadcast_to(hold[:, None], (len(hold), target))
    holding = worth[:, None] >= turns.roll_values(holds, turns.after_bust(worth, worth[:1]), scores)
    reached = scores[:, None] + scores
    stops = turns.stopping((reached >= target) | holding[reached.clip(max=target - 1), scores])
    totals = scores - scores[:, None]
    step: Floats = np.where(totals > 0, stops[totals.clip(0), scores[:, None]], 0)
    bust = (1 - stops.sum(axis=0)).clip(0)
    step[scores, scores] += bust * (1 - turns.wipe_share)
    step[:, 0] += bust * turns.wipe_share
    return _without_tiny_chances(step)


def _without_tiny_chances(chances: Floats) -> Floats:
    """Drop chances so small that their products would be subnormal numbers, which are very slow."""
    return np.where(chances > 1e-100, chances, 0)


def _one_turn_earlier(turns: TurnSolver, later: Floats) -> Floats:
    """Return the best chance of reaching the target within n + 1 turns, from each score.

    `later` has the same chances for n turns.
    """
    hold = np.append(later, np.ones(turns.reach))
    bust, now = turns.after_bust(later, later[:1]), np.empty(len(later))
    for low in range(0, len(later), _BATCH):
        batch = slice(low, low + _BATCH)
        holds = np.broadcast_to(hold[low:, None], (len(hold) - low, len(now[batch])))
        now[batch] = turns.roll_values(holds, bust[batch], np.arange(holds.shape[1])).diagonal()
    return now
