"""The history database's tables.

To change them, append a step to `MIGRATIONS` and never edit an earlier one: a database of version
N has had the first N steps, and gets the rest in one transaction when it is opened. A statement is
SQL, or a function that is given the connection. A new column needs a default, or a place in
the table's insert.
"""

from pig_qt.storage.migration import Statement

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
        # Apart from `games`, which then stays small enough to scan.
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
        # Not derived from the games: leaving out undone rolls would make fair dice look loaded.
        """CREATE TABLE faces (
            source TEXT NOT NULL,       -- people, computers or real
            face INTEGER NOT NULL,
            count INTEGER NOT NULL,
            PRIMARY KEY (source, face)
        ) WITHOUT ROWID""",
    ),
]
