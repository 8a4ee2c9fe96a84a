"""Finds a class's finished games in the history. Each function may raise `HistoryError`."""

from collections.abc import Iterator
from typing import NamedTuple

from pig_qt.game import ClassGame
from pig_qt.storage import history, listing
from pig_qt.storage.database import Database
from pig_qt.storage.errors import DamagedGame


class PastGame(NamedTuple):
    game: ClassGame
    played: float | None
    """The time of its last move, or None if the game is not in the history."""


def past_games(database: Database, group: int) -> Iterator[PastGame]:
    """Yield the class's finished games, latest first. Skip any that is damaged or has no scores.

    If `group` is `NOBODY`, yield the class games that were played without choosing a class.
    """
    for game_id, its_group in listing.scored_class_games(database).items():
        if its_group != group:
            continue
        try:
            entry = history.load(database, game_id)
        except DamagedGame:
            continue
        if isinstance(entry.record, ClassGame) and entry.record.results:
            yield PastGame(entry.record, entry.played)


def classes_with_games(database: Database) -> list[int]:
    """Return the ids of the classes that have a game with scores, most recently played first."""
    return list(dict.fromkeys(listing.scored_class_games(database).values()))
