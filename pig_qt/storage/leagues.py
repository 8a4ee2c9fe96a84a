"""Stores each group's league, and keeps its entries linked to the right players.

A league is a contest between strategies. Each entry has a typed name and a strategy, and may be
linked to the player who owns it.
"""

import sqlite3
from collections import defaultdict
from collections.abc import Collection, Sequence

from pig_qt.game.people import FAMILY, Group, League, LeagueRow, Person, find_by_name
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
    """Return the league with its entries linked by name to the players in `members`.

    Each member gets at most one entry, and that entry is renamed to the member's own name. An exact
    name, such as "Sam Jones", is preferred to a short form, such as "Sam". Members who share a name
    get one entry each, in order. All other entries stay unlinked, and keep their names as typed.
    """
    rows, free = list(league), {member.id: member for member in members}
    for position, row in enumerate(rows):
        if owner := free.pop(row.person, None):
            rows[position] = _given_to(owner, row)
        else:
            rows[position] = LeagueRow(row.cells)
    for find in (find_by_name, _find_by_spelling):
        for position, row in enumerate(rows):
            meant = find(row.name, members) if row.person == NOBODY else []
            if ids := [each.id for each in meant if each.id in free]:
                rows[position] = _given_to(free.pop(min(ids)), row)
    return tuple(rows)


def merged(league: League, gone: Person, kept: Person) -> League:
    """Return the league after the player `gone` has been merged into the player `kept`.

    If `kept` already has an entry with a strategy, the entry of `gone` is deleted. Otherwise `kept`
    takes over that entry.
    """
    if any(row.person == kept.id and "".join(row.cells[1:]).strip() for row in league):
        return tuple(row for row in league if row.person != gone.id)
    others = (row for row in league if row.person != kept.id)
    return tuple(_given_to(kept, row) if row.person == gone.id else row for row in others)


def belongs_to(row: LeagueRow, person: Person, others: Sequence[Person]) -> bool:
    """Whether a league entry certainly belongs to `person`, and must be deleted with them.

    If the entry is linked to a player, the link decides. Otherwise the entry must have the full
    name of `person`. That name must not also fit anybody in `others`, who are the rest of the
    group.
    """
    if row.person != NOBODY:
        return row.person == person.id
    return _is_whole_name(row, person) and not any(
        name_matching.is_spelling_of(row.name, other.name) for other in others
    )


def resembles(row: LeagueRow, person: Person, group: int) -> bool:
    """Whether the name in a league entry is similar to the name of `person`.

    The result is always false for an entry that is already linked to a player. `group` is the id of
    the group whose league has the entry. If `person` is in that group, one matching word of their
    name is enough. Otherwise every word must match.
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


def _given_to(person: Person, row: LeagueRow) -> LeagueRow:
    return LeagueRow((person.name, *row.cells[1:]), person.id)


def _find_by_spelling(typed: str, members: Sequence[Person]) -> list[Person]:
    """Return a list of the one pupil whose name fits `typed`, as "Zoë Kim" fits "zoe k".

    The list is empty if no pupil fits, or if several do. Family members are never matched. Teachers
    without a class list use the family's league, so a "Sam" in that league may not be the family's
    Sam Jones.
    """
    pupils = (each for each in members if each.group != FAMILY)
    similar = [each for each in pupils if name_matching.is_spelling_of(typed, each.name)]
    return similar if len(similar) == 1 else []
