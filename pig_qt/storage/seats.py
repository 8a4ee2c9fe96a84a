"""Writes a game's rows in the `seats` table, and defines the numbers that identify players."""

import re
import sqlite3
import unicodedata

from pig_qt.game import Kind, Mark, Player, Record, name_key
from pig_qt.game.people import Person, find_by_name, new_id
from pig_qt.game.players import NOBODY
from pig_qt.game.ways import Game
from pig_qt.storage import rules_data

# People read these as plain letters with accents, although Unicode does not decompose them.
_PLAIN = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ħ": "h", "æ": "ae", "œ": "oe"})
_KINDS = {kind.key: kind for kind in Kind}


def player_key(player: Player) -> int:
    """Return the number that identifies a player in the database.

    For a human, this is their id, or `NOBODY` if the id is unknown. For a computer character, it is
    a negative number.
    """
    return (player.person or NOBODY) if player.seats_person else player.kind.key


def kind_in(key: int) -> Kind:
    return _KINDS[min(0, key)]


def is_key(value: object) -> bool:
    return isinstance(value, int) and min(0, value) in _KINDS


def search_key(name: str) -> str:
    """Return a name without letter case or accents, for searching and sorting."""
    bare = re.sub(r"[\u0300-\u036f]", "", unicodedata.normalize("NFD", name_key(name)))
    return unicodedata.normalize("NFC", bare).translate(_PLAIN)


def is_time(value: object) -> bool:
    return isinstance(value, int | float) and 0 <= value < 2**33


def insert(db: sqlite3.Connection, table: str, **columns: object) -> int | None:
    """Insert a row, and return its id."""
    names, places = ", ".join(columns), ", ".join("?" * len(columns))
    statement = f"INSERT INTO {table} ({names}) VALUES ({places})"
    return db.execute(statement, list(columns.values())).lastrowid


def write_seats(db: sqlite3.Connection, number: int | None, game: Game) -> None:
    winners, keys = game.winners, list[int]()
    for player in game.players:
        keys.append(_key(db, player, game, keys))
    for seat, player in enumerate(game.players):
        insert(
            db,
            "seats",
            game=number,
            seat=seat,
            player=keys[seat],
            name=player.name,
            kind=player.kind,
            colour=player.colour,
            head_start=player.head_start,
            shared=player.shared,
            folded=search_key(player.name),
            score=game.scores[seat],
            won=seat in winners and game.scores[seat] > 0,
            alone=len(set(keys)) == 1,
            **(_figures(game, seat, keys[seat]) if game.keeps_records else {}),
        )


def _key(db: sqlite3.Connection, player: Player, game: Game, taken: list[int]) -> int:
    """Return the number that identifies this player in the database, adding them if necessary.

    If a human player's id is not in the database, the player is looked up by name. The look-up
    skips the ids in `taken`, which other seats already use. A player who is still not found is
    added. A practice game never adds a player, and gives `NOBODY` instead.
    """
    group = game.player_group
    if not player.seats_person or player.person == NOBODY or group is None:
        return min(NOBODY, player_key(player))
    if db.execute("SELECT 1 FROM people WHERE id = ?", (player.person,)).fetchone():
        return player_key(player)
    seated = {*taken, *(each.person for each in game.players)}
    if known := find_by_name(player.name, _members(db, group), apart_from=seated):
        return known[0].id
    if Mark.PRACTICE in game.marks:
        return NOBODY
    person = player.person or new_id()
    insert(
        db,
        "people",
        id=person,
        name=player.name,
        key=name_key(player.name),
        picture=player.portrait,
        colour=player.colour,
        group_id=group,
    )
    return person


def _members(db: sqlite3.Connection, group: int) -> list[Person]:
    """Read the members of a group, with only the details that `find_by_name` needs."""
    rows = db.execute("SELECT id, name, unnamed, played FROM people WHERE group_id = ?", (group,))
    return [
        Person(id_, str(name), "", 0, unnamed=unnamed == 1, played=played if is_time(played) else 0)
        for id_, name, unnamed, played in rows
    ]


def _figures(game: Game, seat: int, key: int) -> dict[str, object]:
    """Return one seat's statistics, such as its points and best turn.

    The keys of the result are column names of the `seats` table. `key` is the number that
    identifies the seat's player, as in `player_key`.
    """
    player, gains = game.players[seat], game.gains(seat)
    counts = game.over and Mark.PRACTICE not in game.marks and not player.shared and key
    is_challenge = isinstance(game, Record) and game.challenge
    # A roll that loses the whole score loses the head start too.
    head_start = 0 if min(gains, default=0) < 0 else player.head_start
    return {
        "category": rules_data.category_of(game.rules) if counts and not is_challenge else None,
        "helped": seat in game.helped,
        "points": game.scores[seat] - head_start,
        "turns": len(gains),
        "best_turn": max([0, *gains]),
    }
