"""The records of each player."""

from collections.abc import Sequence
from typing import NamedTuple

from pig_qt.game import FACES, Kind
from pig_qt.storage.database import Database
from pig_qt.storage.history import Shelf, Source


class Totals(NamedTuple):
    key: str
    name: str
    """As it was last spelt."""
    games: int
    wins: int
    best_turn: int
    points: int
    turns: int

    @property
    def kind(self) -> Kind:
        return Kind(self.key.partition(":")[0])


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


class Accuracy(NamedTuple):
    """A player's choices in one game. `lost` is None until it has been reviewed."""

    game: int
    lost: float | None
    decisions: int | None
    exact: bool | None


def players(database: Database, shelf: Shelf) -> list[Totals]:
    """People first, and then those with the most games."""
    with database.reading() as db:
        rows = db.execute(
            "SELECT player, (SELECT name FROM seats WHERE game = latest AND player = t.player), "
            "games, wins, best, points, turns FROM ("
            "  SELECT player, max(game) latest, count(DISTINCT game) games, sum(won) wins, "
            "  max(best_turn) best, sum(score) points, sum(turns) turns "
            "  FROM seats WHERE shelf = ? GROUP BY player) t",
            (shelf,),
        ).fetchall()
    return sorted(
        map(Totals._make, filter(_sound, rows)),
        key=lambda t: (t.kind is not Kind.HUMAN, -t.games, t.key),
    )


def _sound(row: Sequence[object]) -> bool:
    """SQLite does not notice damage within a value."""
    known = isinstance(row[0], str) and row[0].partition(":")[0] in list(Kind)
    return known and isinstance(row[1], str) and all(isinstance(n, int) for n in row[2:])


def streaks(database: Database, shelf: Shelf, player: str) -> Streaks:
    with database.reading() as db:
        rows = db.execute(
            "SELECT max(won) FROM seats JOIN games ON id = game WHERE shelf = ? AND player = ? "
            "GROUP BY game ORDER BY played",
            (shelf, player),
        )
        runs = "".join("w" if won else " " for (won,) in rows).split(" ")
    return Streaks(len(runs[-1]), max(map(len, runs)))


def head_to_head(database: Database, shelf: Shelf, player: str) -> list[Meetings]:
    """Most games first."""
    with database.reading() as db:
        rows = db.execute(
            # Two computers of one level in a game are one opponent, met once.
            "SELECT b.player, count(DISTINCT a.game), "
            "count(DISTINCT CASE WHEN a.won THEN a.game END), "
            "count(DISTINCT CASE WHEN b.won THEN a.game END) "
            "FROM seats a CROSS JOIN seats b ON b.game = a.game AND b.player != a.player "
            "WHERE a.shelf = ? AND a.player = ? GROUP BY b.player ORDER BY 2 DESC, 1",
            (shelf, player),
        )
        return list(map(Meetings._make, rows))


def accuracy(database: Database, shelf: Shelf, player: str, latest: int) -> list[Accuracy]:
    """The player's latest games, oldest first."""
    with database.reading() as db:
        rows = db.execute(
            "SELECT game, sum(lost), sum(decisions), exact FROM seats "
            "WHERE shelf = ? AND player = ? GROUP BY game ORDER BY game DESC LIMIT ?",
            (shelf, player, latest),
        ).fetchall()
    return list(map(Accuracy._make, reversed(rows)))


def note_review(
    database: Database, game: int, seats: Sequence[tuple[float, int]], exact: bool
) -> None:
    """Keep what each seat gave away, and in how many decisions."""
    with database.writing() as db:
        db.executemany(
            "UPDATE seats SET lost = ?, decisions = ?, exact = ? WHERE game = ? AND seat = ?",
            [(*verdict, exact, game, seat) for seat, verdict in enumerate(seats)],
        )


def face_counts(database: Database) -> dict[Source, list[int]]:
    with database.reading() as db:
        rows = db.execute("SELECT source, face, count FROM faces")
        counts = {(source, face): count for source, face, count in rows}
    return {source: [max(0, counts.get((source, f), 0)) for f in FACES] for source in Source}
