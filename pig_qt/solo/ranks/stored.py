"""Reads and stores the grades that ranks are based on. Each function can raise `HistoryError`."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from pig_qt.storage import repair
from pig_qt.storage.database import Database
from pig_qt.storage.rules_data import IN_CATEGORY, IN_TURNS

LEAST_TARGET = 50
"""A game counts for ranks only if every player starts at least this far from the target.

Shorter games have too few choices to judge.
"""
LATEST = 100
"""The number of recent games used for a rank."""


class Graded(NamedTuple):
    """How well one player chose in one game, and how lucky they were."""

    real_choices: int
    height: float | None
    exact: bool
    lost: float
    stake: float
    steady: float
    dice: float
    """How much the game's rolls added to this seat's chance of winning."""


def ranked_games(database: Database, person: int) -> dict[int, bool]:
    """Return a player's latest games that count for their rank, oldest first.

    The result maps each game's id to whether it was played with real dice.
    """
    with database.reading() as db:
        rows = db.execute(
            "SELECT id, real_dice FROM games WHERE id IN (SELECT game FROM seats a "
            f"INDEXED BY seats_by_player CROSS JOIN games ON id = game WHERE {IN_CATEGORY} "
            "AND player = :player AND NOT helped AND exact IS NOT 0 "
            "AND target - (SELECT max(head_start) FROM seats WHERE game = a.game) >= :least "
            "ORDER BY game DESC LIMIT :latest) ORDER BY sequence",
            {"category": IN_TURNS, "player": person, "least": LEAST_TARGET, "latest": LATEST},
        )
        return {game: bool(real) for game, real in rows}


def grades(database: Database, player: int, games: Collection[int]) -> dict[int, Graded]:
    """Return the player's stored grades for these games, leaving out any that are damaged."""
    with database.reading() as db:
        rows = db.execute(
            f"SELECT game, {', '.join(Graded._fields)} FROM seats "
            f"WHERE game IN ({','.join('?' * len(games))}) AND +player = ?",
            (*games, player),
        ).fetchall()
    return {game: Graded(*row) for game, *row in rows if _is_valid(Graded(*row))}


def note_grades(database: Database, game: int, seats: Sequence[Graded]) -> None:
    columns = ", ".join(f"{name} = ?" for name in Graded._fields)
    with database.writing() as db:
        db.executemany(
            f"UPDATE seats SET {columns} WHERE game = ? AND seat = ?",
            [(*graded, game, seat) for seat, graded in enumerate(seats)],
        )


def latest_games(database: Database, player: int, most: int) -> list[int]:
    """Return the ids of up to `most` of the player's finished games, latest first.

    Games in which the player had help are included.
    """
    with database.reading() as db:
        rows = db.execute(
            f"SELECT game FROM seats WHERE {IN_CATEGORY} AND player = :player "
            "ORDER BY game DESC LIMIT :most",
            {"category": IN_TURNS, "player": player, "most": most},
        )
        return [game for (game,) in rows]


def _is_valid(graded: Graded) -> bool:
    choices, height, exact, *sums = graded
    return (
        repair.is_count(choices)
        and (height is None or (isinstance(height, float) and -0.5 <= height <= 3))
        and exact in (0, 1)
        and all(isinstance(each, float) and abs(each) < repair.MOST for each in sums)
        and graded.lost >= 0
    )
