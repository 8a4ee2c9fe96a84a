"""What a win means for its players: personal bests, and a step on the ladder."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from pig_qt.game import Kind, Mark, Record
from pig_qt.game.ways import Game
from pig_qt.storage import ladder, statistics
from pig_qt.storage.database import Database
from pig_qt.storage.errors import HistoryError
from pig_qt.storage.rules_data import category_of
from pig_qt.storage.seats import player_key
from pig_qt.strategy.levels import LEVELS, next_to_beat
from pig_qt.wording import results

SHORTEST_STREAK = 2


def broken_bests(database: Database, record: Game, game: int | None) -> list[str]:
    """A sentence for each, the winner's first. `game` is the record's id in the history."""
    if game is not None and Mark.PRACTICE not in record.marks:
        with suppress(HistoryError):
            return list(_broken(database, record, game))
    return []


def _broken(database: Database, record: Game, game: int) -> Iterator[str]:
    category = category_of(record.rules)
    for seat in record.standings:
        player = record.players[seat]
        if player.shared or not player.is_person or seat in record.helped:
            continue
        key = player_key(player)
        best = max(record.gains(seat), default=0)
        # A first game breaks nothing.
        before = statistics.best_turn_before(database, category, key, game)
        if before and best > before:
            yield results.best_turn(player, best, before)
        if seat in record.winners:
            streak = statistics.record_streak(database, category, key)
            if streak >= SHORTEST_STREAK:
                yield results.best_streak(player, streak)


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
    unaided = not (
        Mark.PRACTICE in record.marks or winner.shared or record.state.current in record.helped
    )
    if game is None or not (levels and winner.is_person and unaided):
        return None
    best = max(levels, key=LEVELS.index)
    with suppress(HistoryError):
        before = ladder.beaten(database, player_key(winner), LEVELS, apart_from=game)
        if best not in before:
            return Climb(best, next_to_beat([*before, best]))
    return None
