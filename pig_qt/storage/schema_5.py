"""Migrates the history database to version 5.

That version adds tables for league entries, merged players and challenges. It also adds the rolls
of party and class games to the counts of die faces.
"""

import json
import sqlite3
from contextlib import suppress

from pig_qt.storage.migration import Statement
from pig_qt.storage.schema_5_rolls import count_party_and_class_rolls


def league_cells(text: str) -> list[list[str]]:
    """Read the rows of a league from the JSON that Pig 1.1 and 2.0.0 stored.

    Each row has a name and four numbers, as typed text. If the JSON is damaged, return no rows.
    """
    with suppress(ValueError, TypeError, LookupError, RecursionError):
        rows = [[*map(str, row), *[""] * 5][:5] for row in json.loads(text)[:200]]
        # JSON can hold half of a surrogate pair, and SQLite cannot.
        return [[cell.encode(errors="replace").decode() for cell in row] for row in rows]
    return []


def _move_leagues(db: sqlite3.Connection) -> None:
    """Copy the leagues into `league_entries`. Entries are linked to players later, when read."""
    for group, league in db.execute("SELECT id, league FROM groups").fetchall():
        db.executemany(
            "INSERT INTO league_entries VALUES (?, ?, 0, ?, ?, ?, ?, ?)",
            [(group, position, *cells) for position, cells in enumerate(league_cells(league))],
        )


STEP_5: tuple[Statement, ...] = (
    count_party_and_class_rolls,
    """CREATE TABLE league_entries (
        group_id INTEGER NOT NULL,
        position INTEGER NOT NULL,
        person INTEGER NOT NULL,    -- 0 for an entry that is not a person's, such as a team's
        -- The cells, as they were typed.
        name TEXT NOT NULL,
        hold_at TEXT NOT NULL,
        rolls TEXT NOT NULL,
        catch_up TEXT NOT NULL,
        race_from TEXT NOT NULL,
        PRIMARY KEY (group_id, position)
    ) WITHOUT ROWID""",
    _move_leagues,
    """CREATE TABLE new_groups (
        id INTEGER PRIMARY KEY,     -- 1 is the family, and any other a class
        name TEXT NOT NULL DEFAULT ''
    )""",
    "INSERT OR REPLACE INTO new_groups SELECT id, name FROM groups",
    "DROP TABLE groups",
    "ALTER TABLE new_groups RENAME TO groups",
    # Merges are recorded, because the settings may still hold the id of a merged player.
    """CREATE TABLE merges (
        gone INTEGER PRIMARY KEY,
        kept INTEGER NOT NULL
    )""",
    # This table has a row from when a player is deleted until the file is rebuilt without any trace
    # of them.
    "CREATE TABLE pending_wipes (id INTEGER PRIMARY KEY)",
    # The key of the challenge that a game is an attempt at.
    "ALTER TABLE games ADD COLUMN challenge TEXT NOT NULL DEFAULT ''",
    # The round total to keep rolling towards in a class game after all have sat down, or 0.
    "ALTER TABLE games ADD COLUMN roll_on_to INTEGER NOT NULL DEFAULT 0",
    """CREATE TABLE challenges (
        person INTEGER NOT NULL,
        challenge TEXT NOT NULL,    -- its key
        -- The best of the player's attempts.
        crown INTEGER NOT NULL,
        stars INTEGER NOT NULL,
        PRIMARY KEY (person, challenge)
    ) WITHOUT ROWID""",
)
