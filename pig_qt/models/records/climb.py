"""What a win means on the ladder from Beginner to Perfect."""

from contextlib import suppress
from typing import NamedTuple

from pig_qt.game import Kind, Mark, Record
from pig_qt.storage import ladder
from pig_qt.storage.database import Database
from pig_qt.storage.errors import HistoryError
from pig_qt.storage.history import player_key
from pig_qt.strategy.levels import LEVELS


class Climb(NamedTuple):
    """A person's first unaided win over a level."""

    beaten: Kind
    following: Kind | None
    """The lowest level above it that is still to be beaten."""


def climb_in(database: Database, record: Record, game: int | None) -> Climb | None:
    """`game` is the id in the history of the record, which is over."""
    winner = record.mover
    levels = [
        player.kind
        for player in record.players
        if not (player.is_person or player.shared) and player.head_start >= winner.head_start
    ]
    unaided = not (record.marks & {Mark.PRACTICE, Mark.HELPED} or winner.shared)
    if game is None or not (levels and winner.is_person and unaided):
        return None
    best = max(levels, key=LEVELS.index)
    with suppress(HistoryError):
        if not ladder.beaten(database, player_key(winner), [best], apart_from=game):
            above = LEVELS[LEVELS.index(best) + 1 :]
            done = ladder.beaten(database, player_key(winner), above)
            return Climb(best, next((level for level in above if level not in done), None))
    return None
