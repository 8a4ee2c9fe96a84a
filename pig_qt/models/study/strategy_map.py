"""Best play around one position, as cells and in words."""

from __future__ import annotations

from dataclasses import replace
from enum import IntEnum
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

from pig_qt.game import State
from pig_qt.wording import advice
from pig_qt.wording.language import tr

if TYPE_CHECKING:
    from pig_qt.strategy.odds import Odds

TALLEST = 100
"""The highest turn total on the map, unless the position has a higher one."""


class Region(IntEnum):
    ROLL = 0
    HOLD = 1
    WIN = 2


class Picture(NamedTuple):
    state: State
    columns: list[bytes]
    """[score][turn total]: a `Region`."""


def picture(state: State, odds: Odds) -> Picture:
    room = state.goal + 20 * state.rules.finish_round
    totals = max(min(room, TALLEST), state.turn_total + 5) + 1
    columns = odds.best_play(state, totals)
    if replace(state, turn_total=state.goal).hold_wins:
        won = bytes([Region.WIN]) * totals
        columns = [(c[: state.goal - score] + won)[:totals] for score, c in enumerate(columns)]
    return Picture(state, columns)


def answer(state: State, odds: Odds) -> str:
    hint = advice.weigh(state, odds)
    if not state.can_hold:
        text = tr("A turn starts with a roll: {roll} to win.")
    elif state.hold_wins:
        text = tr("Hold, and you win. Roll: {roll} to win.")
    elif hint.hold:
        text = tr("Hold: {hold} to win. Rolling gives {roll}.")
    else:
        text = tr("Roll: {roll} to win. Holding gives {hold}.")
    tie = [tr("A near tie.")] * (hint.near_tie and not state.hold_wins)
    return " ".join([text.format(roll=hint.if_roll, hold=hint.if_hold), *tie])


def column_in_words(picture: Picture) -> str:
    score = picture.state.scores[picture.state.current]
    column, runs, first = picture.columns[score], [], 0
    for rolling, cells in groupby(column, key=lambda cell: cell == Region.ROLL):
        last = first + len(list(cells)) - 1
        if last == len(column) - 1:
            span = tr("from {first}")
        else:
            span = tr("on {first}") if first == last else tr("on {first} to {last}")
        move = tr("roll {span}") if rolling else tr("hold {span}")
        runs.append(move.format(span=span.format(first=first, last=last)))
        first = last + 1
    return tr("By turn total, with a score of {score}: {runs}.").format(
        score=score, runs=", ".join(runs)
    )
