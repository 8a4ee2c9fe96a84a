"""Positions for the drill: each a game so far, in which the mover is to choose."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from pig_qt.game import HOLD, Player, Record, State, Throw
from pig_qt.strategy.teaching.situation import is_obvious, usual_total

if TYPE_CHECKING:
    from pig_qt.strategy.odds import Odds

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


def slips_in(record: Record, seats: Sequence[int], odds: Odds) -> Iterator[Record]:
    """The game before each wrong choice by one of `seats`: at most one a turn."""
    moves = 0
    for turn in record.turns:
        for place, step in enumerate(turn.steps if turn.seat in seats else ()):
            if answer(step.before, odds) == (step.move is not HOLD):
                yield record.first(moves + place)
                break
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
        while 0 < record.state.turn_total < stop and not record.state.hold_wins:
            record = record.play(throw())
        if record.state.turn_total:
            # Only some, so that the questions come from many games.
            if not between(0, 2):
                yield record
            record = record.play(HOLD)
        if record.state.winner is not None:
            record = opening


def deal(positions: Iterable[Record], odds: Odds, holds: int, rolls: int) -> list[Record]:
    """The first fair ones, up to so many of each answer. It takes no more than it needs."""
    wanted: dict[bool | None, int] = {True: holds, False: rolls, None: 0}
    chosen: dict[State, Record] = {}
    for position in positions:
        if position.state not in chosen and wanted[right := answer(position.state, odds)]:
            wanted[right] -= 1
            chosen[position.state] = position
        if not any(wanted.values()):
            break
    return list(chosen.values())
