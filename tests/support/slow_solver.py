"""Solvers that are as plain as they can be written, to check Pig's own against."""

from collections import Counter, defaultdict
from functools import cache
from itertools import product

import numpy as np

from pig_qt.game import Effect, State

NOWHERE = -1


class _Graph:
    """The positions that play can reach, and where each move leads from them.

    A position is known by its index in `positions`. `may_roll(state)` limits the length of a turn.
    """

    def __init__(self, rules, starts, may_roll):
        self.rules, self.positions, self._numbers = rules, [], {}
        self.rolls = defaultdict(list)
        """For each position, the positions to which Roll can lead, each with its chance."""
        self.holds = {}
        """For each position, the position to which Hold leads."""
        self._turn_ends, self._wins, self._outcomes = {}, {}, cache(self._outcomes)
        for scores, seat in starts:
            self._number(scores, seat)
        # The list grows while the loop goes through it.
        for at, state in enumerate(self.positions):
            if state.turn_total or state.winner is None:
                self._add_moves(at, state, may_roll(state))

    def _add_moves(self, at, state, may_roll):
        scores, seat, total = state.scores, state.current, state.turn_total
        if total:
            self.holds[at] = self._end_turn(state, scores[seat] + total)
        if not may_roll:
            return
        used = min(state.rolls + 1, self.rules.dice.free_rolls)
        for outcome, chance in self._outcomes(total, state.free_rolls > 0):
            if outcome.effect is Effect.SCORE:
                after = self._number(scores, seat, total + outcome.points, used)
            else:
                kept = 0 if outcome.effect is Effect.LOSE_SCORE else scores[seat]
                after = self._end_turn(state, kept)
            self.rolls[at].append((after, chance))

    def _number(self, scores, seat, total=0, free_rolls_used=0):
        key = scores, seat, total, free_rolls_used
        if key not in self._numbers:
            self._numbers[key] = len(self.positions)
            self.positions.append(State(self.rules, *key))
        return self._numbers[key]

    def _end_turn(self, state, score):
        key = state.scores, state.current, score
        if key not in self._turn_ends:
            after = state.end_turn(score)
            # One position stands for all the games that a seat has won.
            if (winner := after.winner) is not None:
                after = self._wins.setdefault(winner, after)
            self._turn_ends[key] = self._number(after.scores, after.current)
        return self._turn_ends[key]

    def _outcomes(self, total, free):
        dice = self.rules.dice
        counts = Counter(dice.outcome(throw, total, free) for throw in dice.throws)
        return [(outcome, count / len(dice.throws)) for outcome, count in counts.items()]

    def solve(self):
        """Return the chances with best play, and after Roll, by repeating the game's equations.

        Each array has a row for each position and a column for each seat.
        """
        best = np.zeros((len(self.positions), self.rules.players))
        for winner, state in self._wins.items():
            best[self._number(state.scores, state.current), winner] = 1
        after_roll, layers = np.zeros_like(best), self._layers()
        for _ in range(20_000):
            before = best.copy()
            for here, mover, rolled, chance, held in layers:
                after_roll[here] = roll = np.einsum("pt,pts->ps", chance, best.take(rolled, axis=0))
                hold, rows = best.take(held, axis=0), np.arange(len(here))
                holds = (held != NOWHERE) & (hold[rows, mover] >= roll[rows, mover])
                best[here] = np.where(holds[:, None], hold, roll)
            if np.abs(best - before).max() < 1e-11:
                break
        return best, after_roll

    def _layers(self):
        """Return the moves as arrays, in groups by turn total, with the highest total first.

        In that order, one pass carries the chances through a whole turn.
        """
        by_total = defaultdict(list)
        for at in {**self.rolls, **self.holds}:
            by_total[self.positions[at].turn_total].append(at)
        return [self._layer(by_total[total]) for total in sorted(by_total, reverse=True)]

    def _layer(self, here):
        rolls = [self.rolls.get(at, []) for at in here]
        width = max(1, *map(len, rolls))
        rolls = np.array([each + [(0, 0.0)] * (width - len(each)) for each in rolls])
        mover = np.array([self.positions[at].current for at in here])
        held = np.array([self.holds.get(at, NOWHERE) for at in here])
        return np.array(here), mover, rolls[..., 0].astype(int), rolls[..., 1].copy(), held

    def where_one_may_roll(self, chances):
        return {self.positions[at]: chances[at] for at in self.rolls}


def solve_slowly(rules, overshoot=0):
    """Map each position to every seat's chance. A turn stops `overshoot` points past the goal."""

    def may_roll(state):
        return state.scores[state.current] + state.turn_total < state.goal + overshoot

    all_scores = product(range(rules.target), repeat=rules.players)
    graph = _Graph(rules, product(all_scores, range(rules.players)), may_roll)
    with_best_play, _ = graph.solve()
    return graph.where_one_may_roll(with_best_play)


def chances_after_roll(rules, most):
    """Map each position that a game can reach to every seat's chance after Roll.

    A turn must hold once it has `most` points.
    """

    def may_roll(state):
        could_win = state.scores[state.current] + state.turn_total >= state.goal
        return state.turn_total < most and not (could_win and state.hold_wins)

    graph = _Graph(rules, [(State(rules).scores, 0)], may_roll)
    _, after_roll = graph.solve()
    return graph.where_one_may_roll(after_roll)


def finish_slowly(rules, odds):
    """Every seat's chance at the start of a turn, by plain recursion to the end of the game.

    Only where that turn ends below the target does it ask `odds`. If `odds` agree with the result
    wherever a turn starts, they solve the game's equations.
    """
    steps = Counter(outcome.points for outcome in rules.dice.throws.values())
    furthest = rules.target + 7 * rules.dice.break_even()

    def best_turn(score, ending):
        """`ending(score)` gives the chances, the mover's first, if the turn leaves that score."""

        @cache
        def from_here(reach):
            if reach > furthest:
                return ending(reach)
            ends = [
                (n, from_here(reach + step) if step else ending(score)) for step, n in steps.items()
            ]
            roll = [
                sum(n * end[seat] for n, end in ends) / steps.total()
                for seat in range(len(ends[0][1]))
            ]
            return max([ending(reach), roll] if reach > score else [roll], key=lambda each: each[0])

        return from_here(score)

    @cache
    def chase(lead, waiting):
        """The leader's chance, and that of each score that has a turn to come."""
        if not waiting:
            return [1.0]

        @cache
        def ending(score):
            first, *later = chase(max(lead, score), waiting[1:])
            return [first, 0, *later] if score > lead else [0, first, *later]

        own, leader, *later = best_turn(waiting[0], ending)
        return [leader, own, *later]

    def chances(state):
        seat = state.current

        @cache
        def ending(score):
            if score >= rules.target:
                return [*chase(score, state.scores[seat + 1 :]), *[0] * seat]
            by_seat = odds.win_chances(state.end_turn(score))
            return [*by_seat[seat:], *by_seat[:seat]]

        found = best_turn(state.scores[seat], ending)
        return [found[each - seat] for each in range(rules.players)]

    return chances
