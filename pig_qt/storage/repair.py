"""Recomputes damaged scores and counts in the history from the games' stored moves.

SQLite does not detect a corrupted value if the file's structure is intact, so Pig checks values.
"""

import logging
import sqlite3
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress

from pig_qt.game import Kind
from pig_qt.game.characters import CHARACTERS
from pig_qt.storage import history
from pig_qt.storage.database import Database
from pig_qt.storage.errors import DamagedGame, HistoryError
from pig_qt.storage.history import Faces, Source
from pig_qt.storage.rules_data import is_category
from pig_qt.storage.seats import write_seats

log = logging.getLogger(__name__)


MOST = 10**9 - 1
"""The highest count that an undamaged database can hold."""


def is_count(value: object) -> bool:
    return isinstance(value, int) and 0 <= value <= MOST


_SOUND_SEAT = " AND ".join(
    [
        *(f"typeof({column}) = 'text'" for column in ("name", "kind", "folded")),
        *(
            f"typeof({column}) = 'integer' AND {column} BETWEEN 0 AND {MOST}"
            for column in ("score", "points", "turns", "best_turn")
        ),
        "won IN (0, 1) AND alone IN (0, 1)",
        f"kind IN {tuple(map(str, Kind))}",
        "iif(kind = 'human' OR shared, player = 0 OR player IN (SELECT id FROM people), "
        f"player IN {tuple(kind.key for kind in CHARACTERS)})",
    ]
)


def unsound_games(database: Database) -> list[int]:
    """Return the ids of the games that have invalid values in the `seats` table.

    This is slow, because it reads the whole table.
    """
    with database.reading() as db:
        rows = db.execute(f"SELECT DISTINCT game FROM seats WHERE NOT ifnull({_SOUND_SEAT}, 0)")
        games = {game for (game,) in rows}
        for (category,) in db.execute("SELECT DISTINCT category FROM seats").fetchall():
            if not (category is None or is_category(category)):
                seats = db.execute("SELECT game FROM seats WHERE category = ?", (category,))
                games.update(game for (game,) in seats)
    return sorted(games)


def repair_seats(database: Database, games: Iterable[int]) -> None:
    """Recompute these games' scores and statistics from their moves, if the history is writable.

    A game whose players or moves cannot be read is taken out of the statistics.
    """
    with suppress(HistoryError), database.writing() as db:
        for game in games:
            try:
                record = history.read(db, game).record
            except HistoryError as error:
                log.warning("Game %s cannot be read: %s", game, error)
                db.execute("UPDATE seats SET category = NULL WHERE game = ?", (game,))
            else:
                db.execute("DELETE FROM seats WHERE game = ?", (game,))
                write_seats(db, game, record)


def recount_faces(
    database: Database, wanted: Iterable[tuple[Source, int]]
) -> dict[tuple[Source, int], int]:
    """Recount how often some die faces were rolled, and return the counts.

    `wanted` lists the damaged counts, each as a pair of a `Source` and a face. The new counts
    replace them in the database. The recount uses the stored games, so it misses rolls that were
    undone and games that were deleted.
    """
    with database.reading() as db:
        everything = _faces_in_games(db)
    counts = {key: everything[key] for key in wanted}
    with suppress(HistoryError), database.writing() as db:
        db.executemany(
            "UPDATE faces SET count = ? WHERE source = ? AND face = ?",
            [(count, *key) for key, count in counts.items()],
        )
    return counts


def _faces_in_games(db: sqlite3.Connection) -> Faces:
    faces: Faces = Counter()
    for (game,) in db.execute("SELECT game FROM moves JOIN games ON id = game").fetchall():
        with suppress(DamagedGame):
            faces += history.faces_of(history.read(db, game).record, after=0)
    return faces
