"""Trophies, which a player earns with their first win against each computer character."""

import sqlite3

from pig_qt.game import Kind
from pig_qt.game.ways import Game
from pig_qt.storage.database import Database
from pig_qt.storage.seats import is_key, kind_in


def award_trophies(db: sqlite3.Connection, game_id: int, game: Game) -> None:
    """Store the trophies that the human winners of this game have earned.

    A winner earns one for each computer character that they have beaten for the first time.
    `Database.on_game_saved` calls this function.

    There is no trophy if the game used real dice, or if the winner had a head start. There is also
    none for a game that does not count in the records, such as a practice game.
    """
    if game.over:
        db.execute(
            "INSERT OR IGNORE INTO trophies (person, level, game) "
            "SELECT winner.player, beaten.player, id FROM games "
            "CROSS JOIN seats winner ON winner.game = id "
            "CROSS JOIN seats beaten ON beaten.game = id "
            "WHERE id = ? AND NOT real_dice "
            "AND winner.won AND +winner.player > 0 AND +winner.category NOT NULL "
            "AND winner.head_start = 0 "
            "AND NOT beaten.won AND +beaten.player < 0 AND +beaten.category NOT NULL",
            (game_id,),
        )


def trophies_of(database: Database, person: int | None) -> dict[Kind, int]:
    """Return a dict that maps each beaten character to the id of the game that won the trophy.

    Raises `HistoryError` if the database cannot be read.
    """
    if not database.exists:
        return {}
    with database.reading() as db:
        rows = db.execute("SELECT level, game FROM trophies WHERE person = ?", (person,))
        return {kind_in(level): game for level, game in rows if is_key(level) and level < 0}
