"""Works out the win chances at any point in a turn.

The solver and the estimate supply the chances only for the start of each turn. This module derives
the chances in the middle of a turn from those.
"""

import math
from functools import cached_property, lru_cache
from itertools import takewhile
from typing import Protocol

import numpy as np

from pig_qt.game import Rules, State
from pig_qt.strategy import sizes
from pig_qt.strategy.maths.by_total import turn_solver
from pig_qt.strategy.maths.high_scores import HighScores
from pig_qt.strategy.maths.last_round import last_round
from pig_qt.strategy.maths.turn import Floats
from pig_qt.strategy.odds import Chances, Odds
from pig_qt.strategy.sizes import HIGH

_REMEMBERED = 1024
"""How many positions' chances are kept. A review asks about each position of a game repeatedly."""


class BetweenTurns(Protocol):
    """A source of the win chances between turns: an exact solution or the estimate."""

    rules: Rules

    def after_turn(self, seat: int, others: tuple[int, ...]) -> Floats:
        """Return the win chances after `seat` ends a turn, indexed by [player, score of `seat`].

        Player 0 is `seat`, player 1 is the next to play, and so on. `others` has the other players'
        scores in that order.
        """


class ComputedOdds(Odds):
    def __init__(self, source: BetweenTurns, exact: bool) -> None:
        super().__init__(source.rules, exact)
        self._source = source
        self._turns = turn_solver(self.rules.dice)
        self._beyond = sizes.beyond(self.rules)
        self._endings = lru_cache(16)(self._work_out_endings)
        self._rolled = lru_cache(_REMEMBERED)(self._work_out_roll)
        self._turn_starts = lru_cache(_REMEMBERED)(self._work_out_turn_start)

    def best_play(self, state: State, totals: int) -> list[bytes]:
        target, turns = self.rules.target, self._turns
        if max(state.scores) > HIGH:
            # In a last round, the score that is enough does not depend on the chaser's own.
            enough = state.scores[state.current] + self.high_hold(state)
            return [bytes(min(enough - s, totals)).ljust(totals, b"\1") for s in range(target)]
        hold = self._seen_from(state, state.current, target + totals)[0]
        holds = np.broadcast_to(hold[:, None], (len(hold), target))
        rolls = turns.roll_values(
            holds, turns.after_bust(hold[:target], hold[:1]), np.arange(target)
        )
        holding = (holds[: len(rolls)] >= rolls).T
        holding[:, : _least_hold(state)] = False
        return [b"\0" + holding[s, s + 1 : s + totals].tobytes() for s in range(target)]

    def turn_plan(self, state: State, totals: int) -> list[bool]:
        self._check(state)
        score, turns = state.scores[state.current], self._turns
        if max(state.scores) > HIGH:
            enough = self.high_hold(state)
            return [total >= enough for total in range(totals)]
        hold = self._seen_from(state, state.current, score + totals)[0]
        bust = turns.after_bust(hold[score : score + 1], hold[:1])
        rolls = turns.roll_values(hold[score:, None], bust, np.zeros(1, np.intp))[:totals, 0]
        holding = hold[score : score + totals] >= rolls
        holding[: max(1, _least_hold(state) - score)] = False
        return [*holding.tolist()]

    def high_hold(self, state: State) -> int:
        seat = state.current
        waiting, if_bust = self._waiting(seat, _others(state, seat)), self._after_bust(state)[seat]
        return self._high.enough(state.scores[seat], state.goal, waiting, if_bust)

    @cached_property
    def _high(self) -> HighScores:
        return HighScores(self.rules.dice)

    def _work_out_turn_start(self, state: State) -> Chances:
        seat = (state.current - 1) % self.rules.players
        score, lead = state.scores[seat], max(state.scores)
        if lead > HIGH:
            waiting = self._waiting(seat, _others(state, seat))
            leader, *chasers = self._high.chances(lead, waiting)
            chances = np.zeros(self.rules.players)
            chances[1 : 1 + len(chasers)] = chasers
            chances[state.leader - seat] = leader
            return _by_seat(chances, seat)
        return _by_seat(self._seen_from(state, seat, score)[:, score], seat)

    def _work_out_roll(self, state: State) -> Chances:
        score, turns = state.scores[state.current], self._turns
        if self.rules.has_last_round and max(score + state.turn_total, *state.scores) > HIGH:
            return self._high_roll(state)
        # Without a last round, all turn totals past the target are worth the same.
        start = min(score + state.turn_total, HIGH)
        after = self._seen_from(state, state.current, start)[:, :, None]
        lost = turns.after_bust(after[:, score], after[:, 0])
        made = start - score, state.rolls
        banked, bust, _ = turns.play(after, np.array([start]), lost[0], False, made)
        return _by_seat((banked + bust * lost)[:, 0], state.current)

    def _high_roll(self, state: State) -> Chances:
        seat, made = state.current, (state.turn_total, state.rolls)
        waiting = self._waiting(seat, _others(state, seat))
        banked = self._high.roll(state.scores[seat], made, self.high_hold(state), waiting)
        chances = np.roll(self._after_bust(state), -seat) * (1 - banked.sum())
        chances[: len(banked)] += banked
        return _by_seat(chances, seat)

    def _after_bust(self, state: State) -> Floats:
        """Return each seat's win chance if the current player's next roll loses the turn."""
        ends = (state.end_turn(score) for score in (state.scores[state.current], 0))
        return self._turns.after_bust(*(np.array(self.win_chances(each)) for each in ends))

    def _waiting(self, seat: int, others: tuple[int, ...]) -> tuple[int, ...]:
        """Return the scores of the players who get a last turn after `seat` in the last round."""
        chasers = others[: self.rules.chasers(seat)]
        return tuple(takewhile(lambda score: score < self.rules.target, chasers))

    def _seen_from(self, state: State, seat: int, highest: int) -> Floats:
        """Return the win chances after `seat` ends a turn, indexed by [player, score of `seat`].

        The scores in the array go somewhat past `highest`, so that rolls from that score can be
        evaluated too.
        """
        others = _others(state, seat)
        goal = max(self.rules.target, max(others) + 1)
        if self.rules.dice.doubling and self.rules.has_last_round:
            highest = max(highest, 2 * min(max(highest, *others), HIGH))
        needed, beyond = max(0, highest - goal) + 1, self._beyond
        # The size grows in powers of two, so that even a very long turn needs few cache entries.
        spare = max(32, 2 ** math.ceil(math.log2(needed)))
        endings = self._endings(seat, others, goal + spare + beyond)
        return endings[:, : goal + 32 * math.ceil(needed / 32) + beyond]

    def _work_out_endings(self, seat: int, others: tuple[int, ...], rows: int) -> Floats:
        rules, lead = self.rules, max(others)
        waiting = self._waiting(seat, others)
        goal = max(rules.target, lead + 1)
        after = np.zeros((rules.players, rows))
        after[: 1 + len(waiting), goal:] = last_round(self._turns, range(goal, rows), waiting)
        if lead < rules.target:
            after[:, :goal] = self._source.after_turn(seat, others)
        else:
            chances = last_round(self._turns, range(lead, goal), waiting)
            after[1 + others.index(lead), :goal] = chances[0]
            after[1 : 1 + len(waiting), :goal] = chances[1:]
        return after

    def _between_turns(self, state: State) -> Chances:
        return self._turn_starts(state)

    def _within_turn(self, state: State) -> Chances:
        return self._rolled(state)


def _others(state: State, seat: int) -> tuple[int, ...]:
    return (*state.scores[seat + 1 :], *state.scores[:seat])


def _least_hold(state: State) -> int:
    """Return the lowest score at which the current player should consider holding.

    In the last round, that is one point more than the leader has. The player must roll for it even
    if their chance of getting there rounds to 0. Before the last round, the result is 0.
    """
    return state.goal if state.last_round else 0


def _by_seat(chances: Floats, first: int) -> Chances:
    values = [min(1.0, max(0.0, chance)) for chance in chances.tolist()]
    return (*values[len(values) - first :], *values[: len(values) - first])
