"""A game's rows in `seats`, and the keys by which they are found."""

import re
import sqlite3
import unicodedata
from enum import StrEnum

from pig_qt.game import Kind, Mark, Player, Record, name_key
from pig_qt.game.ways import Game
from pig_qt.storage import people

# Unicode does not take these for a plain letter and an accent, but people do.
_PLAIN = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ħ": "h", "æ": "ae", "œ": "oe"})


class Category(StrEnum):
    """The records that a finished game counts in. A practice game counts in neither."""

    UNAIDED = "unaided"
    HELPED = "helped"


def key_of(name: str, kind: str) -> str:
    """The same for one person, or for one computer level."""
    return f"{kind}:{name_key(name) if kind == Kind.HUMAN else ''}"


def kind_in(key: str) -> str:
    return key.partition(":")[0]


def name_in(key: str) -> str:
    """The `name_key` of a person."""
    return key.partition(":")[2]


def search_key(name: str) -> str:
    """For searching and sorting: without letter case, and without accents."""
    bare = re.sub(r"[\u0300-\u036f]", "", unicodedata.normalize("NFD", name_key(name)))
    return unicodedata.normalize("NFC", bare).translate(_PLAIN)


def player_key(player: Player) -> str:
    return key_of(player.name, Kind.HUMAN if player.shared else player.kind)


def group_of(game: Game) -> int:
    return people.FAMILY if isinstance(game, Record) else people.CLASS


def insert(db: sqlite3.Connection, table: str, **columns: object) -> int | None:
    """The new row's id."""
    names, places = ", ".join(columns), ", ".join("?" * len(columns))
    statement = f"INSERT INTO {table} ({names}) VALUES ({places})"
    return db.execute(statement, list(columns.values())).lastrowid


def write_seats(db: sqlite3.Connection, number: int | None, game: Game) -> None:
    winners, group = game.winners, group_of(game)
    for seat, player in enumerate(game.players):
        is_person = player.is_person or player.shared
        insert(
            db,
            "seats",
            game=number,
            seat=seat,
            person=people.called(db, player.name, group) if is_person else None,
            name=player.name,
            kind=player.kind,
            colour=player.colour,
            head_start=player.head_start,
            shared=player.shared,
            folded=search_key(player.name),
            player=player_key(player),
            score=game.scores[seat],
            won=seat in winners,
            **(_figures(game, seat) if isinstance(game, Record) else {"turns": 0, "best_turn": 0}),
        )


def _figures(record: Record, seat: int) -> dict[str, object]:
    """What the statistics count. They have no class games."""
    player = record.players[seat]
    gains = [turn.gain for turn in record.turns if turn.seat == seat and turn.finished]
    category = Category.HELPED if Mark.HELPED in record.marks else Category.UNAIDED
    counts = record.over and Mark.PRACTICE not in record.marks and not player.shared
    # Dice that take a whole score take the head start with it.
    head_start = 0 if min(gains, default=0) < 0 else player.head_start
    return {
        "shelf": category if counts else None,
        "points": record.scores[seat] - head_start,
        "alone": len(set(map(player_key, record.players))) == 1,
        "turns": len(gains),
        "best_turn": max([0, *gains]),
    }


def is_time(value: object) -> bool:
    return isinstance(value, int | float) and 0 <= value < 2**33
