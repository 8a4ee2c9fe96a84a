"""Stores players and their groups. Each function raises `HistoryError` if the database fails."""

import sqlite3
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from pig_qt.game import name_key
from pig_qt.game.class_game import MOST_NAMES
from pig_qt.game.people import FAMILY, Group, Person
from pig_qt.game.players import (
    COLOURS,
    NAMELESS,
    NOBODY,
    PICTURES,
    Help,
    distinct_names,
    trimmed_name,
)
from pig_qt.languages import QT_TR_NOOP
from pig_qt.storage import answers, challenges, leagues
from pig_qt.storage.database import Database
from pig_qt.storage.seats import is_time, search_key

TWO_PEOPLE = QT_TR_NOOP("{one} and {other} have played in the same game, so they cannot be merged.")
NOT_YET = QT_TR_NOOP("Some moves have not been saved yet. Try again in a moment.")

_LATEST = 200
"""The number of a person's latest games that `meetings` searches."""


class Duel(NamedTuple):
    """The result of one game between two people, as used to work out a fair head start."""

    won: bool
    """Whether the first of the two people won."""
    head_start: float
    """The first person's head start minus the other's, as a share of the target."""


class GamesOfPlayer(NamedTuple):
    """Says what games a player has in the history, so that Pig can warn before deleting them."""

    played: bool
    """Whether the player is in any game at all."""
    with_others: bool
    """Whether they are in a game with other people, which stays in the history."""
    unfinished: bool
    """Whether a game with other people is unfinished or is part of a match."""


def read_all(database: Database) -> tuple[list[Person], list[Group]]:
    """Read all people and groups, with defaults in place of any damaged values."""
    if not database.exists:
        return [], []
    with database.reading() as db:
        groups = db.execute("SELECT id, name FROM groups").fetchall()
        people = db.execute(
            "SELECT id, name, picture, colour, group_id, help, young, unnamed, played FROM people"
        ).fetchall()
        entries = leagues.read(db, {row[0] for row in people})
    known = {group[0] for group in groups}
    return (
        [_person(row, known) for row in people],
        [Group(id_, trimmed_name(str(name)), entries.get(id_, ())) for id_, name in groups],
    )


def read_merges(database: Database) -> dict[int, int]:
    """Return a mapping from each merged player's old id to the id of the player who was kept."""
    if not database.exists:
        return {}
    with database.reading() as db:
        return dict(db.execute("SELECT gone, kept FROM merges").fetchall())


def _person(row: Any, groups: set[int]) -> Person:
    id_, name, picture, colour, group, help_, young, unnamed, played = row
    return Person(
        id_,
        trimmed_name(str(name)) or NAMELESS,
        picture if picture in PICTURES else PICTURES[0],
        int(colour) if colour in range(len(COLOURS)) else 0,
        group if group in groups else FAMILY,
        Help(help_) if help_ in tuple(Help) else Help.NONE,
        young == 1,
        unnamed == 1,
        played if is_time(played) else 0,
    )


def keep(database: Database, people: Iterable[Person], groups: Iterable[Group] = ()) -> None:
    """Add or update players and groups. A renamed player is also renamed in all their games."""
    with database.writing() as db:
        _write_groups(db, groups)
        for person in people:
            old = db.execute("SELECT name FROM people WHERE id = ?", (person.id,)).fetchone()
            if old and old[0] != person.name:
                _point_seats(db, person.id, person.id, person.name)
            db.execute("INSERT OR IGNORE INTO groups (id) VALUES (?)", (person.group,))
            db.execute(
                "INSERT OR REPLACE INTO people "
                "(id, name, key, picture, colour, group_id, help, young, unnamed, played) "
                "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                (
                    *(person.id, person.name, name_key(person.name), person.picture, person.colour),
                    *(person.group, person.help, person.young, person.unnamed, person.played),
                ),
            )


def count_games(database: Database, person: int) -> int:
    with database.reading() as db:
        return int(
            db.execute("SELECT count(*) FROM seats WHERE player = ?", (person,)).fetchone()[0]
        )


def games_of(database: Database, person: Person) -> GamesOfPlayer:
    """Find out whether this player has stored games, and whether any would outlast the player.

    A game stays in the history after the player is deleted if other people played in it.
    """
    with database.reading() as db:
        seats = _seats_of(db, [person])
        games = {game for game, _ in seats} | _damaged_games_without(db, [person]).keys()
        staying = games - _games_to_remove(db, seats, None)
        rows = db.execute("SELECT id FROM games WHERE status != 'finished' OR match_to")
        return GamesOfPlayer(bool(games), bool(staying), any(game in staying for (game,) in rows))


def count_class_games(database: Database, group: int, pupils: Sequence[Person]) -> int:
    """Count the games that `delete_class` would remove."""
    with database.reading() as db:
        return len(_games_to_remove(db, _seats_of(db, pupils), group))


def have_met(database: Database, one: int, other: int) -> bool:
    with database.reading() as db:
        query = (
            "SELECT 1 FROM seats a CROSS JOIN seats b USING (game) "
            "WHERE a.player = ? AND b.player = ?"
        )
        return bool(db.execute(query, (one, other)).fetchone())


def merge(database: Database, gone: Person, kept: Person, groups: Iterable[Group]) -> None:
    """Merge two players: give the games, answers and awards of `gone` to `kept`, and delete `gone`.

    The caller must update the leagues for the merge, and pass the changed groups as `groups`. Those
    groups are saved in the same transaction.
    """
    with database.writing() as db:
        _write_groups(db, groups)
        _point_seats(db, gone.id, kept.id, kept.name)
        answers.merge(db, gone.id, kept.id)
        challenges.merge(db, gone.id, kept.id)
        db.execute("UPDATE OR IGNORE trophies SET person = ? WHERE person = ?", (kept.id, gone.id))
        db.execute("DELETE FROM trophies WHERE person = ?", (gone.id,))
        db.execute("UPDATE people SET played = ? WHERE id = ?", (kept.played, kept.id))
        db.execute("DELETE FROM people WHERE id = ?", (gone.id,))
        db.execute("UPDATE merges SET kept = ? WHERE kept = ?", (kept.id, gone.id))
        db.execute("INSERT OR REPLACE INTO merges VALUES (?, ?)", (gone.id, kept.id))


def delete(database: Database, person: Person, groups: Iterable[Group]) -> None:
    """Delete a player, along with every game in which they were the only human.

    In their other games, their name becomes "?". The caller must remove the player's league
    entries, and pass the changed groups as `groups`. Those groups are saved in the same
    transaction.
    """
    with database.erasing() as db:
        _write_groups(db, groups)
        _remove(db, [person], None)


def delete_class(
    database: Database, group: int, pupils: Sequence[Person], groups: Iterable[Group]
) -> None:
    """Delete the class `group` with its pupils, its games and its league.

    The caller must remove the pupils' entries from other leagues, and pass the changed groups as
    `groups`. Those groups are saved in the same transaction.
    """
    with database.erasing() as db:
        _write_groups(db, groups)
        _remove(db, pupils, group)
        db.execute("DELETE FROM league_entries WHERE group_id = ?", (group,))
        db.execute("DELETE FROM groups WHERE id = ?", (group,))


def _write_groups(db: sqlite3.Connection, groups: Iterable[Group]) -> None:
    for group in groups:
        db.execute("INSERT OR REPLACE INTO groups (id, name) VALUES (?, ?)", (group.id, group.name))
        leagues.write(db, group)


def _keys_of_others(db: sqlite3.Connection, people: Sequence[Person]) -> set[str]:
    """Return the names of the other players who could be confused with `people`.

    If `people` are in the family, these are the rest of the family. Otherwise they are all other
    pupils in any class. The names are normalised by `name_key`.
    """
    ids, in_family = {each.id for each in people}, any(each.group == FAMILY for each in people)
    rows = db.execute("SELECT id, name FROM people WHERE (group_id = ?) = ?", (FAMILY, in_family))
    return {name_key(str(name)) for id_, name in rows if id_ not in ids}


def _seats_of(db: sqlite3.Connection, people: Sequence[Person]) -> set[tuple[int, int]]:
    """Return a (game id, seat number) pair for each seat that these players have played in.

    A game that was continued from a file may have names but no player ids. Its seats are matched by
    name. A name is not matched if another saved player has it too.

    Pig numbers repeated names. A seat named "Sam 2" therefore counts as Sam's, but only if the game
    also has a "Sam".
    """
    seats: set[tuple[int, int]] = set()
    others = _keys_of_others(db, people)
    for person in people:
        seats.update(db.execute("SELECT game, seat FROM seats WHERE player = ?", (person.id,)))
        rows = db.execute(
            "SELECT game, seat, name FROM seats JOIN games ON id = game "
            "WHERE player = 0 AND group_id IS ?",
            (FAMILY if person.group == FAMILY else None,),
        )
        copies = [(game, seat, name_key(str(name))) for game, seat, name in rows]
        games = {game for game, _, key in copies if key == name_key(person.name)}
        keys = set(map(name_key, distinct_names([person.name] * MOST_NAMES))) - others
        seats.update((game, seat) for game, seat, key in copies if game in games and key in keys)
    return seats


def _games_to_remove(
    db: sqlite3.Connection, seats: set[tuple[int, int]], group: int | None
) -> set[int]:
    """Return the ids of the games to delete when some players are deleted.

    `seats` has a (game id, seat number) pair for each seat of those players. A game is deleted if
    no other human played in it. If `group` is the id of a class, all of that class's games are
    deleted too.
    """
    games = {game for (game,) in db.execute("SELECT id FROM games WHERE group_id = ?", (group,))}
    # Players who were deleted earlier are stored as "?", or as "? 2" and so on.
    query = (
        "SELECT game, seat FROM seats WHERE game = ? "
        "AND (player > 0 OR (player = 0 AND rtrim(name, ' 0123456789') != ?))"
    )
    for game in {game for game, _ in seats} - games:
        if seats.issuperset(db.execute(query, (game, NAMELESS)).fetchall()):
            games.add(game)
    return games


def _damaged_games_without(db: sqlite3.Connection, people: Sequence[Person]) -> dict[int, str]:
    """Erase these pupils' names from the text of damaged Pig 1.1 class games.

    Such a game has no rows in the `seats` table. Its names are in the text of its moves. The result
    maps the id of each affected game to the new text, which has "?" in place of each erased name.
    The database is not changed.
    """
    keys = {name_key(each.name) for each in people if each.group != FAMILY}
    keys -= _keys_of_others(db, people)
    query = "SELECT game, turns FROM moves WHERE game IN (SELECT id FROM games WHERE variant = '')"
    changed = {}
    for game, turns in db.execute(query).fetchall():
        old = str(turns).split("\n")
        new = [NAMELESS if name_key(line.removeprefix("join ")) in keys else line for line in old]
        if new != old:
            changed[game] = "\n".join(new)
    return changed


def _remove(db: sqlite3.Connection, people: Sequence[Person], group: int | None) -> None:
    seats = _seats_of(db, people)
    for game in _games_to_remove(db, seats, group):
        db.execute("DELETE FROM games WHERE id = ?", (game,))
    for game, turns in _damaged_games_without(db, people).items():
        db.execute("UPDATE moves SET turns = ? WHERE game = ?", (turns, game))
    db.executemany(
        "UPDATE seats SET player = ?, name = ?, folded = ?, category = NULL "
        "WHERE game = ? AND seat = ?",
        [(NOBODY, NAMELESS, search_key(NAMELESS), game, seat) for game, seat in seats],
    )
    for person in people:
        for table in ("answers", "challenges", "trophies"):
            db.execute(f"DELETE FROM {table} WHERE person = ?", (person.id,))
        db.execute("DELETE FROM merges WHERE kept = ?", (person.id,))
        db.execute("DELETE FROM people WHERE id = ?", (person.id,))


def meetings(database: Database, one: int, other: int, category: str) -> list[Duel]:
    """Return the results of up to 30 recent games between two people, latest first.

    A game is left out if neither of the two won it. `category` selects the kind of game and the
    variant (see `rules_data.category_of`).
    """
    if not database.exists:
        return []
    with database.reading() as db:
        rows = db.execute(
            "SELECT a.won = 1, ifnull(1.0 * (a.head_start - b.head_start) / target, 0) FROM "
            "(SELECT game FROM seats WHERE player = :one AND category = :category "
            "ORDER BY game DESC LIMIT :latest) latest "
            "CROSS JOIN seats a ON a.game = latest.game AND +a.player = :one "
            "CROSS JOIN seats b ON b.game = latest.game AND +b.player = :other "
            "CROSS JOIN games ON id = latest.game "
            "WHERE (a.won OR b.won) AND NOT b.shared ORDER BY id DESC LIMIT 30",
            {"one": one, "other": other, "category": category, "latest": _LATEST},
        )
        return list(map(Duel._make, rows))


def _point_seats(db: sqlite3.Connection, old: int, new: int, name: str) -> None:
    db.execute(
        "UPDATE seats SET player = ?, name = ?, folded = ? WHERE player = ?",
        (new, name, search_key(name), old),
    )
