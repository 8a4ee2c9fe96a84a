"""Reads each player's statistics.

A `player` is a human player's id, or a negative number for a computer character (see
`seats.player_key`). A `category` is a text that names the kind of game and the variant (see
`rules_data.category_of`).
"""

from collections.abc import Sequence
from itertools import groupby
from typing import Any, NamedTuple

from pig_qt.game import FACES, Kind
from pig_qt.storage import repair, rules_data
from pig_qt.storage.database import Database
from pig_qt.storage.history import Source
from pig_qt.storage.rules_data import IN_CATEGORY
from pig_qt.storage.seats import is_key, kind_in

_BEST_SEAT = (
    "({0}.player > 0 OR NOT EXISTS (SELECT 1 FROM seats twin WHERE twin.game = {0}.game "
    "AND +twin.player = {0}.player AND (twin.won, twin.seat) > ({0}.won, {0}.seat)))"
)
"""An SQL condition that counts each player once in a game.

One computer level can have several seats. The condition picks the one that won, or else the last.
"""


class Totals(NamedTuple):
    key: int
    category: str
    games: int
    wins: int
    """The number of wins, not counting games in which a computer level only played itself."""
    best_turn: int
    points: int
    turns: int

    @property
    def kind(self) -> Kind:
        return kind_in(self.key)


class Streaks(NamedTuple):
    """A player's current and longest runs of consecutive wins."""

    current: int
    longest: int


class Meetings(NamedTuple):
    """A player's results in the games that they played against one opponent."""

    opponent: int
    games: int
    wins: int
    losses: int
    """The number of games that this opponent won. Other players may have won some too."""


def totals(database: Database) -> list[Totals]:
    """Return each player's totals of games, wins and points, from their finished games.

    A player has one item for each category (kind of game and variant) that they have played.
    """
    rows = _totals(database)
    if not all(map(_sound, rows)):
        repair.repair_seats(database, repair.unsound_games(database))
        rows = _totals(database)
    return [Totals(*row[:-1]) for row in rows if _sound(row)]


def within(everything: Sequence[Totals], category: str) -> list[Totals]:
    """Sum each player's totals over the categories that start with `category`.

    For example, "in-turns|" covers all games played in turns. The result lists the human players
    first, and then the computer characters. Each of these two parts is sorted by number of games,
    highest first.
    """
    found = []
    for key, rows in groupby(everything, lambda each: each.key):
        if own := [each[2:] for each in rows if each.category.startswith(category)]:
            games, wins, bests, points, turns = zip(*own, strict=True)
            found.append(
                Totals(key, category, sum(games), sum(wins), max(bests), sum(points), sum(turns))
            )
    return sorted(found, key=lambda each: (each.key < 0, -each.games, abs(each.key)))


def _totals(database: Database) -> list[Any]:
    with database.reading() as db:
        return db.execute(
            "SELECT player, category, count(DISTINCT game), sum(iif(alone = 1, 0, won)), "
            "iif(min(min(won, points, turns, best_turn)) < 0, NULL, max(best_turn)), "
            # The values are capped, so that a damaged one shows as too large and cannot overflow
            # the sum.
            "sum(min(points, 1000000000)), sum(min(turns, 1000000000)), "
            "player < 0 OR player IN (SELECT id FROM people) "
            "FROM seats INDEXED BY seats_by_player WHERE category NOT NULL "
            "GROUP BY player, category"
        ).fetchall()


def _sound(row: Sequence[Any]) -> bool:
    key, category, games, wins, *_, known = row
    counts = all(map(repair.is_count, row[2:]))
    return is_key(key) and known and rules_data.is_category(category) and counts and wins <= games


def streaks(database: Database, category: str, player: int) -> Streaks:
    runs = _runs(database, category, player)
    return Streaks(runs[-1], max(runs))


def _runs(database: Database, category: str, player: int) -> list[int]:
    """Return the lengths of the player's winning streaks, oldest first.

    For example, win, win, loss, loss, win gives [2, 0, 1]. The last item is the current streak.
    """
    with database.reading() as db:
        rows = db.execute(
            f"SELECT max(won) FROM seats JOIN games ON id = game WHERE {IN_CATEGORY} "
            "AND player = :player AND NOT alone "
            "GROUP BY sequence, game ORDER BY sequence, game",
            {"category": category, "player": player},
        )
        return list(map(len, "".join("w" if won else " " for (won,) in rows).split(" ")))


def head_to_head(database: Database, category: str, player: int) -> list[Meetings]:
    """Return the player's wins and losses against each opponent, most frequent opponent first."""
    with database.reading() as db:
        rows = db.execute(
            # Two computers of one level in a game are one opponent, met once.
            "SELECT b.player, count(*), sum(a.won = 1), sum(b.won = 1) "
            "FROM seats a CROSS JOIN seats b ON b.game = a.game AND b.player != a.player "
            f"AND b.category NOT NULL WHERE a.{IN_CATEGORY} AND a.player = :player "
            f"AND {_BEST_SEAT.format('a')} AND {_BEST_SEAT.format('b')} "
            "GROUP BY b.player ORDER BY 2 DESC, b.player < 0, 1",
            {"category": category, "player": player},
        )
        return list(map(Meetings._make, rows))


def best_turn_before(database: Database, category: str, player: int, game: int) -> int | None:
    """Return the most points that the player has scored in one turn, leaving out `game`.

    Return None if they have no other games in this category.
    """
    with database.reading() as db:
        (best,) = db.execute(
            "SELECT max(best_turn) FROM seats WHERE category = ? AND player = ? AND game != ?",
            (category, player, game),
        ).fetchone()
    return best if repair.is_count(best) else None


def record_streak(database: Database, category: str, player: int) -> int:
    """Return the player's current winning streak if it is their longest ever, and otherwise 0."""
    *earlier, current = _runs(database, category, player)
    return current if current > max(earlier, default=0) else 0


def face_counts(database: Database) -> dict[Source, list[int]]:
    with database.reading() as db:
        rows = db.execute("SELECT source, face, count FROM faces")
        counts = {(source, face): count for source, face, count in rows}
    keys = [(source, face) for source in Source for face in FACES]
    if damaged := [key for key in keys if not repair.is_count(counts.get(key, 0))]:
        counts |= repair.recount_faces(database, damaged)
    return {source: [counts.get((source, face), 0) for face in FACES] for source in Source}
