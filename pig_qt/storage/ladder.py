"""How far a person has climbed. Each function raises `HistoryError` if the database fails."""

from collections.abc import Sequence
from typing import NamedTuple

from pig_qt.game import Kind
from pig_qt.storage import repair
from pig_qt.storage.database import Database
from pig_qt.storage.rules_data import IN_CATEGORY, IN_TURNS
from pig_qt.storage.seats import level_key


class Graded(NamedTuple):
    """A player's grade in one game. `real_choices` is None until it has been reviewed."""

    game: int
    real_choices: int | None = None
    height: float | None = None
    exact: bool = True


def beaten(
    database: Database, player: int, levels: Sequence[Kind], apart_from: int | None = None
) -> set[Kind]:
    """Those of `levels` that the player has beaten unaided, and with no head start over them."""
    with database.reading() as db:
        return {
            level
            for level in levels
            if db.execute(
                "SELECT 1 FROM seats b INDEXED BY seats_by_player CROSS JOIN seats a USING (game) "
                f"WHERE b.player = :level AND b.{IN_CATEGORY} AND NOT b.won AND a.won "
                "AND +a.player = :player AND +a.category NOT NULL AND NOT a.helped "
                "AND a.head_start <= b.head_start "
                "AND game IS NOT :game LIMIT 1",
                {
                    "player": player,
                    "category": IN_TURNS,
                    "level": level_key(level),
                    "game": apart_from,
                },
            ).fetchone()
        }


def grades(database: Database, category: str, player: int, latest: int) -> list[Graded]:
    """Of the latest games without help, oldest first. A damaged one is as if not yet reviewed."""
    with database.reading() as db:
        rows = db.execute(
            "SELECT game, real_choices, height, exact FROM seats "
            "WHERE (game, player) IN (SELECT game, player FROM seats INDEXED BY seats_by_player "
            f"WHERE {IN_CATEGORY} AND player = :player AND NOT helped ORDER BY game DESC "
            "LIMIT :latest) GROUP BY game ORDER BY game DESC",
            {"category": category, "player": player, "latest": latest},
        ).fetchall()
    return [Graded(*row) if _sound(*row[1:]) else Graded(row[0]) for row in reversed(rows)]


def note_grades(database: Database, seats: Sequence[Graded]) -> None:
    """Keep the grade of each seat of one game."""
    with database.writing() as db:
        db.executemany(
            "UPDATE seats SET real_choices = ?, height = ?, exact = ? WHERE game = ? AND seat = ?",
            [(*graded[1:], graded.game, seat) for seat, graded in enumerate(seats)],
        )


def latest_games(database: Database, player: int, most: int) -> list[int]:
    """Those that the player finished, with help or without, latest first."""
    with database.reading() as db:
        rows = db.execute(
            f"SELECT game FROM seats WHERE {IN_CATEGORY} AND player = :player "
            "ORDER BY game DESC LIMIT :most",
            {"category": IN_TURNS, "player": player, "most": most},
        )
        return [game for (game,) in rows]


def _sound(real_choices: object, height: object, exact: object) -> bool:
    possible = height is None or (isinstance(height, float) and -0.5 <= height <= 3)
    return repair.is_count(real_choices) and possible and exact in (0, 1)
