"""Migrates the history database to version 4.

That version adds tables of players and groups, and moves class games into the `games` table.
"""

import json
import sqlite3
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TypeVar

from pig_qt.storage.migration import Statement
from pig_qt.storage.schema_3_classes import OldClassGame
from pig_qt.storage.schema_names import name_key, search_key, stored_name

T = TypeVar("T")

# These values and the next three functions are frozen copies of those of Pig 2.0.0.
FAMILY = 1
COLOURS = ("red", "blue", "green", "gold", "purple", "teal", "pink", "grey")
PICTURES = (
    *("hen", "cow", "frog", "duck", "cat", "sheep", "rabbit", "mouse"),
    *("dog", "horse", "goat", "owl"),
)


def _rarest(choices: Sequence[T], used: Iterable[T], wanted: T | None = None) -> T:
    counts = Counter(used)
    return min(choices, key=lambda choice: (counts[choice], choice != wanted))


def _is_time(value: object) -> bool:
    return isinstance(value, int | float) and 0 <= value < 2**33


def _insert(db: sqlite3.Connection, table: str, **columns: object) -> int | None:
    names, places = ", ".join(columns), ", ".join("?" * len(columns))
    statement = f"INSERT INTO {table} ({names}) VALUES ({places})"
    return db.execute(statement, list(columns.values())).lastrowid


def _add_person(db: sqlite3.Connection, name: str, group: int, colour: object = None) -> int | None:
    """Add a player, and return their id.

    A player whose name is just their seat's colour, such as "Red", is marked as `unnamed`.
    """
    used = db.execute("SELECT picture, colour FROM people WHERE group_id = ?", (group,)).fetchall()
    usual = colour if isinstance(colour, int) and 0 <= colour < len(COLOURS) else None
    own = _rarest(range(len(COLOURS)), (row[1] for row in used), usual)
    picture = _rarest(PICTURES, (row[0] for row in used))
    if unnamed := usual is not None and name == COLOURS[usual].title():
        own = COLOURS.index(name.lower())
        picture = PICTURES[own]
    return _insert(
        db,
        "people",
        name=name,
        key=name_key(name),
        group_id=group,
        unnamed=unnamed,
        colour=own,
        picture=picture,
    )


def _make_the_family(db: sqlite3.Connection) -> None:
    """Add a family member to `people` for each name in the old games and puzzle answers.

    Spellings of the same name become one player, unless they appear in the same game.
    """
    db.execute(
        "INSERT INTO keys VALUES "
        "('beginner:', -1), ('steady:', -2), ('sharp:', -3), ('perfect:', -4)"
    )
    made: dict[str, tuple[str, int | None]] = {}
    for key, name, colour, played in db.execute(
        "SELECT player, name, colour, max(played) FROM seats JOIN games ON id = game "
        "WHERE player LIKE 'human:%' GROUP BY player "
        "UNION ALL SELECT player, name, NULL, max(drill) "
        "FROM answers WHERE player NOT IN (SELECT player FROM seats) GROUP BY player"
    ).fetchall():
        if not (isinstance(name, str) and (name := stored_name(name))):
            continue
        twin, person = made.get(name_key(name), (None, None))
        met = " INTERSECT ".join(["SELECT game FROM seats WHERE player = ?"] * 2)
        if twin is None or db.execute(met, (key, twin)).fetchone():
            person = _add_person(db, name, FAMILY, colour)
            made[name_key(name)] = key, person
        db.execute("UPDATE people SET played = max(played, ?) WHERE id = ?", (played or 0, person))
        db.execute("INSERT OR IGNORE INTO keys VALUES (?, ?)", (key, person))


def _move_class_games(db: sqlite3.Connection) -> None:
    """Move the class games from `class_games` into `games`.

    Unfinished games are marked as abandoned, so they are not resumed. A damaged game's text is
    kept.
    """
    for played, real_dice, names, moves, *rules in db.execute(
        "SELECT played, real_dice, names, moves, rounds, dice, bust FROM class_games ORDER BY 1"
    ).fetchall():
        played = played if _is_time(played) else 0
        number = _insert(db, "games", started=played, played=played, way="all-at-once")
        try:
            game = OldClassGame(rules[0], rules[1], rules[2], names, moves)
        except (ValueError, TypeError, AttributeError):
            _insert(db, "moves", game=number, turns=f"{rules}\n{names}\n{moves}")
            continue
        group = _class_of(db, game.names) if game.names else None
        db.execute(
            "UPDATE games SET status = ?, real_dice = ?, variant = ?, rounds = ?, group_id = ? "
            "WHERE id = ?",
            (
                "finished" if game.over else "left",
                bool(real_dice),
                _dice(*rules[1:]),
                rules[0],
                group,
                number,
            ),
        )
        _insert(db, "moves", game=number, turns=game.turns)
        for seat, name in enumerate(game.names):
            pupil = "SELECT id FROM people WHERE group_id = ? AND key = ?"
            found = db.execute(pupil, (group, name_key(name))).fetchone()
            _insert(
                db,
                "seats",
                game=number,
                seat=seat,
                player=found[0] if found else _add_person(db, name, group or FAMILY),
                name=name,
                kind="human",
                colour=seat % len(COLOURS),
                folded=search_key(name),
                score=game.scores[seat],
                won=game.has_won(seat),
            )


def _class_of(db: sqlite3.Connection, names: list[str]) -> int | None:
    """Return the id of the class that played a game, judging by the players' `names`.

    Version 3 did not record the class. A class is chosen if it has over half of the names. If no
    class does, a new one is created.
    """
    query = "SELECT group_id FROM people WHERE key = ? AND group_id != ?"
    found = Counter(g for name in names for (g,) in db.execute(query, (name_key(name), FAMILY)))
    for group, known in found.most_common(1):
        if 2 * known > len(names):
            return int(group)
    return _insert(db, "groups", name="")


def _dice(count: int, bust: int) -> str:
    if bust == 1:
        return "pig" if count == 1 else "two-dice"
    two = {"dice": 2, "bust": [bust], "bad_double": "lose-score"}
    return json.dumps({"bust": [bust]} if count == 1 else two)


STEP_4: tuple[Statement, ...] = (
    """CREATE TABLE groups (
        id INTEGER PRIMARY KEY,     -- 1 is the family, and any other a class
        name TEXT NOT NULL DEFAULT '',
        league TEXT NOT NULL DEFAULT ''
    )""",
    "INSERT INTO groups (id) VALUES (1)",
    """CREATE TABLE people (
        id INTEGER PRIMARY KEY,
        name TEXT NOT NULL,
        key TEXT NOT NULL,          -- the same for names that are the same
        picture TEXT NOT NULL,
        colour INTEGER NOT NULL,
        group_id INTEGER NOT NULL,
        help TEXT NOT NULL DEFAULT 'none',
        young INTEGER NOT NULL DEFAULT 0,
        unnamed INTEGER NOT NULL DEFAULT 0,
        played REAL NOT NULL DEFAULT 0
    )""",
    "CREATE INDEX people_by_key ON people (key)",
    "CREATE TEMP TABLE keys (player PRIMARY KEY, person)",
    _make_the_family,
    """CREATE TABLE new_seats (
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        seat INTEGER NOT NULL,
        player INTEGER,             -- a person; 0 for nobody; below 0 for a computer's level
        name TEXT,
        kind TEXT,
        colour INTEGER,
        head_start INTEGER DEFAULT 0,
        shared INTEGER DEFAULT 0,
        helped INTEGER DEFAULT 0,   -- it had help, or took a move back
        -- The rest follows from the above and the moves, and is here to make queries quick.
        folded TEXT,                -- the name, for searching and sorting
        category TEXT,              -- the way and the dice, if the seat counts in the records
        score INTEGER,
        won INTEGER,
        alone INTEGER DEFAULT 0,    -- every seat was this player's
        points INTEGER DEFAULT 0,   -- the part of the score that was rolled for
        turns INTEGER DEFAULT 0,
        best_turn INTEGER DEFAULT 0,
        -- Once the game has been reviewed.
        real_choices INTEGER,
        height REAL,
        exact INTEGER,
        lost REAL,                  -- the chance to win that the real choices gave away,
        stake REAL,                 -- that was at stake in them,
        steady REAL,                -- and that Steady would have given away
        dice REAL,                  -- what everybody's rolls added to that chance
        PRIMARY KEY (game, seat)
    ) WITHOUT ROWID""",
    "INSERT INTO new_seats SELECT game, seat, ifnull(keys.person, ''), name, kind, colour, "
    "head_start, shared, helped AND (kind = 'human' OR shared), folded, "
    "iif(shelf NOT NULL, 'in-turns|' || variant || '|', NULL), score, won, alone, points, "
    "turns, best_turn, real_choices, height, exact, NULL, NULL, NULL, NULL "
    "FROM seats JOIN games ON id = game LEFT JOIN keys USING (player)",
    "DROP TABLE seats",
    "ALTER TABLE new_seats RENAME TO seats",
    "CREATE INDEX seats_by_player "
    "ON seats (player, category, game, won, alone, helped, points, turns, best_turn)",
    """CREATE TABLE trophies (
        person INTEGER NOT NULL,
        level INTEGER NOT NULL,     -- as in seats.player
        game INTEGER,               -- the first win. The trophy outlasts it
        PRIMARY KEY (person, level)
    ) WITHOUT ROWID""",
    # Version 3 gave trophies for any target and any dice.
    "INSERT INTO trophies SELECT a.player, b.player, min(game) "
    "FROM seats a CROSS JOIN seats b USING (game) "
    "WHERE a.won AND a.player > 0 AND a.category NOT NULL AND NOT a.helped "
    "AND b.player < 0 AND b.category NOT NULL AND a.head_start <= b.head_start GROUP BY 1, 2",
    """CREATE TABLE new_answers (
        id INTEGER PRIMARY KEY,
        person INTEGER,
        drill REAL,                 -- when its drill began, in seconds since 1970
        correct INTEGER,
        -- The position, as a game so far.
        variant TEXT,
        target INTEGER,
        ending TEXT,
        head_starts TEXT,           -- one for each seat
        turns TEXT,
        theme TEXT DEFAULT '',
        day TEXT DEFAULT ''         -- the date, if it was one of that day's five
    )""",
    "INSERT INTO new_answers SELECT id, person, drill, correct, variant, target, "
    "iif(finish_round, 'finish-round', ''), head_starts, turns, '', '' "
    "FROM answers JOIN keys USING (player)",
    "DROP TABLE answers",
    "ALTER TABLE new_answers RENAME TO answers",
    "CREATE INDEX answers_by_person ON answers (person, id)",
    "DROP TABLE keys",
    # Each column has a default, for a value that damage has made NULL.
    """CREATE TABLE new_games (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        sequence INTEGER NOT NULL DEFAULT 0,    -- rises with each save
        started REAL NOT NULL DEFAULT 0,        -- seconds since 1970
        played REAL NOT NULL DEFAULT 0,         -- the last move
        status TEXT NOT NULL DEFAULT 'left',    -- playing, left or finished
        group_id INTEGER,                       -- the family, a class, or nobody
        way TEXT NOT NULL DEFAULT 'in-turns',   -- or all-at-once
        variant TEXT NOT NULL DEFAULT '',       -- the rules of the dice: a key, or JSON
        target INTEGER NOT NULL DEFAULT 0,      -- in turns
        rounds INTEGER NOT NULL DEFAULT 0,      -- all at once
        ending TEXT NOT NULL DEFAULT '',        -- or finish-round
        practice INTEGER NOT NULL DEFAULT 0,
        real_dice INTEGER NOT NULL DEFAULT 0,
        match_to INTEGER NOT NULL DEFAULT 0,    -- the wins that end the match, or 0
        match_wins TEXT NOT NULL DEFAULT ''     -- each colour's wins before this game
    )""",
    "INSERT OR REPLACE INTO new_games SELECT id, sequence, started, played, status, 1, "
    "'in-turns', variant, target, 0, iif(finish_round, 'finish-round', ''), "
    "practice, real_dice, match_to, match_wins FROM games",
    "DROP TABLE games",
    "ALTER TABLE new_games RENAME TO games",
    "CREATE INDEX games_by_time ON games (played)",
    "CREATE INDEX games_in_sequence ON games (sequence)",
    "CREATE INDEX games_to_resume ON games (sequence) WHERE status = 'playing'",
    _move_class_games,
    "DROP TABLE class_games",
    "DROP TABLE renames",
)
