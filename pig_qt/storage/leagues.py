"""The entries of each group's league, and how they follow the people whom they point at."""

import sqlite3
from collections import defaultdict
from collections.abc import Collection, Sequence

from pig_qt.game import name_key
from pig_qt.game.people import Group, League, LeagueRow, Person
from pig_qt.game.players import NOBODY
from pig_qt.storage import name_matching

_CELLS = "name, hold_at, rolls, catch_up, race_from"


def read(db: sqlite3.Connection, people: Collection[int]) -> dict[int, League]:
    """Return each group's league. An entry whose person is not among `people` is nobody's."""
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
    """Point each entry that is nobody's at the member whom its name means, if that is clear.

    Members who have the very same name get one entry each, in order.
    """
    rows = list(league)
    for position, row in enumerate(rows):
        if row.person == NOBODY and (meant := _meant_by(row.name, members)):
            entered = {each.person for each in rows}
            person = min(meant, key=lambda each: (each.id in entered, each.id))
            rows[position] = row._replace(person=person.id)
    return tuple(rows)


def passed_on(league: League, old: int, new: Person) -> League:
    """After a rename or a merge, give the entries of the person `old` the id and name of `new`."""
    return tuple(
        LeagueRow((new.name, *row.cells[1:]), new.id) if row.person == old else row
        for row in league
    )


def belongs_to(row: LeagueRow, person: Person, others: Sequence[Person]) -> bool:
    """Whether an entry must be deleted with a person. `others` are the rest of its group.

    An entry that is nobody's goes if it has their whole name, a misspelling of it, or a word of it
    that none of the others has.
    """
    if row.person != NOBODY:
        return row.person == person.id
    if has_whole_name(row, person) or name_matching.is_misspelling_of(row.name, person.name):
        return True
    found = (
        word
        for word in name_matching.telling_words(person.name)
        if name_matching.has_word(row.name, word)
    )
    return any(
        not any(name_matching.has_word(other.name, word) for other in others) for word in found
    )


def has_whole_name(row: LeagueRow, person: Person) -> bool:
    words = name_matching.words_of(person.name)
    return all(name_matching.has_word(row.name, word) for word in words)


def _meant_by(typed: str, members: Sequence[Person]) -> list[Person]:
    key = name_key(typed)
    if same := [each for each in members if name_key(each.name) == key]:
        return same
    similar = [each for each in members if name_matching.is_spelling_of(typed, each.name)]
    return similar if len(similar) == 1 else []
