"""What a way of sitting would have scored on a class game's own dice."""

from typing import NamedTuple

from pig_qt.game.class_game import ClassGame
from pig_qt.game.variants import Effect


class Hindsight(NamedTuple):
    score: int
    cut_short: tuple[int, ...]
    """The rounds, from 1, that ended while it still stood. Their next dice were never thrown."""


def holding_at(game: ClassGame, enough: int) -> Hindsight:
    """A round that was cut short counts nothing."""
    score, cut_short = 0, list[int]()
    for number, played in enumerate(game.past, 1):
        if played.total >= enough:
            score += next(total for total in played.reached if total >= enough)
        elif played.ending is Effect.LOSE_SCORE:
            score, cut_short = 0, []
        elif played.ending is None:
            cut_short.append(number)
    return Hindsight(score, tuple(cut_short))


def best_sitting(game: ClassGame) -> Hindsight:
    """After the last scoring throw of each round. Where that was cut short, more may have come."""
    score, cut_short = 0, list[int]()
    for number, played in enumerate(game.past, 1):
        score += played.total
        if played.ending is Effect.LOSE_SCORE and not played.total:
            # Nobody can sit before the first throw.
            score, cut_short = 0, []
        elif played.ending is None:
            cut_short.append(number)
    return Hindsight(score, tuple(cut_short))
