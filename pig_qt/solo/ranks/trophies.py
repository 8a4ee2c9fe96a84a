"""Trophies, which a player earns with their first win against each character."""

import sqlite3
from collections.abc import Iterable

from pig_qt.game import Kind, Record
from pig_qt.game.characters import CHARACTERS
from pig_qt.game.ways import Game
from pig_qt.solo.ranks.counting import trophies_at_stake
from pig_qt.storage.database import Database
from pig_qt.storage.seats import is_key, kind_in


def award_trophies(db: sqlite3.Connection, game_id: int, game: Game) -> None:
    """Store the trophies that a game has earned. This is one of `Database.on_game_saved`."""
    if not isinstance(game, Record):
        return
    for seat in game.winners:
        db.executemany(
            "INSERT OR IGNORE INTO trophies (person, level, game) "
            "SELECT player, ?, game FROM seats WHERE game = ? AND seat = ? AND player > 0",
            [(beaten.key, game_id, seat) for beaten in trophies_at_stake(game, seat)],
        )


def trophies_of(database: Database, person: int | None) -> dict[Kind, int]:
    """Return each character that the player has beaten, with the id of the first such game.

    Raises `HistoryError` if the database cannot be read.
    """
    if not database.exists:
        return {}
    with database.reading() as db:
        rows = db.execute("SELECT level, game FROM trophies WHERE person = ?", (person,))
        return {kind_in(level): game for level, game in rows if is_key(level) and level < 0}


def next_to_beat(beaten: Iterable[Kind]) -> Kind | None:
    """Return the weakest character that is stronger than all of these, if there is one."""
    best = max((kind.strength for kind in beaten), default=0)
    return next((kind for kind in CHARACTERS if kind.strength > best), None)
