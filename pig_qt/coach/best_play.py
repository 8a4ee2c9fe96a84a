"""Works out the strategy map for one position, as a grid of cells and as a sentence."""

from __future__ import annotations

from dataclasses import replace
from enum import IntEnum
from typing import NamedTuple

from pig_qt.coach.wording.positions import turn_in_words
from pig_qt.game import State
from pig_qt.strategy.odds import Odds

TALLEST = 100
"""The usual limit on the turn totals that the map shows. A higher current total extends it."""
LONGEST = 600
"""The map is extended to show the current turn total, but not for a total higher than this."""


class Region(IntEnum):
    ROLL = 0
    HOLD = 1
    WIN = 2


class BestPlay(NamedTuple):
    state: State
    columns: list[bytes]
    """The `Region` of each cell, indexed as `columns[score][turn_total]`."""


def best_play(state: State, odds: Odds) -> BestPlay:
    room = state.goal + 20 if state.rules.has_last_round else state.goal
    totals = max(min(room, TALLEST), min(state.turn_total, LONGEST) + 5) + 1
    columns = odds.best_play(state, totals)
    if replace(state, turn_total=state.goal).hold_wins:
        won = bytes([Region.WIN]) * totals
        columns = [(c[: state.goal - score] + won)[:totals] for score, c in enumerate(columns)]
    return BestPlay(state, columns)


def column_in_words(best_play: BestPlay) -> str:
    score = best_play.state.scores[best_play.state.current]
    return turn_in_words(score, [cell != Region.ROLL for cell in best_play.columns[score]])
