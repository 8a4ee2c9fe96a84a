"""What a win means on the ladder from Beginner to Perfect."""

from contextlib import suppress
from typing import NamedTuple

from pig_qt.game import Kind, Mark, Record
from pig_qt.storage import ladder
from pig_qt.storage.database import Database
from pig_qt.storage.errors import HistoryError
from pig_qt.storage.history import player_key
from pig_qt.strategy.levels import LEVELS, next_to_beat


class Climb(NamedTuple):
    """A person's first unaided win over a level."""

    beaten: Kind
    following: Kind | None
    """The level to beat next, unless they are at the top."""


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
        before = ladder.beaten(database, player_key(winner), LEVELS, apart_from=game)
        if best not in before:
            return Climb(best, next_to_beat([*before, best]))
    return None
