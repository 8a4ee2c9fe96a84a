"""The records of each player."""

import os
from collections.abc import Sequence
from typing import Any, NamedTuple

from pig_qt.game import FACES, Kind
from pig_qt.storage import repair
from pig_qt.storage.database import Database
from pig_qt.storage.history import Source
from pig_qt.storage.people import FAMILY
from pig_qt.storage.seats import Category, key_of, kind_in, search_key


class Totals(NamedTuple):
    key: str
    name: str
    """As it was last spelt."""
    games: int
    wins: int
    """A game against nobody but oneself is no win."""
    best_turn: int
    points: int
    turns: int

    @property
    def kind(self) -> Kind:
        return Kind(kind_in(self.key))


class Streaks(NamedTuple):
    """Wins in a row."""

    current: int
    longest: int


class Meetings(NamedTuple):
    """The games that a player and one opponent both sat in."""

    opponent: str
    games: int
    wins: int
    losses: int
    """Those that this opponent won. A third player won the rest."""


def players(database: Database, shelf: Category) -> list[Totals]:
    """People first, and then those with the most games."""
    rows = _totals(database, shelf)
    if not all(map(_sound, rows)) or _has_unknown_shelf(database):
        repair.repair_seats(database, repair.unsound_games(database))
        rows = _totals(database, shelf)
    return sorted(
        map(Totals._make, filter(_sound, rows)),
        key=lambda t: (t.kind is not Kind.HUMAN, -t.games, search_key(t.key), t.key),
    )


def _totals(database: Database, shelf: Category) -> list[Any]:
    with database.reading() as db:
        return db.execute(
            "SELECT player, (SELECT name FROM seats WHERE game = latest AND player = t.player), "
            "games, wins, best, points, turns FROM ("
            "  SELECT player, max(game) latest, count(DISTINCT game) games, "
            "  sum(iif(alone = 1, 0, won)) wins, "
            "  iif(min(min(won, points, turns, best_turn)) < 0, NULL, max(best_turn)) best, "
            # Capped, so that a damaged value shows as too large and cannot overflow the sum.
            "  sum(min(points, 1000000000)) points, sum(min(turns, 1000000000)) turns "
            "  FROM seats WHERE shelf = ? GROUP BY player) t",
            (shelf,),
        ).fetchall()


def _sound(row: Sequence[Any]) -> bool:
    key, name, games, wins, *_ = row
    known = isinstance(key, str) and kind_in(key) in list(Kind)
    counts = all(map(repair.is_count, row[2:]))
    named = known and isinstance(name, str) and key == key_of(name, kind_in(key))
    return named and counts and wins <= games


def _has_unknown_shelf(database: Database) -> bool:
    with database.reading() as db:
        # As ranges, which the index answers without reading the other seats.
        around = "shelf < ? OR (shelf > ? AND shelf < ?) OR shelf > ?"
        bounds = (Category.HELPED, Category.HELPED, Category.UNAIDED, Category.UNAIDED)
        return bool(db.execute(f"SELECT 1 FROM seats WHERE {around} LIMIT 1", bounds).fetchone())


def streaks(database: Database, shelf: Category, player: str) -> Streaks:
    runs = _runs(database, shelf, player)
    return Streaks(runs[-1], max(runs))


def _runs(database: Database, shelf: Category, player: str) -> list[int]:
    """The wins in a row before each loss, and since the last."""
    with database.reading() as db:
        rows = db.execute(
            "SELECT max(won) FROM seats JOIN games ON id = game WHERE shelf = ? AND player = ? "
            "AND NOT alone GROUP BY game ORDER BY sequence",
            (shelf, player),
        )
        return list(map(len, "".join("w" if won else " " for (won,) in rows).split(" ")))


def head_to_head(database: Database, shelf: Category, player: str) -> list[Meetings]:
    """Most games first."""
    with database.reading() as db:
        rows = db.execute(
            # Two computers of one level in a game are one opponent, met once.
            "SELECT b.player, count(DISTINCT a.game), "
            "count(DISTINCT CASE WHEN a.won THEN a.game END), "
            "count(DISTINCT CASE WHEN b.won THEN a.game END) "
            "FROM seats a CROSS JOIN seats b ON b.game = a.game AND b.player != a.player "
            "AND NOT b.shared "
            "WHERE a.shelf = ? AND a.player = ? GROUP BY b.player ORDER BY 2 DESC, 1",
            (shelf, player),
        )
        return list(map(Meetings._make, rows))


def best_turn_before(database: Database, shelf: Category, player: str, game: int) -> int | None:
    """The player's best turn in their other games. None if they have none."""
    with database.reading() as db:
        (best,) = db.execute(
            "SELECT max(best_turn) FROM seats WHERE shelf = ? AND player = ? AND game != ?",
            (shelf, player, game),
        ).fetchone()
    return best if repair.is_count(best) else None


def record_streak(database: Database, shelf: Category, player: str) -> int:
    """The player's wins in a row, if they never had so many before. Otherwise 0."""
    *earlier, current = _runs(database, shelf, player)
    return current if current > max(earlier, default=0) else 0


def left_out(database: Database, shelf: Category) -> tuple[int, int]:
    """Of the finished games that `shelf` does not have: those on the other, and practice."""
    with database.reading() as db:
        other, practice = db.execute(
            "SELECT total(NOT practice AND helped != ?), total(practice != 0) "
            "FROM games WHERE status = 'finished' AND group_id = ?",
            (shelf is Category.HELPED, FAMILY),
        ).fetchone()
    return int(other), int(practice)


def recent_names(database: Database) -> list[str]:
    """Of the family in its latest few hundred games, latest first, and each as last spelt."""
    if not os.path.exists(database.path):  # noqa: PTH110
        return []
    with database.reading() as db:
        rows = db.execute(
            "SELECT name, max(game) FROM seats "
            "WHERE (kind = 'human' OR shared) AND typeof(name) = 'text' AND "
            "game IN (SELECT id FROM games WHERE group_id = ? ORDER BY id DESC LIMIT 300) "
            "GROUP BY player ORDER BY 2 DESC, 1",
            (FAMILY,),
        )
        return [name for name, _ in rows]


def face_counts(database: Database) -> dict[Source, list[int]]:
    with database.reading() as db:
        rows = db.execute("SELECT source, face, count FROM faces")
        counts = {(source, face): count for source, face, count in rows}
    keys = [(source, face) for source in Source for face in FACES]
    if damaged := [key for key in keys if not repair.is_count(counts.get(key, 0))]:
        counts |= repair.recount_faces(database, damaged)
    return {source: [counts.get((source, face), 0) for face in FACES] for source in Source}
