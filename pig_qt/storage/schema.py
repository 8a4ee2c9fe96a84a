"""The history database's tables.

To change them, append a step to `MIGRATIONS` and never edit an earlier one: a database of version
N has had the first N steps, and gets the rest in one transaction when it is opened. A statement is
SQL, or a function that is given the connection. A new column needs a default, or a place in
the table's insert.
"""

import sqlite3
from functools import reduce

from pig_qt.game.class_game import END, ClassGame, ClassMove, ClassRules, Join, Sit, Stand
from pig_qt.storage import people, rules_data
from pig_qt.storage.migration import Statement
from pig_qt.storage.notation import write_turns
from pig_qt.storage.seats import insert, is_time, key_of, search_key, write_seats


def _key_names_anew(db: sqlite3.Connection) -> None:
    """A damaged name is left for its game's reader to report."""
    db.create_function("key_of", 2, lambda name, kind: key_of(name.decode(errors="replace"), kind))
    db.create_function("search_key", 1, lambda name: search_key(name.decode(errors="replace")))
    kinds = "'human', 'beginner', 'steady', 'sharp', 'perfect'"
    db.execute(
        "UPDATE seats SET player = key_of(CAST(name AS BLOB), kind), "
        "folded = search_key(CAST(name AS BLOB)) "
        f"WHERE typeof(name) = 'text' AND name GLOB '*[^ -~]*' AND kind IN ({kinds})"
    )


def _make_the_family(db: sqlite3.Connection) -> None:
    """One person of each name, as it was last spelt."""
    db.execute("CREATE TEMP TABLE keys (player PRIMARY KEY, person)")
    for key, name, _ in db.execute(
        "SELECT player, name, max(game) FROM seats WHERE player LIKE 'human:%' GROUP BY player "
        "UNION ALL SELECT player, name, max(id) FROM answers GROUP BY player"
    ).fetchall():
        if isinstance(name, str):
            person = people.called(db, name, people.FAMILY)
            db.execute("INSERT OR IGNORE INTO keys VALUES (?, ?)", (key, person))
    for table in ("seats", "answers"):
        db.execute(
            f"UPDATE {table} SET person = (SELECT person FROM keys WHERE player = {table}.player)"
        )
    db.execute("DROP TABLE keys")


def _move_class_games(db: sqlite3.Connection) -> None:
    """Into `games`. None is resumed, and one that is damaged stays so, for History to say."""
    for played, real_dice, names, moves, *rules in db.execute(
        "SELECT played, real_dice, names, moves, rounds, dice, bust FROM class_games ORDER BY 1"
    ).fetchall():
        played = played if is_time(played) else 0
        row = {"started": played, "played": played, "group_id": people.CLASS}
        try:
            game = ClassGame(ClassRules(*rules), tuple(filter(None, names.split("\n"))))
            game = reduce(ClassGame.play, map(_class_move, filter(None, moves.split("\n"))), game)
        except (ValueError, TypeError, AttributeError):
            number = insert(db, "games", way=rules_data.AT_ONCE, **row)
            insert(db, "moves", game=number, turns=f"{rules}\n{names}\n{moves}")
        else:
            row |= rules_data.columns_of(game.rules)
            status = "finished" if game.over else "left"
            number = insert(db, "games", status=status, real_dice=bool(real_dice), **row)
            insert(db, "moves", game=number, turns="\n".join(write_turns(game)))
            write_seats(db, number, game)


def _class_move(line: str) -> ClassMove:
    """As version 3 has it."""
    match line.partition(" "):
        case "sit", _, seats:
            return Sit(tuple(map(int, seats.split())))
        case "stand", _, seat:
            return Stand(int(seat))
        case "join", _, name:
            return Join(name)
    return END if line == "end" else tuple(map(int, line.split("+")))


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
    (
        # Rises with each save. The clock can be set back, and this cannot.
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
        # Two who have met stay two, even if their names are now one key. A file does the same.
        "UPDATE seats SET name = substr(name, 1, 38) || ' ' || (seat + 1), "
        "folded = folded || ' ' || (seat + 1), player = player || ' ' || (seat + 1) "
        "WHERE kind = 'human' AND EXISTS (SELECT 1 FROM seats earlier WHERE "
        "earlier.game = seats.game AND earlier.seat < seats.seat "
        "AND earlier.player = seats.player)",
        "UPDATE seats SET alone = 1 WHERE game IN "
        "(SELECT game FROM seats GROUP BY game HAVING min(player) = max(player))",
        "ALTER TABLE seats ADD COLUMN head_start INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE seats ADD COLUMN shared INTEGER NOT NULL DEFAULT 0",
        # The part of the score that was rolled for.
        "ALTER TABLE seats ADD COLUMN points INTEGER NOT NULL DEFAULT 0",
        "UPDATE seats SET points = score",
        # The wins that end the match, or 0; and each seat's wins before this game.
        "ALTER TABLE games ADD COLUMN match_to INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD COLUMN match_wins TEXT NOT NULL DEFAULT ''",
        "CREATE INDEX seats_by_player "
        "ON seats (shelf, player, game, won, alone, points, turns, best_turn)",
        # So that another copy of the app, with the old name on its table, can follow.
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
        # Apart from `games`, and so from the family's statistics.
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
    (
        """CREATE TABLE groups (
            id INTEGER PRIMARY KEY,
            name TEXT NOT NULL DEFAULT '',
            league TEXT NOT NULL DEFAULT ''
        )""",
        # The family, and the class.
        "INSERT INTO groups (id) VALUES (1), (2)",
        """CREATE TABLE people (
            id INTEGER PRIMARY KEY,
            name TEXT NOT NULL,
            key TEXT NOT NULL,          -- the same for names that are the same
            picture TEXT,
            colour INTEGER,
            help TEXT NOT NULL DEFAULT 'none',
            young INTEGER NOT NULL DEFAULT 0
        )""",
        "CREATE INDEX people_by_key ON people (key)",
        """CREATE TABLE members (
            person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
            group_id INTEGER NOT NULL REFERENCES groups ON DELETE CASCADE,
            PRIMARY KEY (person, group_id)
        ) WITHOUT ROWID""",
        # Each column has a default, for a value that damage has made NULL.
        """CREATE TABLE new_games (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            sequence INTEGER NOT NULL DEFAULT 0,    -- rises with each save
            started REAL NOT NULL DEFAULT 0,        -- seconds since 1970
            played REAL NOT NULL DEFAULT 0,         -- the last move
            status TEXT NOT NULL DEFAULT 'left',    -- playing, left or finished
            group_id INTEGER NOT NULL DEFAULT 1 REFERENCES groups,
            way TEXT NOT NULL DEFAULT 'in-turns',   -- or all-at-once
            variant TEXT NOT NULL DEFAULT '',       -- the rules of the dice: a key, or JSON
            target INTEGER NOT NULL DEFAULT 0,      -- in turns
            rounds INTEGER NOT NULL DEFAULT 0,      -- all at once
            ending TEXT NOT NULL DEFAULT '',        -- or finish-round
            practice INTEGER NOT NULL DEFAULT 0,
            helped INTEGER NOT NULL DEFAULT 0,
            real_dice INTEGER NOT NULL DEFAULT 0,
            match_to INTEGER NOT NULL DEFAULT 0,    -- the wins that end the match, or 0
            match_wins TEXT NOT NULL DEFAULT ''     -- each colour's wins before this game
        )""",
        "INSERT OR REPLACE INTO new_games SELECT id, sequence, started, played, status, 1, "
        "'in-turns', variant, target, 0, iif(finish_round, 'finish-round', ''), "
        "practice, helped, real_dice, match_to, match_wins FROM games",
        "DROP TABLE games",
        "ALTER TABLE new_games RENAME TO games",
        "CREATE INDEX games_by_time ON games (played)",
        "CREATE INDEX games_in_sequence ON games (sequence)",
        "CREATE INDEX games_to_resume ON games (sequence) WHERE status = 'playing'",
        "ALTER TABLE seats ADD COLUMN person INTEGER REFERENCES people",
        "ALTER TABLE answers ADD COLUMN person INTEGER REFERENCES people",
        _make_the_family,
        _move_class_games,
        "CREATE INDEX seats_by_person ON seats (person)",
        "DROP TABLE class_games",
        "DROP TABLE renames",
    ),
]
