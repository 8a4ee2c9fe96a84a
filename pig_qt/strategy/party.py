"""Decides when the computer players hold in a party game, where all players share the rolls.

Pig cannot compute the best play for these games, so they have no Perfect level.
"""

import zlib
from typing import NamedTuple

from pig_qt.game import ClassGame, Kind, Variant
from pig_qt.game.characters import CHARACTERS, Style
from pig_qt.game.class_moves import Sit
from pig_qt.game.usual_turn import usual_total
from pig_qt.strategy.levels import WHIMS

LEVELS = tuple(kind for kind in CHARACTERS if kind.style is not Style.BY_SOLVER)


class Position(NamedTuple):
    """A party game as it was just after the latest roll. Any holds since that roll are undone."""

    dice: Variant
    rounds_left: int
    """The number of rounds after the current one."""
    total: int
    scores: tuple[int, ...]
    standing: frozenset[int]

    @classmethod
    def of(cls, game: ClassGame) -> "Position":
        answered: set[int] = set()
        for move in reversed(game.moves):
            if isinstance(move, tuple):
                break
            answered.update(move.seats if isinstance(move, Sit) else ())
        answered -= game.standing
        scores = (
            score - game.at_risk if n in answered else score for n, score in enumerate(game.scores)
        )
        left = game.rules.rounds - game.round
        return cls(game.rules.scoring, left, game.at_risk, tuple(scores), game.standing | answered)


def banking(game: ClassGame) -> tuple[int, ...]:
    """Return the seats of the computer players who choose to hold now."""
    computers = sorted(seat for seat in game.standing if not game.players[seat].is_person)
    if not (computers and game.offers_hold):
        return ()
    position = Position.of(game)
    return tuple(seat for seat in computers if banks(game.players[seat].kind, position, seat))


def banks(kind: Kind, position: Position, seat: int) -> bool:
    """Return whether the computer in `seat`, which plays at the level `kind`, holds now.

    Two rules apply to every level in the last round. The computer holds if holding is certain to
    win. It stays in if holding is certain to lose.
    """
    dice, rounds_left, total, scores, standing = position
    own, usual = scores[seat], usual_total(dice, scores[seat])
    others = [(n in standing, score) for n, score in enumerate(scores) if n != seat]
    gap = max((score for _, score in others), default=0) - own
    if not rounds_left and (total <= gap or standing == {seat}):
        return total > gap
    if kind.style is Style.BY_WHIM:
        whim = zlib.crc32(repr((own, seat, rounds_left)).encode()) % len(WHIMS)
        return total >= usual_total(dice) * WHIMS[whim]
    if kind.style is Style.BY_TURN_TOTAL:
        return total >= usual
    if not rounds_left:
        # A leader who is still in the round could hold at the same total, so keep rolling.
        ahead = max(score for stands, score in others if stands) - own
        return ahead <= 0 and total >= usual * (1.3 if ahead == 0 else 0.8)
    return total >= min(3 * usual, max(usual / 2, 1.1 * usual + gap / (2 * rounds_left)))
