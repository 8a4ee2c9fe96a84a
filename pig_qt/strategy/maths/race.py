"""The estimate: the game as a race, in which each player needs some number of turns."""

import numpy as np

from pig_qt.game import Rules, Variant
from pig_qt.game.usual_turn import opening, total_reached
from pig_qt.strategy import sizes
from pig_qt.strategy.maths.by_total import turn_solver
from pig_qt.strategy.maths.turn import Floats

HORIZON = 160
"""The most rounds that are followed. Games that last longer are shared out equally."""
_BATCH = 128
"""Scores that are worked out together. A batch needs no rows below its lowest score."""


class Race:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self._short = _chances_to_fall_short(rules.dice, rules.target + _safe_lead(rules))
        # In the last round, the part of those who would reach the target who also pass the
        # leader. Fitted to exact solutions.
        self._chase = max(0.8, 1 - 8 / rules.target) if rules.finish_round else 0

    def after_turn(self, seat: int, others: tuple[int, ...]) -> Floats:
        """[player, score]: chances when `seat` ends the turn with a score below the target."""
        rules = self.rules
        scores: list[slice | int] = [slice(rules.target), *others]
        nobody: Floats = np.ones(1)
        wins: list[Floats] = []
        for each in range(rules.players):
            short = self._short[scores[each - seat]]
            # The seats up to the mover's have had their turn in this round.
            short = short[..., :-1] if each <= seat else short[..., 1:]
            before, now = short[..., :-1], short[..., 1:]
            passes = (before - now) * self._chase
            won = nobody * (before - now) + sum(wins) * passes
            wins = [*(earlier * (before - passes) for earlier in wins), won]
            nobody = nobody * now
        chances = np.array([win.sum(axis=-1) for win in wins]) + nobody[:, -1] / rules.players
        shares: Floats = chances / chances.sum(axis=0)
        return np.roll(shares, -seat, axis=0)


def _safe_lead(rules: Rules) -> int:
    """How far past the target the race goes, since a bare target seldom survives a last turn each.

    Fitted to exact solutions: a total that few of the chasers reach, and their free points.
    """
    if not rules.last_turn:
        return 0
    dice = rules.dice
    free = sum(total * chance for total, chance in opening(dice).items()) if dice.free_rolls else 0
    return min(total_reached(dice, rules.players**-1.5) + round(free), sizes.FURTHEST_IN_A_CROWD)


def _chances_to_fall_short(dice: Variant, target: int) -> Floats:
    """[score, turns + 1]: the chance to miss the target in so many turns, playing just for that."""
    turns = turn_solver(dice)
    reached: list[Floats] = [np.zeros(target), np.zeros(target)]
    hold = np.ones(target + turns.reach)
    while len(reached) < HORIZON and reached[-1][0] < 1 - 1e-4:
        hold[:target] = later = reached[-1]
        bust, now = turns.after_bust(later, later[:1]), np.empty(target)
        for low in range(0, target, _BATCH):
            batch = slice(low, low + _BATCH)
            holds = np.broadcast_to(hold[low:, None], (len(hold) - low, len(now[batch])))
            now[batch] = turns.roll_values(holds, bust[batch], np.arange(holds.shape[1])).diagonal()
        reached.append(now)
    return (1 - np.array(reached).T).clip(0, 1).copy()
