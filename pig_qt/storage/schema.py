"""The migrations that create the history database's tables. The latest are in `schema_5.py`.

To change the tables, append a step to `MIGRATIONS`, and never edit an earlier step. A database of
version N has had the first N steps, and gets the rest in one transaction when it is opened. A step
is a series of SQL statements and functions that take the connection. A new column needs a default
value, unless the code that inserts rows always sets it.

A step must read old data exactly as the old release did, so it has its own copy of any code that it
needs. It imports nothing from the rest of Pig, because a later change there would change what the
step does.
"""

import sqlite3

from pig_qt.storage.migration import Statement
from pig_qt.storage.schema_4 import STEP_4
from pig_qt.storage.schema_5 import STEP_5
from pig_qt.storage.schema_names import name_key, search_key


def _key_names_anew(db: sqlite3.Connection) -> None:
    """Recompute the normalised names in the `seats` table, which identify and find players.

    A damaged name is not reported here, but later, when its game is read.
    """

    def key_of(name: bytes, kind: str) -> str:
        return f"{kind}:{name_key(name.decode(errors='replace')) if kind == 'human' else ''}"

    db.create_function("key_of", 2, key_of)
    db.create_function("search_key", 1, lambda name: search_key(name.decode(errors="replace")))
    kinds = "'human', 'beginner', 'steady', 'sharp', 'perfect'"
    db.execute(
        "UPDATE seats SET player = key_of(CAST(name AS BLOB), kind), "
        "folded = search_key(CAST(name AS BLOB)) "
        f"WHERE typeof(name) = 'text' AND name GLOB '*[^ -~]*' AND kind IN ({kinds})"
    )


MIGRATIONS: list[tuple[Statement, ...]] = [
    (
        """CREATE TABLE games (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            revision INTEGER NOT NULL,  -- changes with each save, to notice another copy of the app
            started REAL NOT NULL,      -- seconds since 1970
            played REAL NOT NULL,       -- the last move
            status TEXT NOT NULL,       -- playing, left or finished
            variant TEXT NOT NULL,
            target INTEGER NOT NULL,
            finish_round INTEGER NOT NULL,
            practice INTEGER NOT NULL,
            helped INTEGER NOT NULL,
            real_dice INTEGER NOT NULL
        )""",
        "CREATE INDEX games_by_time ON games (played)",
        "CREATE INDEX games_to_resume ON games (played) WHERE status = 'playing'",
        # The moves have their own table, so that `games` stays small enough to scan.
        """CREATE TABLE moves (
            game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
            turns TEXT NOT NULL         -- as in a game file, one turn a line
        )""",
        """CREATE TABLE seats (
            game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
            seat INTEGER NOT NULL,
            name TEXT NOT NULL,
            kind TEXT NOT NULL,
            colour INTEGER NOT NULL,
            -- The rest follows from the above and the moves, and is here to make queries quick.
            folded TEXT NOT NULL,       -- the name, for searching and sorting
            player TEXT NOT NULL,       -- the same for one person, or for one computer level
            shelf TEXT,                 -- which records count this game: unaided, helped or none
            score INTEGER NOT NULL,
            won INTEGER NOT NULL,
            turns INTEGER NOT NULL,
            best_turn INTEGER NOT NULL,
            lost REAL,                  -- win chance given away, once the game has been reviewed
            decisions INTEGER,
            exact INTEGER,
            PRIMARY KEY (game, seat)
        ) WITHOUT ROWID""",
        "CREATE INDEX seats_by_player ON seats (shelf, player, game, won, score, turns, best_turn)",
        # Faces are counted separately, since leaving out undone rolls would make fair dice look
        # loaded.
        """CREATE TABLE faces (
            source TEXT NOT NULL,       -- people, computers or real
            face INTEGER NOT NULL,
            count INTEGER NOT NULL,
            PRIMARY KEY (source, face)
        ) WITHOUT ROWID""",
    ),
    (
        # This number rises with each save, even if the clock is set back.
        "ALTER TABLE games ADD COLUMN sequence INTEGER NOT NULL DEFAULT 0",
        "CREATE TEMP TABLE ranks (rank INTEGER PRIMARY KEY, game INTEGER UNIQUE)",
        "INSERT INTO ranks (game) SELECT id FROM games ORDER BY played, id",
        "UPDATE games SET sequence = (SELECT rank FROM ranks WHERE game = id)",
        "DROP TABLE ranks",
        "CREATE INDEX games_in_sequence ON games (sequence)",
        "DROP INDEX IF EXISTS games_to_resume",
        "CREATE INDEX games_to_resume ON games (sequence) WHERE status = 'playing'",
        "DROP INDEX IF EXISTS seats_by_player",
        # Whether every seat was this player's, as when a level plays itself.
        "ALTER TABLE seats ADD COLUMN alone INTEGER NOT NULL DEFAULT 0",
        _key_names_anew,
        # Two people who played each other stay separate, even if their names now have the same key.
        "UPDATE seats SET name = substr(name, 1, 38) || ' ' || (seat + 1), "
        "folded = folded || ' ' || (seat + 1), player = player || ' ' || (seat + 1) "
        "WHERE kind = 'human' AND EXISTS (SELECT 1 FROM seats earlier WHERE "
        "earlier.game = seats.game AND earlier.seat < seats.seat "
        "AND earlier.player = seats.player)",
        "UPDATE seats SET alone = 1 WHERE game IN "
        "(SELECT game FROM seats GROUP BY game HAVING min(player) = max(player))",
        "ALTER TABLE seats ADD COLUMN head_start INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE seats ADD COLUMN shared INTEGER NOT NULL DEFAULT 0",
        # The score without the head start.
        "ALTER TABLE seats ADD COLUMN points INTEGER NOT NULL DEFAULT 0",
        "UPDATE seats SET points = score",
        # The wins that end the match, or 0; and each seat's wins before this game.
        "ALTER TABLE games ADD COLUMN match_to INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD COLUMN match_wins TEXT NOT NULL DEFAULT ''",
        "CREATE INDEX seats_by_player "
        "ON seats (shelf, player, game, won, alone, points, turns, best_turn)",
        # This lets another running copy of Pig update an old name on its table.
        """CREATE TABLE renames (
            id INTEGER PRIMARY KEY,
            player TEXT NOT NULL,       -- the old key
            name TEXT NOT NULL          -- the new name
        )""",
    ),
    (
        # The grade, once the game has been reviewed. With too few real choices it has no height.
        "ALTER TABLE seats ADD COLUMN real_choices INTEGER",
        "ALTER TABLE seats ADD COLUMN height REAL",
        """CREATE TABLE answers (
            id INTEGER PRIMARY KEY,
            player TEXT NOT NULL,
            name TEXT NOT NULL,
            drill REAL NOT NULL,        -- when its drill began, in seconds since 1970
            correct INTEGER NOT NULL,
            -- The position, as a game so far.
            variant TEXT NOT NULL,
            target INTEGER NOT NULL,
            finish_round INTEGER NOT NULL,
            head_starts TEXT NOT NULL,  -- one for each seat
            turns TEXT NOT NULL
        )""",
        "CREATE INDEX answers_by_player ON answers (player, id)",
        # Class games have their own table, which keeps them out of the family's statistics.
        """CREATE TABLE class_games (
            id INTEGER PRIMARY KEY,     -- random, so that a game has it before it is first saved
            played REAL NOT NULL,
            rounds INTEGER NOT NULL,
            dice INTEGER NOT NULL,
            bust INTEGER NOT NULL,
            real_dice INTEGER NOT NULL,
            names TEXT NOT NULL,        -- one a line, without those who came late
            moves TEXT NOT NULL         -- one a line: 3+4, sit 0 2, stand 2, join Ann or end
        )""",
    ),
    STEP_4,
    STEP_5,
]
