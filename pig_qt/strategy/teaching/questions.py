"""Positions for the drill: each a game so far, in which the mover is to choose."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from pig_qt.game import HOLD, Player, Record, State, Throw
from pig_qt.strategy.odds import Odds
from pig_qt.strategy.teaching.situation import is_obvious, usual_total

CLEAR = 0.003
"""Two chances that are closer make no fair question."""
MOST_TURNS = 600
"""Of made-up play. Some very short games have no fair question at all."""


def answer(state: State, odds: Odds) -> bool | None:
    """Whether to hold. None for a near tie, and for what is obvious."""
    if is_obvious(state, True) and is_obvious(state, False):
        return None
    margin = odds.if_hold(state) - odds.if_roll(state)
    return None if abs(margin) < CLEAR or is_obvious(state, margin > 0) else margin > 0


def slips_in(record: Record, seats: Sequence[int], odds: Odds) -> Iterator[Record | None]:
    """The game before each wrong choice by one of `seats`, or None for a turn that has none."""
    moves = 0
    for turn in record.turns:
        if turn.seat in seats:
            steps = enumerate(turn.steps, moves)
            wrong = (n for n, step in steps if answer(step.before, odds) == (step.move is not HOLD))
            yield next(map(record.first, wrong), None)
        moves += len(turn.steps)


def made_up(
    odds: Odds, throw: Callable[[], Throw], between: Callable[[int, int], int]
) -> Iterator[Record]:
    """Positions from games in which each turn stops at a total that `between` picks."""
    players = tuple(Player(str(seat), colour=seat) for seat in range(odds.rules.players))
    record = opening = Record(odds.rules, players)
    usual = usual_total(opening.state)
    for _ in range(MOST_TURNS):
        stop, record = between(usual * 2 // 3, usual * 3 // 2), record.play(throw())
        while _rolls_on(record.state, stop):
            record = record.play(throw())
        if record.state.turn_total:
            # Only some, so that the questions come from many games.
            if not between(0, 2):
                yield record
            record = record.play(HOLD)
        if record.state.winner is not None:
            record = opening


def _rolls_on(state: State, stop: int) -> bool:
    short = state.turn_total < stop or state.free_rolls > 0
    return state.can_hold and short and not state.hold_wins


class Hand:
    """Takes fair positions, up to so many of each answer."""

    def __init__(self, odds: Odds, holds: int, rolls: int) -> None:
        self._odds, self._wanted = odds, {True: holds, False: rolls}
        self._taken: set[State] = set()

    @property
    def full(self) -> bool:
        return not any(self._wanted.values())

    def take(self, state: State) -> bool | None:
        """Whether to hold there, or None if the position is not wanted."""
        hold = None if state in self._taken else answer(state, self._odds)
        if hold is None or not self._wanted[hold]:
            return None
        self._wanted[hold] -= 1
        self._taken.add(state)
        return hold
