"""Stores each player's best result in each challenge."""

import sqlite3
from typing import NamedTuple

from pig_qt.storage.database import Database

MOST_STARS = 3
_KEEP_THE_BEST = (
    "ON CONFLICT (person, challenge) DO UPDATE "
    "SET crown = max(crown = 1, excluded.crown = 1), "
    "stars = max(iif(stars IN (1, 2, 3), stars, 0), excluded.stars)"
)


class Award(NamedTuple):
    """What a player has earned in a challenge."""

    crown: bool = False
    stars: int = 0


def awards_of(database: Database, person: int | None) -> dict[str, Award]:
    """Return the player's award in each challenge, by the challenge's identifier.

    Raises `HistoryError`.
    """
    if not database.exists:
        return {}
    with database.reading() as db:
        rows = db.execute(
            "SELECT challenge, crown, stars FROM challenges WHERE person = ?", (person,)
        )
        return {
            key: Award(crown == 1, stars if stars in range(MOST_STARS + 1) else 0)
            for key, crown, stars in rows
        }


def challengers(database: Database) -> set[int]:
    """Return the ids of the players who have earned a crown or a star in any challenge.

    Raises `HistoryError`.
    """
    if not database.exists:
        return set()
    with database.reading() as db:
        rows = db.execute("SELECT person FROM challenges WHERE crown = 1 OR stars IN (1, 2, 3)")
        return {person for (person,) in rows}


def keep(database: Database, person: int | None, challenge: str, award: Award) -> None:
    """Store a player's award for a challenge. Raises `HistoryError`.

    A worse result never replaces a better one: the player keeps their crown and their most stars.
    """
    with database.writing() as db:
        db.execute(
            f"INSERT INTO challenges SELECT id, ?, ?, ? FROM people WHERE id = ? {_KEEP_THE_BEST}",
            (challenge, *award, person),
        )


def merge(db: sqlite3.Connection, gone: int, kept: int) -> None:
    """Move the awards of the player `gone` to `kept`, keeping the best for each challenge."""
    db.execute(
        "INSERT INTO challenges SELECT ?, challenge, crown, stars FROM challenges "
        f"WHERE person = ? {_KEEP_THE_BEST}",
        (kept, gone),
    )
    db.execute("DELETE FROM challenges WHERE person = ?", (gone,))
