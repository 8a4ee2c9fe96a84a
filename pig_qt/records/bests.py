"""Finds the personal records that players broke in a game, such as their best turn."""

from collections.abc import Iterator
from contextlib import suppress

from pig_qt.game import Mark
from pig_qt.game.ways import Game
from pig_qt.storage import statistics
from pig_qt.storage.database import Database
from pig_qt.storage.errors import HistoryError
from pig_qt.storage.rules_data import category_of
from pig_qt.storage.seats import player_key
from pig_qt.table.wording import results

SHORTEST_STREAK = 2


def broken_bests(database: Database, record: Game, game: int | None) -> list[str]:
    """Return a sentence for each personal best that was beaten in the game `record`.

    The sentences about the winner come first. `game` is the game's id in the history.
    """
    if game is not None and Mark.PRACTICE not in record.marks:
        with suppress(HistoryError):
            return list(_broken(database, record, game))
    return []


def _broken(database: Database, record: Game, game: int) -> Iterator[str]:
    category = category_of(record.rules)
    for seat in record.standings:
        player = record.players[seat]
        if player.shared or not player.is_person:
            continue
        key = player_key(player)
        best = max(record.gains(seat), default=0)
        # A player's first game has no earlier best to break.
        before = statistics.best_turn_before(database, category, key, game)
        if before and best > before:
            yield results.best_turn(player, best, before)
        if seat in record.winners:
            streak = statistics.record_streak(database, category, key)
            if streak >= SHORTEST_STREAK:
                yield results.best_streak(player, streak)
