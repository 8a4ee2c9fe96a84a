"""How far a person has climbed. Each function raises `HistoryError` if the database fails."""

from collections.abc import Sequence
from typing import NamedTuple

from pig_qt.game import Kind
from pig_qt.storage import repair
from pig_qt.storage.database import Database
from pig_qt.storage.seats import Category


class Graded(NamedTuple):
    """A player's grade in one game. `real_choices` is None until it has been reviewed."""

    game: int
    real_choices: int | None = None
    height: float | None = None
    exact: bool = True


def beaten(
    database: Database, player: str, levels: Sequence[Kind], apart_from: int | None = None
) -> set[Kind]:
    """Those of `levels` that the player has beaten unaided, and with no head start over them."""
    with database.reading() as db:
        return {
            level
            for level in levels
            if db.execute(
                "SELECT 1 FROM seats b CROSS JOIN seats a INDEXED BY seats_by_player "
                "ON a.shelf = b.shelf AND a.player = ? AND a.game = b.game "
                "WHERE b.shelf = ? AND b.player = ? AND NOT b.won AND a.won "
                "AND a.head_start <= b.head_start AND a.game IS NOT ? LIMIT 1",
                (player, Category.UNAIDED, f"{level}:", apart_from),
            ).fetchone()
        }


def grades(database: Database, shelf: Category, player: str, latest: int) -> list[Graded]:
    """Of the player's latest games, oldest first. A damaged one counts as not yet reviewed."""
    with database.reading() as db:
        rows = db.execute(
            "SELECT game, real_choices, height, exact FROM seats "
            "WHERE shelf = ? AND player = ? GROUP BY game ORDER BY game DESC LIMIT ?",
            (shelf, player, latest),
        ).fetchall()
    return [Graded(*row) if _sound(*row[1:]) else Graded(row[0]) for row in reversed(rows)]


def note_grades(database: Database, seats: Sequence[Graded]) -> None:
    """Keep the grade of each seat of one game."""
    with database.writing() as db:
        db.executemany(
            "UPDATE seats SET real_choices = ?, height = ?, exact = ? WHERE game = ? AND seat = ?",
            [(*graded[1:], graded.game, seat) for seat, graded in enumerate(seats)],
        )


def latest_games(database: Database, player: str, most: int) -> list[int]:
    """Those that the player finished, with help or without, latest first."""
    query = "SELECT game FROM seats WHERE shelf = ? AND player = ? ORDER BY game DESC LIMIT ?"
    with database.reading() as db:
        games = {row[0] for shelf in Category for row in db.execute(query, (shelf, player, most))}
    return sorted(games, reverse=True)[:most]


def _sound(real_choices: object, height: object, exact: object) -> bool:
    possible = height is None or (isinstance(height, float) and -0.5 <= height <= 3)
    return repair.is_count(real_choices) and possible and exact in (0, 1)
