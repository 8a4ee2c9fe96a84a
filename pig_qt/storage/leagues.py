"""Stores each group's league, and keeps its entries linked to the right players.

A league is a contest between strategies. Each entry has a typed name and a strategy, and may be
linked to the player who owns it.
"""

import sqlite3
from collections import defaultdict
from collections.abc import Collection, Sequence

from pig_qt.game.people import Group, League, LeagueRow, Person, find_by_name
from pig_qt.game.players import NOBODY
from pig_qt.storage import name_matching

_CELLS = "name, hold_at, rolls, catch_up, race_from"


def read(db: sqlite3.Connection, people: Collection[int]) -> dict[int, League]:
    """Return each group's league, by group id.

    If an entry is linked to a player whose id is not in `people`, it is returned without that link.
    """
    leagues = defaultdict[int, list[LeagueRow]](list)
    query = f"SELECT group_id, person, {_CELLS} FROM league_entries ORDER BY group_id, position"
    for group, person, *cells in db.execute(query):
        row = LeagueRow(tuple(map(str, cells)), person if person in people else NOBODY)
        leagues[group].append(row)
    return {group: tuple(rows) for group, rows in leagues.items()}


def write(db: sqlite3.Connection, group: Group) -> None:
    db.execute("DELETE FROM league_entries WHERE group_id = ?", (group.id,))
    db.executemany(
        f"INSERT INTO league_entries (group_id, position, person, {_CELLS}) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        [(group.id, position, row.person, *row.cells) for position, row in enumerate(group.league)],
    )


def linked(league: League, members: Sequence[Person]) -> League:
    """Return the league with each unlinked entry linked to the member whose name it clearly has.

    If several members have exactly the same name, they get one entry each, in order.
    """
    rows = list(league)
    for position, row in enumerate(rows):
        if row.person == NOBODY and (meant := _meant_by(row.name, members)):
            entered = {each.person for each in rows}
            person = min(meant, key=lambda each: (each.id in entered, each.id))
            rows[position] = row._replace(person=person.id)
    return tuple(rows)


def passed_on(league: League, old: Person, new: Person) -> League:
    """Return the league with the entries of the player `old` linked to the player `new`.

    This follows a rename or a merge. An entry that had the full name of `old` is renamed too.
    """
    rows = list(league)
    for position, row in enumerate(rows):
        if row.person == old.id:
            name = new.name if _is_whole_name(row, old) else row.name
            rows[position] = LeagueRow((name, *row.cells[1:]), new.id)
    return tuple(rows)


def merged(league: League, gone: Person, kept: Person) -> League:
    """Return the league after the player `gone` has been merged into the player `kept`.

    The entries of `gone` are linked to `kept`. They are deleted instead if `kept` already has an
    entry with a strategy.
    """
    if any(row.person == kept.id and "".join(row.cells[1:]).strip() for row in league):
        return tuple(row for row in league if row.person != gone.id)
    return passed_on(league, gone, kept)


def belongs_to(row: LeagueRow, person: Person, others: Sequence[Person]) -> bool:
    """Whether a league entry certainly belongs to this player, and must be deleted with them.

    An entry that is linked to a player belongs only to that player. An unlinked entry must have the
    full name of `person`, and must not also fit the name of any other group member in `others`.
    """
    if row.person != NOBODY:
        return row.person == person.id
    return _is_whole_name(row, person) and not any(
        name_matching.is_spelling_of(row.name, other.name) for other in others
    )


def resembles(row: LeagueRow, person: Person, group: int) -> bool:
    """Whether an entry that is not linked to any player has a name similar to this player's.

    `group` is the id of the group whose league has the entry. If the player is in that group, one
    word of their name must match. Otherwise every word must match.
    """
    if row.person != NOBODY:
        return False
    if group == person.group:
        return name_matching.likeness(row.name, person.name) > 0
    words = name_matching.words_of(person.name)
    return all(name_matching.has_word(row.name, word) for word in words)


def fits_best(row: LeagueRow, person: Person, others: Sequence[Person]) -> bool:
    own = name_matching.likeness(row.name, person.name)
    return all(name_matching.likeness(row.name, other.name) < own for other in others)


def _is_whole_name(row: LeagueRow, person: Person) -> bool:
    return sorted(name_matching.words_of(row.name)) == sorted(name_matching.words_of(person.name))


def _meant_by(typed: str, members: Sequence[Person]) -> list[Person]:
    if same := find_by_name(typed, members):
        return same
    similar = [each for each in members if name_matching.is_spelling_of(typed, each.name)]
    return similar if len(similar) == 1 else []
