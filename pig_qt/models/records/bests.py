"""The personal bests that a game has just broken."""

from collections.abc import Iterator
from contextlib import suppress

from pig_qt.game import Mark, Record
from pig_qt.storage import statistics
from pig_qt.storage.database import Database
from pig_qt.storage.errors import HistoryError
from pig_qt.storage.history import Shelf, player_key
from pig_qt.wording import results

SHORTEST_STREAK = 2


def broken_bests(database: Database, record: Record, game: int | None) -> list[str]:
    """A sentence for each, the winner's first. `game` is the record's id in the history."""
    if game is not None and Mark.PRACTICE not in record.marks:
        with suppress(HistoryError):
            return list(_broken(database, record, game))
    return []


def _broken(database: Database, record: Record, game: int) -> Iterator[str]:
    shelf = Shelf.HELPED if Mark.HELPED in record.marks else Shelf.UNAIDED
    for seat in record.standings:
        player = record.players[seat]
        if player.shared or not player.is_person:
            continue
        key = player_key(player)
        best = max((turn.gain for turn in record.turns if turn.seat == seat), default=0)
        # A first game breaks nothing.
        before = statistics.best_turn_before(database, shelf, key, game)
        if before and best > before:
            yield results.best_turn(player, best, before)
        if seat == record.state.winner:
            streak = statistics.record_streak(database, shelf, key)
            if streak >= SHORTEST_STREAK:
                yield results.best_streak(player, streak)
